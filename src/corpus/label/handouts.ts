import { MetierError } from "../../errors.ts";
import { displayName, readRows, type Values } from "../../files/read.ts";
import { checkCount } from "../../options.ts";
import { spansIn } from "../../train/span-files.ts";
import { recordAnswer } from "./answers.ts";
import { tableOf, writeRows } from "./export.ts";
import { badAnswer, parseQuestion, postingOf, reviewerOf, takeQuestions } from "./questions.ts";
import type { Store } from "./store.ts";
import { type Answer, type Question, shownClass } from "./types.ts";

const SHEET = tableOf<object>([
  ...["title", "proposal", "answer", "confidence", "alternatives", "text"],
  ...["id", "reviewer", "question"],
]);

const WORDS: [RegExp, Answer["verdict"]][] = [
  [/^(y|yes|j|ja|true|是|对)$/i, "yes"],
  [/^(n|no|nein|nee|false|否|不是)$/i, "no"],
  [/^(\?|？|nv|unsure|can['’]?t tell)$/i, "unsure"],
];

/** Reads what a person typed: yes, no, ?, or a class by its id, its label or both. */
export function answerReader(classes: Store["classes"]): (typed: string) => Pick<Answer, "verdict" | "label"> {
  const names = new Map<string, Set<string>>();
  for (const own of classes) {
    for (const name of [own.label, shownClass(own)].map((name) => name.toLowerCase())) {
      names.set(name, (names.get(name) ?? new Set<string>()).add(own.id));
    }
  }
  // Excel makes 110 of 0110.
  for (const { id } of classes) if (/^0+\d+$/.test(id)) names.set(String(Number(id)), new Set([id]));
  for (const { id } of classes) names.set(id.toLowerCase(), new Set([id]));
  const ids = new Set(classes.map(({ id }) => id));
  return (typed) => {
    const verdict = WORDS.find(([pattern]) => pattern.test(typed))?.[1];
    if (verdict) return { verdict };
    const found = ids.has(typed) ? [typed] : [...(names.get(typed.toLowerCase()) ?? [])];
    if (found.length === 1) return { verdict: "other", label: found[0] };
    if (found.length > 1) throw badAnswer(`"${typed}" is the label of ${found.join(" and ")}; give the id`);
    throw badAnswer(`"${typed}" is no answer and no class; write yes, no, ?, or a class's id or label`);
  };
}

const sheetRow = ({ id, posting, proposal, alternatives }: Question, reviewer: string): object => ({
  ...posting,
  proposal: proposal && shownClass(proposal),
  alternatives: alternatives.map(shownClass).join("\n"),
  reviewer,
  question: id,
});

function doccanoRow({ id, posting: { title, text }, spans }: Question, reviewer: string): object {
  // doccano is Python, which counts code points.
  const place = (offset: number): number => Array.from(text.slice(0, offset)).length;
  return {
    text,
    label: spans.map(({ start, end, label }) => [place(start), place(end), label]),
    title,
    reviewer,
    question: id,
  };
}

/** Writes a reviewer's next questions to a file, and keeps them from others: a sheet for classes, doccano's for spans. */
export async function handOut(store: Store, name: string, path: string | undefined, count: number): Promise<number> {
  checkCount("count", count);
  const [reviewer, isSheet] = [reviewerOf(name), store.settings.task === "classes"];
  const rows = () =>
    takeQuestions(store, reviewer, count, "file").map((own) => (isSheet ? sheetRow : doccanoRow)(own, reviewer));
  return writeRows(store, path, rows, { table: isSheet ? SHEET : undefined });
}

const cellOf = (values: Values, name: string): string => String(values[name] ?? "").trim();

function doccanoAnswer(store: Store, values: Values): Answer {
  const question = cellOf(values, "question");
  const { text } = postingOf(store, parseQuestion(store, question).item.item).posting;
  const list = values.entities ?? values.label ?? values.labels;
  if (values.text !== text) throw badAnswer("its text has changed, so the spans would be misplaced; restore it");
  if (!Array.isArray(list)) throw badAnswer('it has no "label" list; export the project from doccano as JSONL');
  const spans = spansIn(list, text, (fault) => {
    throw badAnswer(fault);
  });
  return { question, verdict: "spans", spans };
}

/** Reads a file that was handed out, all or nothing. Rows without an answer go back among the questions. */
export async function takeBack(
  store: Store,
  path: string,
  reviewer?: string,
): Promise<{ answers: number; blank: number }> {
  const rows: { row: number; values: Values }[] = [];
  for await (const { row, values, error } of readRows(path, { isHeader: (name) => /^(question|answer)$/.test(name) })) {
    if (error) throw badAnswer(error.message);
    rows.push({ row, values });
  }
  const read = answerReader(store.classes);
  function record(values: Values): boolean {
    const [question, typed, confidence] = ["question", "answer", "confidence"].map((name) => cellOf(values, name));
    if (!question) throw badAnswer('it has no "question"; give a file that label out wrote');
    const holder = cellOf(values, "reviewer");
    store.run("DELETE FROM leases WHERE item = ? AND reviewer = ?", parseQuestion(store, question).item.item, holder);
    if (store.settings.task === "classes" && !typed) return false;
    const answer = store.settings.task === "spans" ? doccanoAnswer(store, values) : { question, ...read(typed) };
    const isRated = confidence !== "" && answer.verdict !== "unsure";
    recordAnswer(store, reviewer ?? holder, { ...answer, confidence: isRated ? Number(confidence) : undefined });
    return true;
  }
  const answers = store.write(
    () =>
      rows.filter(({ row, values }) => {
        try {
          return record(values);
        } catch (error) {
          if (!(error instanceof MetierError)) throw error;
          throw new MetierError(error.code, `${displayName(path)}, row ${row}: ${error.message}`);
        }
      }).length,
  );
  return { answers, blank: rows.length - answers };
}
