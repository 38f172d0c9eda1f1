import { cleanText } from "../text/clean.ts";
import { wordsOf } from "../text/doc.ts";
import { lastAtMost, type Span } from "../text/offsets.ts";
import {
  type ClassResult,
  type Confusion,
  type Counts,
  calibrationFigure,
  classResults,
  columnSums,
  commonest,
  commonestConfusions,
  countIn,
  type Figures,
  type Frequent,
  labelCounts,
  ratesOf,
  sum,
} from "./evaluate-measures.ts";
import { characterCounts, f1, type LabelledSpan, spanKey, withLabel } from "./span-scores.ts";

/** `doc` is the same for all rows of one posting. */
export type SpanAnswer = {
  text: string;
  doc: string;
  gold: LabelledSpan[];
  found: (LabelledSpan & { confidence?: number })[];
};

export type Band = Omit<ClassResult, "label"> & { band: string; missed: number; extra: number };

export type SpanDetails = {
  classes: ClassResult[];
  /** Spans with the right edges and another label. */
  confusions: Confusion[];
  /** Of the missed and the extra spans, how many overlap one of the same label on the other side. */
  wrong_edges: { missed: number; extra: number };
  /** By the words in a span. */
  by_length: Band[];
  /** By how often the span's words are a gold span. */
  by_frequency: Band[];
  missed: Frequent[];
  extra: Frequent[];
};

/** Where each band starts. */
const [LENGTHS, FREQUENCIES] = [
  [1, 2, 3, 4, 5, 10],
  [0, 1, 2, 5, 20],
];

/** One span of either side, and how it fared. */
type Verdict = { side: "gold" | "found"; label: string; phrase: string; right: boolean; near: boolean; twin?: string };

const distinct = <T extends LabelledSpan>(spans: T[]): T[] => [
  ...new Map(spans.map((span) => [spanKey(span), span])).values(),
];

/** Whether a span overlaps any of these. A long text has thousands, so they are searched by their starts. */
function overlapTest(spans: Span[]): (span: Span) => boolean {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  const reaches: number[] = [];
  for (const { end } of sorted) reaches.push(Math.max(end, reaches.at(-1) ?? end));
  return ({ start, end }) => {
    const last = lastAtMost(sorted.length, (i) => sorted[i].start, end - 1);
    return sorted[last]?.start < end && start < reaches[last];
  };
}

const edgesOf = ({ start, end }: Span): string => `${start} ${end}`;

function verdictsOf({ text, ...sides }: SpanAnswer): Verdict[] {
  return (["gold", "found"] as const).flatMap((side) => {
    const others = sides[side === "gold" ? "found" : "gold"];
    const [own, keys] = [sides[side], others].map((spans) => new Set(spans.map(spanKey)));
    const wrong = others.filter((other) => !own.has(spanKey(other)));
    const twins = new Map(wrong.toReversed().map((other) => [edgesOf(other), other.label]));
    const nearTests = new Map(
      [...new Set(wrong.map(({ label }) => label))].map((label) => [
        label,
        overlapTest(wrong.filter((other) => other.label === label)),
      ]),
    );
    return sides[side].map((span) => {
      const right = keys.has(spanKey(span));
      return {
        side,
        label: span.label,
        phrase: cleanText(text.slice(span.start, span.end)).text.replace(/\s+/g, " ").trim().toLowerCase(),
        right,
        near: !right && (nearTests.get(span.label)?.(span) ?? false),
        twin: right ? undefined : twins.get(edgesOf(span)),
      };
    });
  });
}

function tally<Key>(verdicts: Verdict[], keyOf: (verdict: Verdict) => Key): Map<Key, Counts> {
  const table = new Map<Key, Counts>();
  for (const verdict of verdicts) {
    const counts = countIn(table, keyOf(verdict));
    counts[verdict.side]++;
    if (verdict.side === "gold" && verdict.right) counts.right++;
  }
  return table;
}

