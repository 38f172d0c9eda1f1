import { shownClass } from "../corpus/label/types.ts";
import type { Kappas, LabelProgress, LabelSettings, LabelStatus } from "../corpus/label.ts";
import { count } from "./terminal.ts";

const STATE_NAMES = {
  accepted: "accepted by reviewers",
  auto: "accepted unseen",
  open: "to ask",
  disputed: "tied, for one more reviewer",
  waiting: "waiting for the next round",
  unclear: "that reviewers can't tell",
  exhausted: "with every proposal rejected",
} as const;

export const progressLine = ({ round, accepted, auto, postings, answers, done }: LabelProgress): string =>
  `round ${round}: ${count(accepted + auto)} of ${count(postings)} labelled, ${count(answers)} answers${done ? "; done" : ""}`;

const shown = (kappa: number | null): string => kappa?.toFixed(2) ?? "undefined";

const kappaLines = (subject: string, { items, fleiss, cohen }: Kappas): string[] => [
  "",
  `Agreement on ${subject} (${count(items)}): Fleiss' kappa ${shown(fleiss)}`,
  ...cohen.map(
    ({ reviewers, items, kappa }) => `  ${reviewers.join(" and ")} (${count(items)}): Cohen's kappa ${shown(kappa)}`,
  ),
];

const countLine = (number: number, text: string): string => `${count(number).padStart(8)} ${text}`;

export function statusLines(status: LabelStatus, { task }: LabelSettings): string[] {
  const { agreement } = status;
  const states = (Object.keys(STATE_NAMES) as (keyof typeof STATE_NAMES)[]).filter((state) => status[state] > 0);
  const lines = [
    progressLine(status),
    ...states.map((state) => countLine(status[state], STATE_NAMES[state])),
    ...status.reviewers.map(({ name, answers }) => countLine(answers, `answers by ${name}`)),
  ];
  if (agreement.items > 0) lines.push(...kappaLines(task === "spans" ? "tokens" : "classes", agreement));
  if (agreement.yesNo?.items) lines.push(...kappaLines("yes or no", agreement.yesNo));
  if (agreement.confused.length > 0) lines.push("", "Most disagreed on");
  return [
    ...lines,
    ...agreement.confused.map(({ classes, count }) => countLine(count, classes.map(shownClass).join(" / "))),
  ];
}
