import type { LabelProject } from "../../src/corpus/label.ts";

/** In percent: the postings that have a label, and the labels that are right. */
export type Yield = { labelled: number; right: number };

export function yieldOf(project: LabelProject, gold: Map<string, string>): Yield {
  const rows = [...project.rows()];
  const right = rows.filter(({ id, code }) => gold.get(id) === code);
  return { labelled: (100 * rows.length) / gold.size, right: (100 * right.length) / rows.length };
}

/** A reviewer who knows the gold says yes or no, until there are this many answers or the project is done. */
export async function review(project: LabelProject, gold: Map<string, string>, answers: number): Promise<void> {
  for (let now = project.progress(); now.answers < answers && !now.done; now = project.progress()) {
    if (now.roundDue) await project.nextRound();
    const question = project.next("simulated");
    if (!question) return;
    const isRight = gold.get(question.posting.id) === question.proposal?.id;
    project.answer("simulated", { question: question.id, verdict: isRight ? "yes" : "no" });
  }
}