function bandsOf(verdicts: Verdict[], starts: number[], size: (phrase: string) => number): Band[] {
  const table = tally(verdicts, ({ phrase }) => {
    const value = Math.max(starts[0], size(phrase));
    return starts.findLast((start) => start <= value);
  });
  return starts.map((start, i) => {
    const [counts, last] = [countIn(table, start), starts[i + 1] - 1];
    const band = i === starts.length - 1 ? `${start}+` : last === start ? `${start}` : `${start}-${last}`;
    return {
      band,
      ...counts,
      missed: counts.gold - counts.right,
      extra: counts.found - counts.right,
      ...ratesOf(counts),
    };
  });
}

function detailsOf(verdicts: Verdict[]): SpanDetails {
  const [missed, extra] = ["gold", "found"].map((wanted) =>
    verdicts.filter(({ side, right }) => side === wanted && !right),
  );
  const phrases = tally(verdicts, ({ phrase }) => phrase);
  return {
    classes: classResults(tally(verdicts, ({ label }) => label)),
    confusions: commonestConfusions(missed.flatMap(({ label, twin }) => (twin ? [[label, twin]] : []))),
    wrong_edges: { missed: sum(missed, ({ near }) => Number(near)), extra: sum(extra, ({ near }) => Number(near)) },
    by_length: bandsOf(verdicts, LENGTHS, (phrase) => wordsOf(phrase).filter(({ shape }) => shape !== "symbol").length),
    by_frequency: bandsOf(verdicts, FREQUENCIES, (phrase) => countIn(phrases, phrase).gold),
    missed: commonest(missed.map(({ phrase }) => phrase)),
    extra: commonest(extra.map(({ phrase }) => phrase)),
  };
}

/** Each row's part of its posting's character F1s, plain and as a mean over labels, and of the posting itself. */
function characterParts(answers: SpanAnswer[], labels: string[]): { plain: number; typed: number; share: number }[] {
  const docs = new Map<string, SpanAnswer[]>();
  for (const answer of answers) {
    if (!docs.has(answer.doc)) docs.set(answer.doc, []);
    docs.get(answer.doc)?.push(answer);
  }
  const scoreOf = (counts: [hits: number, total: number][]): number =>
    f1(
      sum(counts, ([hits]) => hits),
      sum(counts, ([, total]) => total),
    );
  return answers.map((answer) => {
    const rows = docs.get(answer.doc) as SpanAnswer[];
    if (rows[0] !== answer) return { plain: 0, typed: 0, share: 0 };
    const typed = sum(labels, (label) => scoreOf(withLabel(rows, label).map(characterCounts))) / labels.length;
    return { plain: scoreOf(rows.map(characterCounts)), typed, share: 1 };
  });
}

/** Spans of a label that the gold data never uses are left out: it says nothing about them. */
export function measureSpans(given: SpanAnswer[]): { figures: Figures; details: SpanDetails } {
  const labels = [...new Set(given.flatMap(({ gold }) => gold.map(({ label }) => label)))].sort();
  const answers = given.map((answer) => ({
    ...answer,
    gold: distinct(answer.gold),
    found: distinct(answer.found.filter(({ label }) => labels.includes(label))),
  }));
  const verdicts = answers.map(verdictsOf);
  const countsOf = labelCounts(
    verdicts.map((row) => tally(row, ({ label }) => label)),
    labels,
  );
  const charactersOf = columnSums(characterParts(answers, labels), 3, ({ plain, typed, share }) =>
    [plain, typed, share].entries(),
  );
  const calibration = calibrationFigure(
    answers.map(({ found }, row) =>
      verdicts[row]
        .filter(({ side }) => side === "found")
        .map(({ right }, i) => ({ chance: found[i].confidence as number, right })),
    ),
  );
  const figures: Figures = (rows) => {
    const counts = countsOf(rows);
    const [gold, found, right] = (["gold", "found", "right"] as const).map((key) => sum(counts, (own) => own[key]));
    const exact = ({ gold, found, right }: Counts): number => f1(right, gold + found);
    const [all, [plain, typed, docs]] = [{ gold, found, right }, charactersOf(rows)];
    return {
      exact_f1: exact(all),
      precision: all.right / (all.found || 1),
      recall: all.right / (all.gold || 1),
      ...Object.fromEntries(labels.map((label, i) => [`exact_f1_${label}`, exact(counts[i])])),
      char_f1: plain / docs,
      char_f1_typed: typed / docs,
      ...calibration(rows),
    };
  };
  return { figures, details: detailsOf(verdicts.flat()) };
}
