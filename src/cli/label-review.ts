import { createInterface } from "node:readline";
import { answerReader } from "../corpus/label/handouts.ts";
import { badAnswer } from "../corpus/label/questions.ts";
import { shownClass } from "../corpus/label/types.ts";
import type { Answer, LabelProject, LabelSpan, Question } from "../corpus/label.ts";
import { MetierError } from "../errors.ts";
import { progressLine } from "./label-status.ts";
import { printable, say } from "./terminal.ts";

const KEYS = {
  classes: "y yes, n no, ? can't tell, a class's id or label, /words to find a class",
  spans: "y they are right, ? can't tell, -NUMBER drops a span, +KIND WORDS marks words",
};
const SHARED_KEYS = '"y 2" adds a confidence from 1 to 3; t whole text, u undo, q quit';
const [EXCERPT, FOUND] = [700, 15];

const print = (...lines: string[]): void => console.log(lines.map(printable).join("\n"));

function show({ posting: { title, text }, proposal, alternatives, spans }: Question, isWhole = false): void {
  const excerpt = isWhole || !proposal || text.length <= EXCERPT ? text : `${text.slice(0, EXCERPT)}…`;
  print("", `# ${title}`, ...excerpt.split("\n"), "");
  if (!proposal)
    print(
      ...spans.map(({ start, end, label }, i) => `${i + 1}. ${label}: ${text.slice(start, end)}`),
      "Are these the spans?",
    );
  else
    print(
      ...alternatives.slice(0, 3).map((other) => `  (or ${shownClass(other)})`),
      `Is this ${shownClass(proposal)}?`,
    );
}

/** The spans after `-NUMBER`, or after `+KIND WORDS`, which marks the first place where that kind isn't yet. */
function edited({ classes }: LabelProject, { posting: { text }, spans }: Question, typed: string): LabelSpan[] {
  const rest = typed.slice(1).trim();
  if (typed.startsWith("-")) {
    if (!spans[Number(rest) - 1]) throw badAnswer(`there is no span ${rest}; give its number`);
    return spans.toSpliced(Number(rest) - 1, 1);
  }
  const label = classes.find(({ id }) => rest.startsWith(`${id} `))?.id;
  if (!label) throw badAnswer(`give a kind and words; the kinds are ${classes.map(({ id }) => id).join(", ")}`);
  const words = rest.slice(label.length).trim();
  for (let start = text.indexOf(words); start >= 0; start = text.indexOf(words, start + 1)) {
    const end = start + words.length;
    const isFree = !spans.some((span) => span.label === label && span.start < end && start < span.end);
    if (isFree) return [...spans, { start, end, label }].sort((a, b) => a.start - b.start);
  }
  throw badAnswer(`"${words}" is not in the text, or is marked already; copy the words as they stand`);
}

function typedAnswer(project: LabelProject, question: Question, typed: string): Answer {
  // A class such as "Tier 2" ends in a digit of its own.
  const isClass = project.classes.some(({ id, label }) =>
    [id, label].some((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  const [, choice = typed, digit] = (!isClass && /^(.+?)\s+([123])$/.exec(typed)) || [];
  const answer = {
    question: question.id,
    ...answerReader(project.classes)(choice),
    confidence: Number(digit) || undefined,
  };
  return !question.proposal && answer.verdict === "yes"
    ? { ...answer, verdict: "spans", spans: question.spans }
    : answer;
}

async function nextQuestion(project: LabelProject, reviewer: string): Promise<Question | null> {
  if (project.progress().roundDue) {
    say(`learning from the answers; ${progressLine(project.progress())}`);
    await project.nextRound();
  }
  return project.next(reviewer);
}

/** Acts on one line, and gives the question that stands after it. */
async function respond(
  project: LabelProject,
  reviewer: string,
  question: Question,
  typed: string,
): Promise<Question | null> {
  if (typed === "u") return project.undo(reviewer) ?? question;
  if (typed === "" || typed === "t") show(question, typed === "t");
  else if (typed.startsWith("/")) {
    const words = typed.slice(1).toLowerCase();
    const found = project.classes.map(shownClass).filter((name) => name.toLowerCase().includes(words));
    print(...(found.length > 0 ? found.slice(0, FOUND) : ["no class has these words"]));
  } else if (!question.proposal && /^[+-]/.test(typed)) return { ...question, spans: edited(project, question, typed) };
  else {
    project.answer(reviewer, typedAnswer(project, question, typed));
    return nextQuestion(project, reviewer);
  }
  return question;
}

/** Asks on standard output, and reads one answer a line until the input or the questions end. */
export async function review(project: LabelProject, reviewer: string): Promise<void> {
  let question = await nextQuestion(project, reviewer);
  if (question) {
    say(`${KEYS[project.settings.task]}; ${SHARED_KEYS}`);
    show(question);
    const lines = createInterface({ input: process.stdin });
    for await (const line of lines) {
      if (line.trim() === "q") break;
      const before: Question = question;
      try {
        question = await respond(project, reviewer, before, line.trim());
      } catch (error) {
        if (!(error instanceof MetierError) || error.code !== "BAD_ANSWER") throw error;
        say(error.message);
      }
      if (!question) break;
      if (question !== before) show(question);
    }
    lines.close();
  }
  project.release(reviewer);
  const progress = project.progress();
  say(`${progressLine(progress)}${question || progress.done ? "" : "; the questions left are for other reviewers"}`);
}
