import { DomUtils, parseDocument } from "htmlparser2";
import { MetierError } from "../errors.ts";
import { parseRecord } from "./json-value.ts";
import { type Entry, isObject, MAX_DEPTH, type RowOptions, type Values } from "./row.ts";
import { readWhole } from "./text.ts";

type Element = ReturnType<typeof DomUtils.findAll>[number];

/** `Thing`, `schema:Thing` and `https://schema.org/Thing` are one type. */
const isType = (types: unknown, wanted?: string) =>
  [types].flat().some((type) => typeof type === "string" && (!wanted || type.split(/[\s/:]/).includes(wanted)));

function itemsIn(value: unknown, type?: string): Values[] {
  if (isObject(value) && isType(value["@type"], type)) return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap((child) => itemsIn(child, type)) : [];
}

function linkedData(script: Element, type?: string): Entry[] {
  const source = DomUtils.textContent(script);
  if (type && !source.includes(type)) return [];
  // Templates leave raw line breaks in strings, and comment marks around the whole.
  const json = source
    .slice(source.search(/\{|(?<!CDATA)\[\s*\{/))
    .replace(/(\/\/|\/\*)?\s*(\]\]>|-->)\s*(\*\/)?\s*$|;\s*$/, "")
    .replace(/"[^"\\]*(?:\\.[^"\\]*)*"/gs, (text) =>
      text.replace(/[\t\r\n]/g, (char) => JSON.stringify(char).slice(1, -1)),
    );
  const record = parseRecord(`{"root":${json}}`, "the page's JSON-LD");
  return record instanceof MetierError ? [record] : itemsIn(record.root, type);
}

function propertyValue(element: Element, page: string, depth: number): unknown {
  const { attribs, children } = element;
  if ("itemscope" in attribs) return microdata(element, page, depth + 1);
  const stated = attribs.content ?? attribs.datetime;
  if (stated !== undefined || children.length === 0) return stated ?? attribs.href ?? attribs.src ?? "";
  const text = DomUtils.textContent(element).trim();
  // Long text keeps its markup, which holds the paragraphs and lists.
  const isRich = attribs.itemprop === "description" || text.length > 200;
  return isRich ? page.slice(children[0].startIndex ?? 0, (children.at(-1)?.endIndex ?? 0) + 1) : text;
}

function microdata(scope: Element, page: string, depth = 0): Values {
  const properties = new Map<string, unknown[]>();
  const pending = depth < MAX_DEPTH ? scope.children.toReversed() : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!("attribs" in node)) continue;
    for (const name of node.attribs.itemprop?.match(/\S+/g) ?? []) {
      properties.set(name, [...(properties.get(name) ?? []), propertyValue(node, page, depth)]);
    }
    if (!("itemscope" in node.attribs)) for (const child of node.children.toReversed()) pending.push(child);
  }
  return Object.fromEntries([...properties].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}

function pageEntries(page: string, { itemType, onNotice }: RowOptions): Entry[] {
  const { children } = parseDocument(page, { withStartIndices: true, withEndIndices: true });
  const find = (test: (element: Element) => boolean) => DomUtils.findAll(test, children);
  const linked = find(({ name, attribs }) => name === "script" && /ld\+json/i.test(attribs.type)).flatMap((script) =>
    linkedData(script, itemType),
  );
  if (linked.some((entry) => !(entry instanceof MetierError))) return linked;
  const items = find(({ attribs }) => isType(attribs.itemtype, itemType)).map((scope) => microdata(scope, page));
  if (items.length > 0) return items;

  const reason = linked.length > 0 ? "its JSON-LD is broken" : `it has no schema.org ${itemType ?? "item"}`;
  onNotice?.(`${reason}, so the whole page is the text`);
  const [heading] = [...find(({ name }) => name === "h1"), ...find(({ name }) => name === "title")];
  return [{ title: heading ? DomUtils.textContent(heading).trim() : "", text: page }];
}

/** A saved page's schema.org items, from JSON-LD or else microdata. A page with neither is one row. */
export const readHtml = (chunks: AsyncIterable<string>, options: RowOptions) =>
  readWhole(chunks, (page) => pageEntries(page, options));
