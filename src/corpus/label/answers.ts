import { checkOptions } from "../../options.ts";
import { checkSpan } from "../../train/span-files.ts";
import { roundOf } from "./progress.ts";
import { badAnswer, lease, parseQuestion, postingOf, questionOf, reviewerOf } from "./questions.ts";
import { type Candidate, type Item, itemOf, settle } from "./settle.ts";
import type { Store } from "./store.ts";
import { type Answer, type LabelSpan, type Question, VERDICTS } from "./types.ts";
import { groupsOf, type Vote } from "./votes.ts";

type Choice = Pick<Vote, "verdict" | "label" | "spans">;

const fail = (fault: string): never => {
  throw badAnswer(fault);
};

function classChoice({ places }: Store, proposal: number, { verdict, label }: Answer): Choice {
  if (verdict !== "other") return { verdict, label: verdict === "yes" ? proposal : null, spans: null };
  const place = places.get(label ?? "") ?? fail(`"${label ?? ""}" is no class of this project; give a class's id`);
  return { verdict: place === proposal ? "yes" : verdict, label: place, spans: null };
}

function checkSpans({ places }: Store, spans: unknown, text: string): LabelSpan[] {
  if (!Array.isArray(spans)) return fail("the answer has no list of spans; give [] where there is none");
  const checked = spans.map((span) => checkSpan(span, text, fail)).sort((a, b) => a.start - b.start || b.end - a.end);
  for (const [label, own] of groupsOf(checked, ({ label }) => label)) {
    if (!places.has(label)) fail(`"${label}" is no kind of span here; choose from ${[...places.keys()].join(", ")}`);
    const clash = own.find(({ start }, i) => i > 0 && start < own[i - 1].end);
    if (clash) fail(`two "${label}" spans overlap at ${clash.start}; keep one`);
  }
  return checked;
}

function spanChoice(store: Store, item: number, { verdict, spans }: Answer): Choice {
  if (verdict === "unsure") return { verdict, label: null, spans: null };
  const { posting, proposed } = postingOf(store, item);
  const marked = verdict === "yes" ? proposed : checkSpans(store, spans, posting.text);
  return { verdict, label: null, spans: JSON.stringify(marked) };
}

function checkAnswer({ settings: { task } }: Store, answer: Answer): void {
  checkOptions(answer, ["question", "verdict", "label", "spans", "confidence"]);
  const { verdict, confidence } = answer;
  const allowed = VERDICTS.filter((own) => (task === "spans" ? own !== "no" && own !== "other" : own !== "spans"));
  if (!allowed.includes(verdict)) fail(`"${verdict}" is no answer about ${task}; choose from ${allowed.join(", ")}`);
  if (answer.label !== undefined && verdict !== "other") fail('a label goes with the verdict "other"; give that');
  if (answer.spans !== undefined && verdict !== "spans") fail('spans go with the verdict "spans"; give that');
  if (confidence !== undefined && ![1, 2, 3].includes(confidence))
    fail(`the confidence is ${confidence}; give 1, 2 or 3`);
}

/** Within a `write`. A late answer counts too, and a second one to the same question replaces the first. */
export function recordAnswer(store: Store, name: string, answer: Answer): void {
  const reviewer = reviewerOf(name);
  checkAnswer(store, answer);
  const { item, proposal } = parseQuestion(store, answer.question);
  const { verdict, label, spans } =
    store.settings.task === "spans" ? spanChoice(store, item.item, answer) : classChoice(store, proposal, answer);
  store.run(
    "INSERT OR REPLACE INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[item.item, proposal, reviewer, verdict, label, spans, answer.confidence ?? null],
    ...[item.proposal === proposal ? item.chance : null, item.tier, roundOf(store).number, new Date().toISOString()],
  );
  store.run("DELETE FROM leases WHERE item = ? AND reviewer = ?", item.item, reviewer);
  settle(store, item);
}

/** Takes back a reviewer's last answer, and makes its question their next. */
export function undoAnswer(store: Store, name: string): Question | null {
  const reviewer = reviewerOf(name);
  return store.write(() => {
    const sql = "SELECT * FROM answers WHERE reviewer = ? ORDER BY answer DESC LIMIT 1";
    const [last] = store.all<Vote & { answer: number; chance: number | null }>(sql, reviewer);
    if (!last) return null;
    store.run("DELETE FROM answers WHERE answer = ?", last.answer);
    store.run("DELETE FROM leases WHERE reviewer = ? AND NOT in_file", reviewer);
    const item = itemOf(store, last.item) as Item;
    const candidates: Candidate[] = JSON.parse(item.candidates);
    // A round since then may have dropped the class.
    const first = candidates.find(([place]) => place === last.proposal) ?? [last.proposal, last.chance ?? 0];
    const reopened = {
      ...item,
      candidates: JSON.stringify([first, ...candidates.filter((other) => other !== first)]),
      unseen: null,
    };
    settle(store, reopened);
    lease(store, item.item, reviewer, "screen");
    const question = questionOf(store, reopened, last.proposal);
    return last.spans ? { ...question, spans: JSON.parse(last.spans) } : question;
  });
}
