import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packaged } from "../src/paths.ts";
import { LANGUAGES, type Language } from "../src/text/languages/index.ts";
import type { LabelledSpan } from "../src/train/span-scores.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";
import { jsonLines, type RawPosting, split } from "./data.ts";

/** A model-labelled posting. `codes` is empty for text that is no posting. */
export type Labelled = Omit<SpanExample, "spans"> & {
  title: string;
  language: Language;
  spans?: LabelledSpan[];
  codes?: string[];
};

type LabelRow = { id: string; codes?: string[]; spans?: [number, number, string][]; unsure?: [number, number][] };

const LABEL_OF: Record<string, string> = { "[": "skill", "{": "knowledge" };

/** Reads text in which `[…]` marks a skill and `{…}` knowledge. */
export function parseMarked(marked: string): { text: string; spans: LabelledSpan[] } {
  const spans: LabelledSpan[] = [];
  const open: Omit<LabelledSpan, "end">[] = [];
  let text = "";
  for (const part of marked.split(/([[\]{}])/)) {
    const closed = part === "]" || part === "}" ? open.pop() : undefined;
    if (closed) spans.push({ ...closed, end: text.length });
    else if (part === "[" || part === "{") open.push({ start: text.length, label: LABEL_OF[part] });
    else text += part;
  }
  return { text, spans };
}

/** The invented postings: files named `…-LANGUAGE.txt`, each posting under a line `## CODE Title`. */
export function inventedPostings(): Labelled[] {
  const folder = packaged("training/examples");
  return readdirSync(folder).flatMap((file) => {
    const language = LANGUAGES.find((language) => file.endsWith(`-${language}.txt`));
    if (!language) return [];
    const [, ...blocks] = readFileSync(join(folder, file), "utf8").split(/^## /m);
    return blocks.map((block) => {
      const [, codes, title, body] = /^(\S+) ?(.*)\n?([\s\S]*)$/.exec(block) as string[];
      const { text, spans } = parseMarked(body.trim());
      // A file of titles has texts too short, or too bare, to be marked.
      const marked = file.startsWith("titles") ? undefined : spans;
      return { language, title, text, spans: marked, codes: codes === "none" ? [] : codes.split("/") };
    });
  });
}

/** Real postings with our labels, which are stored as ids and offsets, apart from the texts. */
export function labelledPostings(data: string, folder = "labels"): Labelled[] {
  return readdirSync(packaged(`training/${folder}`)).flatMap((file) => {
    const set = file.replace(".jsonl", "");
    const language = set.slice(0, 2) as Language;
    const postings = new Map(split<RawPosting>(data, "postings", set).map((posting) => [posting.id, posting]));
    return jsonLines<LabelRow>(packaged(`training/${folder}/${file}`)).map(({ id, codes, spans, unsure }) => {
      const { title = "", text = "" } = postings.get(id) as RawPosting;
      return {
        language,
        title,
        text,
        codes,
        spans: spans?.map(([start, end, label]) => ({ start, end, label })),
        unsure: unsure?.map(([start, end]) => ({ start, end })),
      };
    });
  });
}

/** Postings with spans that nothing is trained, tuned or calibrated on. */
export const heldOutSpans = (data: string): Labelled[] => labelledPostings(data, "held-out-spans");
