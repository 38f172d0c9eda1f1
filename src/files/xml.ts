import { escapeText } from "entities/escape";
import { Parser } from "htmlparser2";
import { MetierError } from "../errors.ts";
import { withLineFeeds } from "./line-feeds.ts";
import { peekText } from "./peek.ts";
import { ANY_KEY, findRecordPath, isAt, noticePath, noticeUnread, type RecordPath, TEXT_KEY } from "./record-path.ts";
import {
  brokenRow,
  type Entry,
  isBlank,
  isObject,
  MAX_DEPTH,
  MAX_ROW_LENGTH,
  overnestedRow,
  oversizedRow,
  type RowOptions,
} from "./row.ts";

type Element = { name: string; attributes: Record<string, string>; children: (Element | string)[] };

const SAMPLE_LENGTH = 500_000;
const HTML_TAG = /^(xhtml:)?(p|div|span|br|ul|ol|li|b|i|em|strong|h[1-6])$/i;
/** Database dumps write `<field name="title">`. */
const GENERIC_TAG = /^(field|column|property|str)$/i;
/** A feed has a title and a description of its own, so its format says where the records are. */
const FEEDS: Record<string, RecordPath> = {
  rss: ["rss", "channel", "item"],
  feed: ["feed", "entry"],
  "rdf:RDF": ["rdf:RDF", "item"],
};

const isElement = (node: Element | string) => typeof node !== "string";

function markup(node: Element | string): string {
  if (!isElement(node)) return escapeText(node);
  return node.name === "br" ? "<br>" : `<${node.name}>${node.children.map(markup).join("")}</${node.name}>`;
}

/** Text for a leaf or embedded HTML, else an object of attributes and children, with arrays for repeated names. */
function valueOfElement({ attributes, children }: Element): unknown {
  const elements = children.filter(isElement);
  const fields = new Map<string, unknown[]>();
  const add = (name: string, value: unknown) => fields.get(name)?.push(value) ?? fields.set(name, [value]);
  for (const [name, value] of Object.entries(attributes)) if (!name.startsWith("xml")) add(name, value);
  const isHtml = elements.some(({ name }) => HTML_TAG.test(name));
  if (elements.length === 0 || isHtml) {
    const text = isHtml ? children.map(markup).join("") : children.join("");
    if (fields.size === 0) return text;
    if (!isBlank(text)) add(TEXT_KEY, text);
  } else {
    for (const child of elements) {
      const generic = GENERIC_TAG.test(child.name) && child.attributes.name;
      add(generic || child.name, valueOfElement(generic ? { ...child, attributes: {} } : child));
    }
    const text = children.filter((child) => !isElement(child)).join("");
    if (!isBlank(text)) add(TEXT_KEY, text);
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}

const holdsRecord = ({ name, children }: Element) =>
  children.some((child) => isElement(child) && child.name === name && child.children.some(isElement));

/** Builds the elements at `path` and nothing else, so memory holds one record at a time. */
function elementParser(path: RecordPath, onElement: (element: Element, length: number, tooDeep: boolean) => void) {
  const names: string[] = [];
  const open: Element[] = [];
  let start = 0;
  let tooDeep = false;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, children: [] };
        if (open.length < MAX_DEPTH) open.at(-1)?.children.push(element);
        else tooDeep = true;
        // Feeds embed HTML's <br> without closing it.
        if (name === "br") return;
        if (names.push(name) > 100 * MAX_DEPTH) throw overnestedRow();
        if (open.length === 0) [start, tooDeep] = [parser.startIndex, false];
        if (open.length > 0 || isAt(names, path)) open.push(element);
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag(name) {
        if (name === "br") return;
        names.pop();
        const element = open.pop();
        if (element && open.length === 0) onElement(element, parser.endIndex + 1 - start, tooDeep);
      },
    },
    { xmlMode: true },
  );
  return { parser, start: () => start, isOpen: () => names.length > 0 };
}

function recordPathOf(head: string, options: RowOptions): RecordPath {
  const roots: Element[] = [];
  elementParser([ANY_KEY], (element) => roots.push(element)).parser.end(head);
  if (roots.length === 0) throw new MetierError("UNREADABLE_FILE", "this is not XML; check the file's extension");
  const [{ name }] = roots;
  const isFeed = name === "feed" ? roots[0].attributes.xmlns?.includes("Atom") : Object.hasOwn(FEEDS, name);
  if (isFeed) return FEEDS[name];
  const values = roots.map(valueOfElement);
  const path = findRecordPath(values.length > 1 ? values : values[0], options.isHeader);
  // A name twice in a row is a record that was never closed.
  return [name, ...path.filter((key, index) => key === ANY_KEY || key !== path[index - 1])];
}

export async function* readXml(chunks: AsyncIterable<string>, options: RowOptions): AsyncGenerator<Entry> {
  const [head, text] = await peekText(withLineFeeds(chunks), SAMPLE_LENGTH);
  if (isBlank(head)) return;
  const path = recordPathOf(head, options);
  noticePath(path, options);
  const unclosed = () =>
    new MetierError("UNREADABLE_FILE", `the next <${path.at(-1)}> is never closed; add the missing end tag`);
  const ready: Entry[] = [];
  let total = 0;
  let read = 0;
  const { parser, start, isOpen } = elementParser(path, (element, length, tooDeep) => {
    read += length;
    if (holdsRecord(element)) return ready.push(unclosed());
    const value = length > MAX_ROW_LENGTH ? oversizedRow() : tooDeep ? overnestedRow() : valueOfElement(element);
    if (!isBlank(value)) ready.push(isObject(value) ? value : { [element.name]: value });
  });
  for await (const chunk of text) {
    total += chunk.length;
    parser.write(chunk);
    for (const entry of ready.splice(0)) {
      if (entry instanceof MetierError && entry.code === "UNREADABLE_FILE") throw entry;
      yield entry;
    }
    if (total - start() > 4 * MAX_ROW_LENGTH) throw unclosed();
  }
  if (isOpen())
    yield brokenRow("the XML ends before its end tags; check whether it is cut off or has an unclosed tag here");
  else noticeUnread(total - read, total, options);
}
