import { READ_OPTIONS } from "../batch/run.ts";
import { toPosting } from "../batch/to-posting.ts";
import { labelsOf, unwrap } from "../batch/values.ts";
import { MetierError } from "../errors.ts";
import { isObject } from "../files/row.ts";
import { checkOptions } from "../options.ts";
import { openTaxonomy, type TaxonomyChoice } from "../taxonomy/open.ts";
import { parseLanguage } from "../text/language.ts";
import { conceptMarker, nameMarker } from "./distant-labels.ts";
import { type GoldOptions, type GoldRow, groupOf, readGoldRows, SPAN_COLUMNS } from "./gold-rows.ts";
import { badExample } from "./labelled-postings.ts";
import type { LabelledSpan } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";

export type SpanFileOptions = GoldOptions & {
  /** Marks this taxonomy's names, in place of any labels. */
  taxonomy?: TaxonomyChoice;
};

/** `part` is its value in the column that `by` names. */
export type PartExample = SpanExample & { part?: string };

type Fail = (fault: string) => never;

const isSpanLike = (item: unknown): boolean =>
  Array.isArray(item) || (isObject(item) && ["start", "end", "start_offset"].some((key) => key in item));

/** A table's cell holds a list as text. */
function listIn(cell: unknown): unknown {
  if (typeof cell !== "string" || !/^\[\s*\[/.test(cell)) return unwrap(cell);
  const list = unwrap(`{"list": ${cell}}`);
  return isObject(list) ? list.list : cell;
}

export function holdsSpans(cell: unknown): boolean {
  const list = listIn(cell);
  return Array.isArray(list) && list.some(isSpanLike);
}

/** A list of names, read as any posting's skills column is. */
export const namesInCell = (cell: unknown): string[] =>
  toPosting({}, { skills: [{ name: "skills", read: () => cell }] }).skills ?? [];

/** Checks spans in UTF-16 units, or with `places`, the offset of each code point and of the end, in code points. */
export function checkSpan(span: unknown, text: string, fail: Fail, places?: number[]): LabelledSpan {
  const { start, end, label } = isObject(span) ? span : { start: null, end: null, label: null };
  const length = places ? places.length - 1 : text.length;
  const shown = JSON.stringify(span)?.slice(0, 100);
  if (typeof label !== "string" || !label.trim()) fail(`the span ${shown} has no "label"; give it one, as text`);
  const [from, to] = [start, end] as number[];
  if (!Number.isInteger(from) || !Number.isInteger(to) || from < 0 || from >= to || to > length) {
    fail(`the span ${shown} is not within the text's ${length} characters; mend its start and end`);
  }
  return { start: places?.[from] ?? from, end: places?.[to] ?? to, label };
}

export function spansIn(list: unknown[], text: string, fail: Fail): LabelledSpan[] {
  let places: number[] | undefined;
  return list.map((item) => {
    const listed = isObject(item) && "start_offset" in item ? [item.start_offset, item.end_offset, item.label] : item;
    if (!Array.isArray(listed)) return checkSpan(item, text, fail);
    // doccano is Python, which counts code points.
    places ??= [...Array.from(text.matchAll(/./gsu), ({ index }) => index), text.length];
    const [start, end, label] = listed;
    return checkSpan({ start, end, label }, text, fail, places);
  });
}

/** The cell of the first column that has spans, or else an empty list of them. */
export function spanCell({ values }: GoldRow): unknown[] | undefined {
  const lists = SPAN_COLUMNS.map((name) => listIn(values[name])).filter((cell) => Array.isArray(cell));
  return lists.find(holdsSpans) ?? lists.find((list) => list.length === 0);
}

export const textOfRow = ({ posting }: GoldRow): Pick<SpanExample, "text" | "language"> => ({
  text: posting.text ?? "",
  language: parseLanguage(posting.lang ?? ""),
});

/** A row's spans: as they are given, or those that the skill list in its `label` column marks. */
export function spansOfRow(row: GoldRow, label: string | undefined): LabelledSpan[] {
  const fail: Fail = (fault) => {
    throw badExample(row, 0, fault);
  };
  const { text, language } = textOfRow(row);
  const cell = label === undefined ? spanCell(row) : listIn(row.label);
  if (cell === undefined && label === undefined) {
    fail('it has no list of "spans"; give [] where there is none, or name a skill list with --label, or a --taxonomy');
  }
  if (cell === undefined) fail(`it has no "${label}"; give [] where there is none`);
  if (holdsSpans(cell)) return spansIn(cell as unknown[], text, fail);
  const names = namesInCell(cell);
  return names.length > 0 ? nameMarker(names)(text, language) : [];
}

/** Reads examples for a tagger: spans in our layout, doccano's or CoNLL, or postings with a skill list or a taxonomy. */
export async function readSpanFiles(paths: string[], options: SpanFileOptions = {}): Promise<PartExample[]> {
  checkOptions(options, [...READ_OPTIONS.filter((name) => name !== "keep"), "label", "by", "taxonomy"]);
  const { label, by } = options;
  if (label !== undefined && options.taxonomy) {
    throw new MetierError("BAD_OPTION", "--label and --taxonomy each say what to mark. Give one of them.");
  }
  const taxonomy = options.taxonomy ? await openTaxonomy(options.taxonomy) : undefined;
  if (taxonomy?.of === "occupations") {
    throw new MetierError("BAD_OPTION", `${taxonomy.name} lists occupations. Name a taxonomy of skills.`);
  }
  const mark = taxonomy && conceptMarker(taxonomy.concepts);
  return (await readGoldRows(paths, options)).map((row) => {
    const { text, language } = textOfRow(row);
    const part = labelsOf(row.by).join(", ").trim() || undefined;
    if (by !== undefined && !part) throw badExample(row, 0, `"${by}" is empty; fill it in, or leave out --by`);
    const marks = mark ? mark(text, language) : { spans: spansOfRow(row, label) };
    return { text, language, ...marks, group: groupOf(row), part };
  });
}
