import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded, shuffled } from "../src/learn/random.ts";
import { cleanText } from "../src/text/clean.ts";
import { parseText } from "../src/text/doc.ts";
import { above, tagExamples } from "../src/train/decoding.ts";
import type { SpanExample } from "../src/train/tagger-batches.ts";
import { cached, jsonLines, type RawPosting, split } from "./data.ts";
import { heldOutSpans, labelledPostings } from "./labels.ts";
import { devPostings, spanSplit } from "./span-examples.ts";
import { withTeacher } from "./teacher.ts";

const FOLDER = cached("lessons");
const SHARDS = 10;
/** How many postings of each set the teacher reads whole, and how many more sentence by sentence, without commas. */
const SHARES = { en: [1400, 1500], "en-dated": [300, 500], de: [1800, 0], nl: [1800, 0], zh: [2800, 0] };
const LONGEST_TEXT = 8000;
/** A posting is passed over if this much of it has been seen before. */
const REPEATED = 0.3;
const THRESHOLD = 0.35;

const sentencesOf = (text: string): string[] => {
  const doc = parseText(text);
  return doc.sentences.map(({ start, end }) => doc.text.slice(start, end));
};
const keyOf = (sentence: string): string => sentence.toLowerCase().replace(/\P{L}/gu, "");

/** Unlabelled postings that repeat neither each other, nor one that has labels, nor one that models are scored on. */
function freshTexts(data: string): string[] {
  const labelled = [
    ...labelledPostings(data).filter(({ spans }) => spans),
    ...heldOutSpans(data),
    ...devPostings(data),
  ];
  const scored = ["dev", "test"].flatMap((name) => spanSplit(data, "spans/skillspan", name));
  const seen = new Set([...labelled, ...scored].flatMap(({ text }) => sentencesOf(text).map(keyOf)));
  return Object.entries(SHARES).flatMap(([set, [whole, cut]]) => {
    const texts: string[] = [];
    let taken = 0;
    for (const { text = "" } of shuffled(split<RawPosting>(data, "postings", set), seeded(1))) {
      if (taken === whole + cut) break;
      const sentences = sentencesOf(text);
      const fresh = sentences.filter((sentence) => !seen.has(keyOf(sentence)));
      const size = sentences.join("").length;
      if (size > LONGEST_TEXT || fresh.join("").length <= (1 - REPEATED) * size) continue;
      for (const sentence of fresh) seen.add(keyOf(sentence));
      texts.push(...(taken++ < whole ? [cleanText(text).text] : fresh.map((sentence) => sentence.replaceAll(",", ""))));
    }
    return texts;
  });
}

/** The teacher and the pupil together label unlabelled postings, in shards that an interrupted run keeps. */
export async function buildLessons(data: string): Promise<void> {
  const [{ tag }, texts] = [await withTeacher(cached("pupil")), freshTexts(data)];
  mkdirSync(FOLDER, { recursive: true });
  for (let shard = 0; shard < SHARDS; shard++) {
    const path = join(FOLDER, `${shard}.jsonl`);
    if (existsSync(path)) continue;
    const lines: string[] = [];
    for (const text of texts.filter((_, i) => i % SHARDS === shard)) {
      const [{ found }] = above(await tagExamples(tag, [{ text, spans: [] }]), THRESHOLD);
      lines.push(`${JSON.stringify({ text, spans: found.map(({ start, end, label }) => ({ start, end, label })) })}\n`);
      // The runtime's outputs are freed only when the event loop turns.
      await new Promise(setImmediate);
    }
    writeFileSync(`${path}.part`, lines.join(""));
    renameSync(`${path}.part`, path);
    console.error(`shard ${shard + 1}/${SHARDS}`);
  }
}

export const taughtExamples = (): SpanExample[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".jsonl"))
    .flatMap((file) => jsonLines<SpanExample>(join(FOLDER, file)));
