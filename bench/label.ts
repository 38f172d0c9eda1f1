import { join } from "node:path";
import { createLabelProject, type LabelProject } from "../src/corpus/label.ts";
import { readRows } from "../src/files/read.ts";
import type { ConceptInput } from "../src/index.ts";
import { type Benchmark, dataFile, type Figure, jsonLines, type Setup } from "./harness.ts";
import { review, type Yield, yieldOf } from "./support/reviewer.ts";

type Coded = { id: string; title: string; text: string; code: string };

/** Answers per posting. */
const BUDGETS = [1, 1.5, 2, 3];
/** Tried in turn, until no more than `ERRORS` of all labels are expected to be wrong. */
const [PRECISIONS, ERRORS] = [[0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.99], 0.04];

const shown = ({ labelled, right }: Yield): string => `${labelled.toFixed(1)} labelled, ${right.toFixed(1)} right`;

/** Chooses by the project's own estimate, without the gold. */
function withUnseen(project: LabelProject, gold: Map<string, string>): Yield {
  const { accepted } = project.progress();
  const precision = PRECISIONS.find((precision) => {
    const offer = project.autoAccept({ precision, dryRun: true });
    return offer.postings * (1 - (offer.precision ?? 1)) <= ERRORS * (accepted + offer.postings);
  });
  if (precision) project.autoAccept({ precision });
  const result = yieldOf(project, gold);
  project.reopen();
  return result;
}

async function figuresOf(setup: Setup, set: string): Promise<Figure[]> {
  const split = (name: string) => jsonLines<Coded>(dataFile(setup, `codes/${set}`, name));
  // The loop's settings were chosen on the other half of the train split.
  const postings = [...split("train").filter((_, i) => i % 2 === 1), ...split("dev")];
  const gold = new Map(postings.map(({ id, code }) => [id, code]));
  const concepts: ConceptInput[] = [];
  const classes = readRows(join(setup.data, "codes", set, "classes.csv.gz"), { isHeader: (name) => name === "label" });
  for await (const { values } of classes) concepts.push(values as ConceptInput);
  async function trial(method: "active" | "xu"): Promise<{ reviewed: string; unseen?: string }[]> {
    const options = { taxonomy: { name: set, concepts }, method };
    const project = await createLabelProject(join(setup.scratch, `${set}-${method}.db`), postings, options);
    const results = [];
    for (const budget of BUDGETS) {
      await review(project, gold, budget * gold.size);
      const { done, answers } = project.progress();
      const reviewed = shown(yieldOf(project, gold)) + (done ? `, done after ${(answers / gold.size).toFixed(2)}` : "");
      results.push({ reviewed, unseen: method === "active" ? shown(withUnseen(project, gold)) : undefined });
    }
    project.close();
    return results;
  }
  const [plain, ours] = [await trial("xu"), await trial("active")];
  return BUDGETS.flatMap((budget, i) => {
    const measure = `${set}, ${gold.size} postings, % after ${budget} answers a posting`;
    return [
      { measure, metier: ours[i].reviewed, peer: `Xu's loop ${plain[i].reviewed}` },
      { measure: `${measure}, with the surest accepted unseen`, metier: `${ours[i].unseen}` },
    ];
  });
}

const benchmark: Benchmark = async (setup) => [
  ...(await figuresOf(setup, "ssoc-en")),
  ...(await figuresOf(setup, "51job-zh")),
];

export default benchmark;
