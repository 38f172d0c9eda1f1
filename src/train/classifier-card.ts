import type { Blend } from "../learn/blend.ts";
import type { ClassifierData } from "./classifier-data.ts";
import type { Plan } from "./classifier-methods.ts";
import { RECIPE_OPTIONS, type Recipe, type RoundReport } from "./classifier-options.ts";
import type { Split } from "./classifier-rounds.ts";
import { markdownTable, percent } from "./tagger-card.ts";

type Run = {
  data: ClassifierData;
  options: Recipe;
  splits: Split[];
  whole?: Split;
  reports: RoundReport[];
  best: RoundReport;
  plans: Plan[];
  blend: Blend;
};

export function classifierCard({ data, options, splits, whole, reports, best, plans, blend }: Run): string {
  const given = {
    method: "blend",
    seed: 1,
    ...Object.fromEntries(
      RECIPE_OPTIONS.flatMap((option) => (options[option] === undefined ? [] : [[option, options[option]]])),
    ),
  };
  const settings = Object.entries(given).map(([option, value]) => `${option} ${value}`);
  const sources = [
    `${(whole ?? splits[0]).train.length} labelled postings`,
    data.named.length > 0 && `${data.named.length} names from a taxonomy`,
    best.round > 0 && `pseudo-labels for ${data.pool.size()} unlabelled postings`,
  ];
  const rounds = reports.map((report) => [
    `${report.round}${report === best ? " (kept)" : ""}`,
    String(report.taken),
    percent(report.accuracy),
    percent(report.macroF1),
  ]);
  return `# Classifier

Gives a posting one of ${data.classes.ids.length} classes, from its ${data.features.join(", ")}. It learnt from ${sources.filter(Boolean).join(" and ")}.
Its settings: ${settings.join("; ")}. Use it with \`metier extract FILE --model\` or \`metier rank FILE --model\` and this folder.
It holds no posting's text, but may hold single words of them.

The ${splits.flatMap(({ dev }) => dev).length} dev postings also chose the members, epoch and round, and calibrated the confidences, so these scores lean high.
${whole ? "They are those of models that left the dev postings out; this one then learnt from all. " : ""}\`metier evaluate\` on other postings gives fair ones.

${markdownTable([
  ["on dev data", "score"],
  ["accuracy", percent(best.accuracy)],
  ["macro F1", percent(best.macroF1)],
  ["weighted F1", percent(best.weightedF1)],
  ["calibration error", percent(best.calibrationError)],
])}
${markdownTable([["member", "weight"], ...plans.map(({ name }, i) => [name, blend.weights[i].toFixed(2)])])}
${reports.length > 1 ? markdownTable([["round", "pseudo-labels", "accuracy", "macro F1"], ...rounds]) : ""}`;
}
