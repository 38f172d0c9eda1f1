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
  mean,
  sum,
} from "./evaluate-measures.ts";
import { f1 } from "./span-scores.ts";

/** Neither list repeats a name. */
export type RankAnswer = { gold: string[]; ranking: { name: string; score?: number }[] };

export type SetDetails = { classes: ClassResult[]; missed: Frequent[]; extra: Frequent[] };
export type ClassDetails = { classes: ClassResult[]; confusions: Confusion[] };

const [CUTS, SHORT_CUTS, HIT_CUTS] = [
  [5, 10, 30, 50, 100],
  [5, 10],
  [1, 5, 10],
];
/** Further down, nearly every score is near 0 and rightly so, which would flatter the calibration. */
const CALIBRATED_RANKS = 10;
const NO_ANSWER = "(none)";

/** From 1. */
const ranksOf = ({ gold, ranking }: RankAnswer): number[] =>
  ranking.flatMap(({ name }, i) => (gold.includes(name) ? [i + 1] : []));
const within = (ranks: number[], cut: number): number[] => ranks.filter((rank) => rank <= cut);
const gain = (ranks: number[]): number => sum(ranks, (rank) => 1 / Math.log2(rank + 1));
const reciprocal = (ranks: number[]): number => 1 / (ranks[0] ?? Infinity);
const atCuts = (name: string, cuts: number[], value: (cut: number) => number): [string, number][] =>
  cuts.map((cut) => [`${name}@${cut}`, value(cut)]);

/** The mean of each row's own figures, and the calibration of its first `depth` scores. Rows without gold don't count. */
function meanFigures(
  answers: RankAnswer[],
  depth: number,
  own: (ranks: number[], wanted: number) => [string, number][],
): Figures {
  const names = own([], 1).map(([name]) => name);
  const sumsOf = columnSums(answers, names.length, (answer) =>
    own(ranksOf(answer), answer.gold.length).map(([, value], i): [number, number] => [i, value]),
  );
  const hasGold = Uint8Array.from(answers, ({ gold }) => Number(gold.length > 0));
  const calibration = calibrationFigure(
    answers.map(({ gold, ranking }) =>
      ranking.slice(0, depth).map(({ name, score }) => ({ chance: score as number, right: gold.includes(name) })),
    ),
  );
  return (all) => {
    const rows = all.filter((row) => hasGold[row]);
    const sums = sumsOf(rows);
    const means = names.map((name, i) => [name, sums[i] / rows.length]);
    return { ...Object.fromEntries(means), ...calibration(rows) };
  };
}

/** For skills, of which a row has many. As in Bhola and Vermeer, nDCG's ideal gain is not cut at k. */
export function measureSets(answers: RankAnswer[]): { figures: Figures; details: SetDetails } {
  const figures = meanFigures(answers, CALIBRATED_RANKS, (ranks, wanted) => {
    const ideal = gain(Array.from({ length: wanted }, (_, i) => i + 1));
    return [
      ...atCuts("recall", CUTS, (cut) => within(ranks, cut).length / wanted),
      ...atCuts("ndcg", CUTS, (cut) => gain(within(ranks, cut)) / ideal),
      ...atCuts("rp", SHORT_CUTS, (cut) => within(ranks, cut).length / Math.min(cut, wanted)),
      ["mrr", reciprocal(ranks)],
    ];
  });
  const table = new Map<string, Counts>();
  const [missed, extra]: string[][] = [[], []];
  for (const { gold, ranking } of answers) {
    // A ranking has no cut-off of its own, so as many count as found as the row has skills.
    const found = ranking.slice(0, gold.length).map(({ name }) => name);
    for (const name of gold) {
      countIn(table, name).gold++;
      if (found.includes(name)) countIn(table, name).right++;
      else missed.push(name);
    }
    for (const name of found) {
      countIn(table, name).found++;
      if (!gold.includes(name)) extra.push(name);
    }
  }
  return { figures, details: { classes: classResults(table), missed: commonest(missed), extra: commonest(extra) } };
}

/** For one class a row. Where several are acceptable, the row belongs to the first, and any of them is right. */
export function measureClasses(answers: RankAnswer[]): { figures: Figures; details: ClassDetails } {
  const ranked = meanFigures(answers, 1, (ranks) => [
    ...atCuts("hit", HIT_CUTS, (cut) => Number(within(ranks, cut).length > 0)),
    ["mrr", reciprocal(ranks)],
  ]);
  const pairs = answers.map(({ gold, ranking: [best] }): [string, string | undefined][] =>
    gold.length === 0 ? [] : [[gold[0], best && gold.includes(best.name) ? gold[0] : best?.name]],
  );
  function tally(chosen: [string, string | undefined][]): Map<string, Counts> {
    const table = new Map<string, Counts>();
    for (const [gold, found] of chosen) {
      countIn(table, gold).gold++;
      if (found !== undefined) countIn(table, found).found++;
      if (found === gold) countIn(table, gold).right++;
    }
    return table;
  }
  const table = tally(pairs.flat());
  const countsOf = labelCounts(pairs.map(tally), [...table.keys()]);
  const figures: Figures = (rows) => {
    const classes = countsOf(rows).filter(({ gold }) => gold > 0);
    const total = sum(classes, ({ gold }) => gold);
    const scoreOf = ({ gold, found, right }: Counts): number => f1(right, gold + found);
    return {
      accuracy: sum(classes, ({ right }) => right) / total,
      macro_f1: mean(classes, scoreOf),
      weighted_f1: sum(classes, (counts) => counts.gold * scoreOf(counts)) / total,
      "macro_hit@1": mean(classes, ({ right, gold }) => right / gold),
      ...ranked(rows),
    };
  };
  const wrong = pairs.flat().filter(([gold, found]) => gold !== found);
  const confusions = commonestConfusions(wrong.map(([gold, found]) => [gold, found ?? NO_ANSWER]));
  return { figures, details: { classes: classResults(table), confusions } };
}
