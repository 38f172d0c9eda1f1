import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Mention, Posting } from "../../record.ts";
import { cleanText } from "../../text/clean.ts";
import { lastAtMost } from "../../text/offsets.ts";
import { type Code, type Corrections, type Detail, type Entry, FILES, type Filter, type Found } from "./analysis.ts";

/** Below this, a code is worth a look. */
const UNSURE = 0.7;
/** The scan lets requests through after this many rows. */
const STRETCH = 20_000;

/** A finished analysis in memory. Its records and texts stay on disk. */
export type Index = { entries: Entry[]; words: string[]; codes: Map<string, Code[]> };

const folded = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export async function loadIndex(folder: string): Promise<Index> {
  const codes = JSON.parse(await readFile(join(folder, FILES.codes), "utf8"));
  const index: Index = { entries: [], words: [], codes: new Map(Object.entries(codes)) };
  // The same few thousand labels come a million times.
  const labels = new Map<string, string>();
  for await (const line of (await open(join(folder, FILES.entries))).readLines()) {
    const entry: Entry = JSON.parse(line);
    entry.skills = entry.skills.map((label) => labels.get(label) ?? (labels.set(label, label) && label));
    index.entries.push(entry);
    index.words.push(folded([entry.id, entry.title, entry.company, entry.location, ...entry.skills].join("\n")));
  }
  return index;
}

function corrected(entry: Entry, corrections: Corrections): Entry {
  if (!corrections[entry.place]) return entry;
  const codes = { ...entry.codes };
  for (const [scheme, { code, label }] of Object.entries(corrections[entry.place])) {
    codes[scheme] = { code, label, confidence: 1, corrected: true };
  }
  return { ...entry, codes };
}

export async function findEntries({ entries, words }: Index, corrections: Corrections, filter: Filter): Promise<Found> {
  const { scheme, language, only, order, from, count } = filter;
  const [terms, code] = [folded(filter.search).split(/\s+/).filter(Boolean), filter.code.trim().toLowerCase()];
  // Rows that need no more looks, the corrected and the failed, come after the surest.
  const confidenceOf = ({ codes, error }: Entry) =>
    error || codes[scheme]?.corrected ? 2 : (codes[scheme]?.confidence ?? 0);
  const isShown: Record<Filter["only"], (entry: Entry) => unknown> = {
    "": () => true,
    unsure: (entry) => confidenceOf(entry) < UNSURE,
    uncoded: (entry) => !entry.error && !entry.codes[scheme],
    corrected: (entry) => entry.codes[scheme]?.corrected,
    duplicates: (entry) => entry.duplicate,
    failed: (entry) => entry.error,
  };
  const hasCode = ({ codes: { [scheme]: found } }: Entry) =>
    found?.code?.toLowerCase().startsWith(code) || found?.label?.toLowerCase().includes(code);

  const found: Entry[] = [];
  for (let place = 0; place < entries.length; place++) {
    if (place % STRETCH === STRETCH - 1) await new Promise(setImmediate);
    const entry = corrected(entries[place], corrections);
    if ((language && entry.language !== language) || (code && !hasCode(entry)) || !isShown[only](entry)) continue;
    if (terms.every((term) => words[place].includes(term))) found.push(entry);
  }
  if (order === "file") return { total: found.length, entries: found.slice(from, from + count) };
  // Confidences have three places, so one number holds the order and the place, and sorts natively.
  const keys = Float64Array.from(found, (e, i) => Math.round(confidenceOf(e) * 1000) * found.length + i);
  const page = [...keys.sort().subarray(from, from + count)];
  return { total: found.length, entries: page.map((key) => found[key % found.length]) };
}

async function lineAt<T>(path: string, [start, length]: [number, number]): Promise<T> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(length), 0, length, start).finally(() => file.close());
  return JSON.parse(buffer.toString());
}

function shownText(source: string, mentions: Mention[]): Detail["shown"] {
  const { text, toSource } = cleanText(source);
  const placeOf = (offset: number) => lastAtMost(text.length, (i) => toSource({ start: i, end: i + 1 }).start, offset);
  const own = mentions.filter(({ field }) => field === "text");
  return {
    text,
    marks: own.map(({ start, end, kind }) => ({ start: placeOf(start), end: placeOf(end - 1) + 1, kind })),
  };
}

export async function readDetail(folder: string, { place, bytes }: Entry, all: Corrections): Promise<Detail> {
  const record = await lineAt<Detail["record"]>(join(folder, FILES.records), bytes[0]);
  const posting = await lineAt<Posting>(join(folder, FILES.postings), bytes[1]);
  const shown = shownText(posting.text ?? "", "mentions" in record ? record.mentions : []);
  return { record, posting, shown, corrections: all[place] ?? {} };
}
