import { chanceOf } from "../learn/calibrate.ts";
import { add, dense, input, type Node, relu } from "../learn/graph.ts";
import { addScaled, dot, type Matrix, normalize, rowOf, zeros } from "../learn/matrix.ts";
import { compile, type Weights } from "../learn/runtime.ts";
import { unpackSparse } from "../learn/sparse.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { sumOf } from "../occupations/chances.ts";
import { topRows } from "../taxonomy/nearest.ts";
import { wordsOf } from "../text/doc.ts";
import { type Reading, VIEWS } from "./skillset-input.ts";
import { KINDS } from "./skillset-matches.ts";
import { createVoter } from "./skillset-neighbours.ts";

/** A label, by its place in the model's list, and the chance that it is among the posting's skills. */
export type Scored = { label: number; chance: number };

/** The labels that come into question for a posting, and a row of features for each. */
export type Candidates = { labels: number[]; features: Matrix };

/**
 * A label's tally: how many training postings had it, and then for each kind of match, how many showed it in that way
 * and how many of those had it.
 */
export const TALLY_COLUMNS = 1 + 2 * KINDS.length;
/** The first feature is the network's log odds, divided by this. All features are scaled to lie near 1. */
export const NETWORK_SCALE = 3;

const [FEATURES, HIDDEN] = [15 + 4 * VIEWS.length + 4 * KINDS.length, 32];
const [FROM_NETWORK, FROM_NEIGHBOURS, THEME] = [200, 100, 15];
/** The log odds of a label too rare for the network to have learnt it. */
const UNLEARNT = -10;
/** A label's own hit rate counts as much as that of all labels once it has shown this often. */
const PRIOR_WEIGHT = 2;
const NAMED = KINDS.indexOf("named");

export function blendNetwork(): Node {
  const x = input("features", FEATURES);
  const layer = relu(dense(relu(dense(x, "blend.first", HIDDEN)), "blend.second", HIDDEN));
  return add(dense(layer, "blend.output", 1, 0.1), dense(x, "blend.direct", 1, 0));
}

/** Gives the best of the candidates. */
export async function createBlender(
  weights: Weights,
): Promise<(candidates: Candidates, top: number) => Promise<Scored[]>> {
  const network = await compile([blendNetwork()], { constants: weights });
  return async ({ labels, features }, top) => {
    const [{ data }] = await network({ features });
    return topRows(data, top).map((i) => ({ label: labels[i], chance: chanceOf(data[i]) }));
  };
}

const logRatio = (a: number, b: number, slack: number): number => Math.log((a + slack) / (b + slack));

/** For each label and kind, the log odds that a posting which shows the label in that way has it. */
function priorsOf(tallies: Float32Array[]): number[][] {
  const total = (column: number): number => tallies.reduce((sum, tally) => sum + tally[column], 0);
  const usual = KINDS.map((_, kind) => total(2 + 2 * kind) / (total(1 + 2 * kind) || 1));
  return tallies.map((tally) =>
    usual.map((rate, kind) => {
      const hits = tally[2 + 2 * kind] + PRIOR_WEIGHT * rate;
      return logRatio(hits, tally[1 + 2 * kind] + PRIOR_WEIGHT - hits, 0.01);
    }),
  );
}

/** The network's best labels, those of similar training postings, and all that show in the posting. */
export function candidateFinder(
  names: string[],
  memory: Weights,
  vectors: Vectors,
): (reading: Reading, logOdds: Float32Array) => Candidates {
  const tallies = names.map((_, label) => rowOf(memory.tallies as Matrix, label));
  const priors = priorsOf(tallies);
  const ballots = unpackSparse("skills", memory);
  const voters = VIEWS.map((view) => createVoter(view, memory, ballots, 3 * names.length));
  const words = names.map(wordsOf);
  const nameVectors = words.map((list) => embed(vectors, list));
  const { columns } = vectors.table;

  return ({ byLabel, shareOf, vector, words: length, keys }, logOdds) => {
    const votes = VIEWS.map((view, i) => {
      const { shares, nearest } = voters[i](keys[view]);
      const [had, taken, passed] = [0, 1, 2].map((n) => shares.subarray(n * names.length, (n + 1) * names.length));
      return { had, taken, passed, nearest, literalness: logRatio(sumOf(taken), sumOf(passed), 0.1) };
    });
    const best = topRows(logOdds, FROM_NETWORK);
    const voted = votes.flatMap(({ had }) => topRows(had, FROM_NEIGHBOURS).filter((label) => had[label] > 0));
    // A label that only held-out postings have would tell the blend that whatever is unheard of is right.
    const labels = [...new Set([...best, ...byLabel.keys(), ...voted])].filter((label) => tallies[label][0] > 0);
    const [title, text, theme] = [vector.subarray(0, columns), vector.subarray(columns), new Float32Array(columns)];
    for (const label of best.slice(0, THEME)) addScaled(theme, nameVectors[label], 1);
    normalize(theme);
    // Lists have a usual length, so that a match counts for less where there are many.
    let crowd = 0;
    for (const [label, match] of byLabel) if (match.named) crowd += chanceOf(priors[label][NAMED]);

    const features = zeros(labels.length, FEATURES);
    labels.forEach((label, place) => {
      const [match, tally, name] = [byLabel.get(label), tallies[label], nameVectors[label]];
      const row = [
        Math.max(UNLEARNT, logOdds[label] ?? UNLEARNT) / NETWORK_SCALE,
        Number(label >= logOdds.length),
        Math.log(1 + Math.min(place, FROM_NETWORK)) / 2 - 2,
        logOdds[best[0]] / 2,
        logOdds[best[Math.min(THEME, best.length - 1)]] / 2,
        Math.log(1 + tally[0]) / 2 - 2,
        logRatio(tally[2 + 2 * NAMED], tally[0] - tally[2 + 2 * NAMED], 0.5) / 2,
        Math.log(words[label].length || 1),
        match?.first ?? 0,
        shareOf(label),
        dot(title, name) / 3,
        dot(text, name) / 3,
        3 * dot(theme, name),
        Math.log(1 + length) - 5,
        Math.log(1 + crowd) - 2,
      ];
      for (const { had, taken, passed, nearest, literalness } of votes) {
        const takenHere = match?.named ? logRatio(taken[label], passed[label], 0.03) / 2 : 0;
        row.push(Math.log(1 + 200 * had[label]) / 2, takenHere, 2 * nearest - 1, literalness);
      }
      KINDS.forEach((kind, i) => {
        if (match?.[kind]) row.push(1, Math.log(match[kind]), priors[label][i] / 2, Math.log(1 + tally[1 + 2 * i]) / 3);
        else row.push(0, 0, 0, 0);
      });
      rowOf(features, place).set(row);
    });
    return { labels, features };
  };
}
