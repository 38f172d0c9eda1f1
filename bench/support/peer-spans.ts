import type { Mention } from "../../src/record.ts";
import type { LabelledSpan } from "../../src/train/span-scores.ts";
import { split } from "../../training/data.ts";
import { ACCURATE, type Figure, printed, type Setup, scoreRows } from "../harness.ts";
import { compare, entry, named, type Scores } from "./compare.ts";
import { inputFile, setRates } from "./sets.ts";
import { ourTool, skillExtractor, skillNer, spacy, type Tool } from "./tools.ts";

type Row = { id: string; doc?: string; text: string; spans: LabelledSpan[] };
type Found = Pick<Mention, "start" | "end" | "kind"> & { field?: string };

const KINDS = ["skill", "knowledge"];

/** Every place where a text has one of the names as whole words, the longest name first. */
function placesOf(names: string[], text: string): Found[] {
  if (names.length === 0) return [];
  // skillNer's names have lost their punctuation.
  const patterns = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll(" ", "\\W+"));
  return [...text.matchAll(new RegExp(`(?<!\\w)(?:${patterns.join("|")})(?!\\w)`, "gi"))].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
    // The label under which a list of names scores best.
    kind: "knowledge",
  }));
}

/** Each posting's names, wherever and however often they stand in it. */
function namesOf(rows: Row[], spans: Pick<Found, "start" | "end">[][]): string[][] {
  const postings = new Map<string, string[]>();
  for (const [i, { id, doc = id, text }] of rows.entries()) {
    const names = spans[i].map(({ start, end }) => text.slice(start, end).toLowerCase());
    postings.set(doc, [...(postings.get(doc) ?? []), ...names]);
  }
  return [...postings.values()];
}

function spanScores(setup: Setup, rows: Row[], command: (input: string) => string[]): Scores {
  const found = printed<{ mentions?: Found[]; names?: string[] }>(setup, command(inputFile(setup, rows))).map(
    ({ names = [], mentions }, i) =>
      (mentions ?? placesOf(names, rows[i].text)).filter(
        ({ kind, field }) => KINDS.includes(kind) && field !== "title",
      ),
  );
  const [labelled, unlabelled] = [undefined, "any"].map((all) =>
    scoreRows(
      setup,
      "spans",
      rows.map((row) => ({ ...row, spans: row.spans.map((span) => ({ ...span, label: all ?? span.label })) })),
      rows.map(({ id }, i) => ({ id, mentions: found[i].map((span) => ({ ...span, kind: all ?? span.kind })) })),
    ),
  );
  const gold = rows.map(({ spans }) => spans);
  return {
    ...named(labelled, { exact_f1: "exact F1", exact_f1_knowledge: "exact F1 of knowledge alone" }),
    ...named(unlabelled, { exact_f1: "exact F1 without labels", char_f1: "character F1 without labels" }),
    ...named(setRates(namesOf(rows, gold), namesOf(rows, found)), {
      f1: "a posting's names: F1",
      precision: "a posting's names: precision",
      recall: "a posting's names: recall",
    }),
  };
}

/** The peers that find skills in a text, without a taxonomy of the user's choice. */
export const taggers = (setup: Setup): Tool[] => [spacy(setup), skillNer(setup), skillExtractor(setup)];

export function spanFigures(setup: Setup): Figure[] {
  const figures = (set: string, part: string, ours: Tool[]): Figure[] => {
    const rows = split<Row>(setup.data, set, part);
    return compare(`\`${set}\` ${part}`, [
      ...ours.flatMap((tool) => entry(tool, () => spanScores(setup, rows, (input) => tool.command("extract", input)))),
      ...taggers(setup).flatMap((tool) => entry(tool, () => spanScores(setup, rows, tool.command))),
    ]);
  };
  return [
    ...figures("spans/skillspan", "test", [ourTool()]),
    ...figures("labelled/en-spans", "dev", [ourTool(), ourTool(...ACCURATE)]),
  ];
}
