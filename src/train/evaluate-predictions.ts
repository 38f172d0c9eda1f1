import type { Job } from "../batch/job.ts";
import { onThreads, type Progress } from "../batch/run.ts";
import { MetierError } from "../errors.ts";
import { readRows } from "../files/read.ts";
import { isObject, type Values } from "../files/row.ts";
import type { Extraction, Mention, Ranked } from "../record.ts";
import type { RankAnswer } from "./evaluate-rankings.ts";
import type { SpanAnswer } from "./evaluate-spans.ts";
import { ranksSkills, type Task } from "./evaluate-tasks.ts";
import type { GoldRow } from "./gold-rows.ts";
import { badExample } from "./labelled-postings.ts";

/** A record of `extract` or `rank`, or of any other program that gives `mentions` or a `ranking`. */
export type Prediction = Partial<Pick<Extraction, "skills" | "occupations">> & {
  mentions?: (Pick<Mention, "start" | "end" | "kind"> & Partial<Pick<Mention, "field" | "confidence">>)[];
  ranking?: Partial<Ranked>[];
};

export type Running = { threads?: number; onProgress?: (progress: Progress) => void };

const isMention = ({ start, end, kind }: Values): boolean =>
  Number.isInteger(start) && Number.isInteger(end) && (start as number) >= 0 && typeof kind === "string";
const isNamed = ({ id, label }: Values): boolean => (id ?? label ?? null) !== null;

function faultOf({ id, mentions, ranking, skills }: Values): string | undefined {
  const isList = (list: unknown, test: (item: Values) => boolean): boolean =>
    list === undefined || (Array.isArray(list) && list.every((item) => isObject(item) && test(item)));
  if (id === undefined || id === null) return 'it has no "id"; give the id of its gold row';
  if (!isList(mentions, isMention))
    return 'its "mentions" are no list of {start, end, kind}; give JSON Lines, as `extract` does';
  if (!isList(ranking, isNamed) || !isList(skills, isNamed))
    return "its ranking is no list of {id, label, score}; give JSON Lines, as `rank` does";
}

/** The prediction for each gold row, joined on `id`; nothing for a row that has none. */
export async function readPredictions(file: string, rows: GoldRow[]): Promise<(Prediction | undefined)[]> {
  const wanted = new Map<string, GoldRow>();
  for (const row of rows) {
    if (wanted.has(row.id)) throw badExample(row, 0, `it repeats the id "${row.id}"; name another column with --id`);
    wanted.set(row.id, row);
  }
  const found = new Map<string, Prediction>();
  for await (const { row, values, error } of readRows(file)) {
    if (error) throw new MetierError("BAD_TRAINING_DATA", error.message);
    const id = String(values.id);
    const length = wanted.get(id)?.posting.text?.length ?? Infinity;
    const outside = ({ end, field = "text" }: Values) => field === "text" && (end as number) > length;
    const fault =
      faultOf(values) ??
      (found.has(id) ? `it repeats the id "${id}"; give one row for each` : undefined) ??
      ((values.mentions as Values[])?.some(outside)
        ? `a mention ends past the gold text's ${length} characters; predict on the same texts`
        : undefined);
    if (fault) throw badExample({ source: { file, row } }, 0, fault);
    if (wanted.has(id)) found.set(id, values);
  }
  if (found.size === 0) {
    throw new MetierError(
      "BAD_TRAINING_DATA",
      `${file} has none of the gold ids, such as "${rows[0].id}". Predict on the gold file, or name its ids with --id.`,
    );
  }
  if (
    ![...found.values()].some(
      ({ mentions, ranking, skills, occupations }) => mentions ?? ranking ?? skills ?? occupations,
    )
  ) {
    throw new MetierError(
      "BAD_TRAINING_DATA",
      `${file}: no row has "mentions" or a "ranking". Give the JSON Lines of extract or rank.`,
    );
  }
  return rows.map(({ id }) => found.get(id));
}

/** What `extract` or `rank` gives for each row; nothing for a row that fails. */
export async function predict(
  job: Job,
  rows: GoldRow[],
  { threads, onProgress }: Running,
): Promise<(Prediction | undefined)[]> {
  async function* postings() {
    for (const { id, source, posting } of rows) yield { id, source, posting };
  }
  const predictions: (Prediction | undefined)[] = [];
  let failed = 0;
  for await (const results of onThreads(job, postings(), threads)) {
    for (const { error, mentions, ranking } of results.lines.map((line) => JSON.parse(line))) {
      predictions.push(error ? undefined : { mentions, ranking });
    }
    failed += results.failed;
    onProgress?.({ rows: predictions.length, failed, fraction: predictions.length / rows.length });
  }
  return predictions;
}

export const foundSpans = ({ mentions = [] }: Prediction = {}): SpanAnswer["found"] =>
  mentions
    .filter(({ field = "text" }) => field === "text")
    .map(({ start, end, kind, confidence }) => ({ start, end, label: kind, confidence }));

/** A record of `extract` ranks its skills by confidence, and has one best code in each scheme. */
function rankingOf(
  { ranking, skills = [], occupations }: Prediction,
  task: Task,
  taxonomy?: string,
): Partial<Ranked>[] {
  if (ranking) return ranking;
  if (ranksSkills(task)) {
    return skills
      .filter((skill) => taxonomy === undefined || skill.taxonomy === taxonomy)
      .map(({ id, label, confidence }) => ({ id, label, score: confidence }))
      .sort((a, b) => b.score - a.score);
  }
  const best = occupations?.[taxonomy ?? "isco-08"]?.best;
  return best ? [{ id: best.code, score: best.confidence }] : [];
}

/** Skills are compared by label and occupations by id, unless only the other way finds any of the gold names. */
export function rankAnswers(
  gold: string[][],
  predictions: (Prediction | undefined)[],
  task: Task,
  taxonomy?: string,
): RankAnswer[] {
  const rankings = predictions.map((prediction = {}) => rankingOf(prediction, task, taxonomy));
  const nameOf = (item: Partial<Ranked>, key: "id" | "label"): string =>
    String(item[key] ?? item.id ?? item.label).trim();
  const names = new Set(gold.flat());
  const keys = ranksSkills(task) ? (["label", "id"] as const) : (["id", "label"] as const);
  const key =
    keys.find((key) => rankings.some((ranking) => ranking.some((item) => names.has(nameOf(item, key))))) ?? keys[0];
  return rankings.map((ranking, row) => {
    const scores = new Map<string, number | undefined>();
    for (const item of ranking) if (!scores.has(nameOf(item, key))) scores.set(nameOf(item, key), item.score);
    return { gold: gold[row], ranking: [...scores].map(([name, score]) => ({ name, score })) };
  });
}

/** Whether any ranking has any of the gold names. If not, the two sides most likely use different schemes. */
export function sharesNames(answers: RankAnswer[]): boolean {
  const names = new Set(answers.flatMap(({ gold }) => gold));
  return answers.some(({ ranking }) => ranking.some(({ name }) => names.has(name)));
}
