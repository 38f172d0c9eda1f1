import { isObject, type RowOptions, type Values } from "./row.ts";

/** The keys that lead from a document's root to its records. Arrays take no step, and ANY_KEY fits every key. */
export type RecordPath = string[];
export const ANY_KEY = "*";
/** Where an XML element with attributes keeps its text. */
export const TEXT_KEY = "#text";

type Group = { path: RecordPath; nodes: Values[] };
type IsHeader = RowOptions["isHeader"];

const objectsIn = (value: unknown): Values[] =>
  Array.isArray(value) ? value.flatMap(objectsIn) : isObject(value) ? [value] : [];

function weight(value: unknown): number {
  if (typeof value !== "object" || value === null) return String(value).length;
  return Object.values(value).reduce<number>((sum, child) => sum + weight(child), 0);
}

const isLeaf = (value: unknown) => objectsIn(value).every((node) => TEXT_KEY in node);

const isColumn = (node: Values) => Object.values(node).every(isLeaf) && /^\d+$/.test(Object.keys(node)[0]);

function knownNames(nodes: Values[], isHeader: IsHeader, inLists: boolean, found = new Set<string>()): Set<string> {
  for (const [key, value] of nodes.flatMap(Object.entries)) {
    if (isLeaf(value)) {
      if (!found.has(key) && isHeader?.(key)) found.add(key);
    } else if (inLists || isObject(value)) knownNames(objectsIn(value), isHeader, inLists, found);
  }
  return found;
}

/** Records filed under their ids, or lists of them under categories. Numbered keys one level down mean columns. */
function isKeyed(node: Values): boolean {
  const members = Object.values(node).filter((value) => !Array.isArray(value) || value.length > 0);
  const [first, ...others] = members.map((value) => Object.keys(objectsIn(value)[0] ?? {}));
  if (others.length === 0 || first.length === 0 || /^\d+$/.test(first[0])) return false;
  return others.every(
    (keys) => 2 * keys.filter((key) => first.includes(key)).length > Math.min(keys.length, first.length),
  );
}

/** The nearest lists of objects below `nodes`. */
function listsBelow(nodes: Values[], path: RecordPath, listed: boolean): Group[] {
  if (!listed && isKeyed(nodes[0])) return [{ path: [...path, ANY_KEY], nodes: objectsIn(Object.values(nodes[0])) }];
  const children = new Map<string, unknown[]>();
  for (const [key, value] of nodes.flatMap(Object.entries)) {
    if (objectsIn(value).length > 0) children.get(key)?.push(value) ?? children.set(key, [value]);
  }
  return [...children].flatMap(([key, values]) =>
    values.some(Array.isArray)
      ? [{ path: [...path, key], nodes: objectsIn(values) }]
      : listsBelow(objectsIn(values), [...path, key], listed),
  );
}

function descend({ path, nodes }: Group, listed: boolean, isHeader: IsHeader): RecordPath {
  const own = !listed && isKeyed(nodes[0]) ? 0 : knownNames(nodes, isHeader, false).size;
  const half = weight(nodes) / 2;
  const [list] = listsBelow(nodes, path, listed)
    .map((group) => ({ ...group, known: knownNames(group.nodes, isHeader, true).size, size: weight(group.nodes) }))
    .sort((a, b) => Math.sign(b.known) - Math.sign(a.known) || b.size - a.size);
  // Members of a list are records unless they are mere pages of records. A lone object is more often a wrapper.
  const signs = list ? [list.known > 0, list.size > half] : [false];
  if (listed ? own === 0 && signs.every(Boolean) : own === 0 ? signs.some(Boolean) : signs.every(Boolean)) {
    return descend(list, true, isHeader);
  }
  if (listed) return path;

  const entries = Object.entries(nodes[0]);
  const ownKeys = entries.filter(([key, value]) => isLeaf(value) && isHeader?.(key)).map(([key]) => key);
  for (const [key, value] of entries) {
    if (Array.isArray(value) && entries.length === 1) return [...path, key];
    if (!isObject(value) || isLeaf(value) || isColumn(value) || weight(value) <= half) continue;
    if (ownKeys.every((name) => name in value))
      return descend({ path: [...path, key], nodes: [value] }, false, isHeader);
  }
  const empty = own === 0 && isHeader && entries.find(([, value]) => Array.isArray(value) && value.length === 0);
  return empty && entries.every(([, value]) => weight(value) < 100) ? [...path, empty[0]] : path;
}

/** Finds the records in the start of a JSON or XML document, by where its known names and most of its text lie. */
export function findRecordPath(sample: unknown, isHeader: IsHeader): RecordPath {
  const nodes = objectsIn(sample);
  return nodes.length > 0 ? descend({ path: [], nodes }, Array.isArray(sample), isHeader) : [];
}

export const isAt = (keys: string[], path: RecordPath) =>
  keys.length === path.length && path.every((key, index) => key === ANY_KEY || key === keys[index]);

export const recordsAt = (value: unknown, [key, ...rest]: RecordPath): Values[] =>
  key === undefined ? objectsIn(value) : objectsIn(value).flatMap((node) => recordsAt(node[key], rest));

export function noticePath(path: RecordPath, { onNotice }: RowOptions): void {
  if (path.length > 0) onNotice?.(`the rows are under "${path.join(".")}"`);
}

/** Wrappers are small, so much text outside the records may be a second list. */
export function noticeUnread(unread: number, total: number, { onNotice }: RowOptions): void {
  if (unread > 10_000 && unread > total / 5) {
    onNotice?.(`${Math.round((100 * unread) / total)}% of the file lies outside those rows and is not read`);
  }
}
