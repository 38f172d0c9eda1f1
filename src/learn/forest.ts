import { argmax, type Matrix } from "./matrix.ts";
import { pick, type Random, seeded } from "./random.ts";
import type { Weights } from "./runtime.ts";
import { addSparse, columnsOf, type Sparse } from "./sparse.ts";
import type { Problem, RowScorer } from "./svm.ts";

export type ForestOptions = { trees: number; onProgress?: (fraction: number) => void };

/** `counts`: each row's weight in the bootstrap sample. `totals`: each class's in the node. `moved` is room to work in. */
type Sample = { targets: number[] } & Record<"counts" | "totals" | "moved", Float64Array>;
/** A node's rows, their weight, and the sum of the squares of its classes' weights. */
type Tally = { rows: number; weight: number; squares: number };
type Entry = { row: number; value: number };
/** `apart` are the rows on the side of the threshold that zero is not on. */
type Split = { column: number; threshold: number; purity: number; apart: Entry[] };

/** A node is its column, its threshold and its first child. A leaf has the column -1, and its class in place of a child. */
const NODE = 3;
const REDRAWS = 30;

/** The best threshold in one column, by Gini impurity. Only entries that are not zero are walked, from each end inwards. */
function bestSplit(
  column: number,
  entries: Entry[],
  whole: Tally,
  { targets, counts, totals, moved }: Sample,
): Split | undefined {
  let best: (Omit<Split, "apart"> & { side: Entry[]; length: number }) | undefined;
  entries.sort((a, b) => a.value - b.value);
  for (const side of [entries.filter(({ value }) => value < 0), entries.filter(({ value }) => value > 0).reverse()]) {
    let [weight, squares, restSquares] = [0, 0, whole.squares];
    for (let i = 0; i < side.length && i + 1 < whole.rows; i++) {
      const { row, value } = side[i];
      const [target, count] = [targets[row], counts[row]];
      squares += count * (2 * moved[target] + count);
      restSquares -= count * (2 * (totals[target] - moved[target]) - count);
      moved[target] += count;
      weight += count;
      const next = side[i + 1]?.value ?? 0;
      const purity = squares / weight + restSquares / (whole.weight - weight);
      if (next !== value && !(best && best.purity >= purity))
        best = { column, threshold: (value + next) / 2, purity, side, length: i + 1 };
    }
    for (const { row } of side) moved[targets[row]] = 0;
  }
  return best && { ...best, apart: best.side.slice(0, best.length) };
}

/** Grows a tree on a bootstrap sample until its leaves are pure. */
function growTree({ rows, targets, classes, weights }: Problem, columns: Sparse[], random: Random): Matrix {
  const counts = new Float64Array(rows.length);
  for (const _ of rows) {
    const row = Math.floor(random() * rows.length);
    counts[row] += weights[row];
  }
  const [totals, moved] = [new Float64Array(classes), new Float64Array(classes)];
  const sample = { targets, counts, totals, moved };
  const nodeOf = new Int32Array(rows.length).fill(-1);
  const drawnAt = new Int32Array(columns.length).fill(-1);

  /** The members' entries in the drawn columns, found along the rows or the columns, whichever are shorter. */
  function entriesIn(drawn: number[], members: number[], node: number): Map<number, Entry[]> {
    const found = new Map<number, Entry[]>();
    const note = (column: number, row: number, value: number) =>
      found.get(column)?.push({ row, value }) ?? found.set(column, [{ row, value }]);
    const alongColumns = drawn.reduce((sum, column) => sum + columns[column].ids.length, 0);
    if (alongColumns < members.length * rows[members[0]].ids.length) {
      for (const column of new Set(drawn)) {
        const { ids, values } = columns[column];
        for (let i = 0; i < ids.length; i++) if (nodeOf[ids[i]] === node) note(column, ids[i], values[i]);
      }
      return found;
    }
    for (const column of drawn) drawnAt[column] = node;
    for (const row of members) {
      const { ids, values } = rows[row];
      for (let i = 0; i < ids.length; i++) if (drawnAt[ids[i]] === node) note(ids[i], row, values[i]);
    }
    return found;
  }

  const nodes: number[] = Array(NODE).fill(0);
  const open = [{ node: 0, members: [...rows.keys()].filter((row) => counts[row] > 0) }];
  for (let next = open.pop(); next; next = open.pop()) {
    const { node, members } = next;
    const whole = { rows: members.length, weight: 0, squares: 0 };
    totals.fill(0);
    for (const row of members) {
      whole.weight += counts[row];
      whole.squares += counts[row] * (2 * totals[targets[row]] + counts[row]);
      totals[targets[row]] += counts[row];
      nodeOf[row] = node;
    }
    const isPure = members.every((row) => targets[row] === targets[members[0]]);
    let best: Split | undefined;
    for (let draw = 0; !isPure && !best && draw < REDRAWS; draw++) {
      const drawn: number[] = [];
      while (draw === 0 && drawn.length ** 2 < columns.length) drawn.push(Math.floor(random() * columns.length));
      // Where all the drawn columns are constant, one that a member has is tried.
      const { ids } = rows[pick(members, random)];
      if (draw > 0 && ids.length > 0) drawn.push(ids[Math.floor(random() * ids.length)]);
      for (const [column, entries] of entriesIn(drawn, members, node)) {
        const split = bestSplit(column, entries, whole, sample);
        if (split && !(best && best.purity >= split.purity)) best = split;
      }
    }
    const child = nodes.length / NODE;
    const fields = best ? [best.column, best.threshold, child] : [-1, 0, argmax(totals)];
    for (const [i, field] of fields.entries()) nodes[NODE * node + i] = field;
    if (!best) continue;
    nodes.length += 2 * NODE;
    for (const { row } of best.apart) nodeOf[row] = child;
    const sides = [members.filter((row) => nodeOf[row] === node), best.apart.map(({ row }) => row)];
    if (best.threshold < 0) sides.reverse();
    open.push({ node: child, members: sides[0] }, { node: child + 1, members: sides[1] });
  }
  return { rows: nodes.length / NODE, columns: NODE, data: new Float32Array(nodes) };
}

/** Breiman's random forest: each split chooses among the square root of the columns. */
export function fitForest(problem: Problem, { trees, onProgress }: ForestOptions, seed: number): Weights {
  const [columns, random] = [columnsOf(problem.rows, problem.columns), seeded(seed)];
  const weights: Weights = {};
  for (let tree = 0; tree < trees; tree++) {
    weights[`tree${tree}`] = growTree(problem, columns, random);
    onProgress?.((tree + 1) / trees);
  }
  return weights;
}

/** The logarithm of each class's votes, plus a half so that none is ruled out. */
export function forestScorer(weights: Weights, columns: number, classes: number): RowScorer {
  const trees = Object.entries(weights).flatMap(([name, { data }]) => (name.startsWith("tree") ? [data] : []));
  const values = new Float32Array(columns);
  return (row) => {
    const votes = new Float32Array(classes);
    addSparse(values, row, 1);
    for (const nodes of trees) {
      let at = 0;
      while (nodes[at] >= 0) at = NODE * (nodes[at + 2] + Number(values[nodes[at]] > nodes[at + 1]));
      votes[nodes[at + 2]]++;
    }
    for (const id of row.ids) values[id] = 0;
    return votes.map((count) => Math.log(count + 0.5));
  };
}
