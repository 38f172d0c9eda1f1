import { add, input, multiply, type Node, op, scalar, weight } from "../learn/graph.ts";
import { type Matrix, rowOf, stack, type Table } from "../learn/matrix.ts";
import { compile, type Weights } from "../learn/runtime.ts";

export type Neighbour = { row: number; similarity: number };

/** For each query, up to `count` rows whose similarity reaches `least`, the nearest first. */
export type Search = (queries: Float32Array[], count: number, least?: number) => Promise<Neighbour[][]>;

/** Element types, as onnx.proto numbers them. */
const [FLOAT, UINT8, INT8] = [1, 2, 3];
/** Queries get seven bits: with eight, sums of two products overflow on CPUs without VNNI. */
const QUERY_PEAK = 63;
const SCORES_A_RUN = 2 ** 19;
const SCORES_BETWEEN_PAUSES = 2 ** 23;

const cast = (x: Node, to: number): Node => op("Cast", [x], { to });

/**
 * The dot products of the input `queries` with every row of a quantised table, and the constants that they need.
 * Whole numbers are twice as fast as floats here, and exact in any batch.
 */
export function similarityGraph({ rows, columns, data, scales }: Table): { output: Node; constants: Weights } {
  const queries = input("queries", columns);
  const peaks = add(op("ReduceMax", [op("Abs", [queries])], { axes: [1] }), scalar(1e-9));
  const steps = op("Div", [peaks, scalar(QUERY_PEAK)]);
  const zero = scalar(QUERY_PEAK + 1);
  const products = op("MatMulInteger", [
    cast(add(op("Round", [op("Div", [queries, steps])]), zero), UINT8),
    op("Transpose", [cast(weight("rows", rows, columns), INT8)]),
    cast(zero, UINT8),
  ]);
  return {
    output: multiply(multiply(cast(products, FLOAT), weight("scales", 1, rows)), steps),
    constants: { rows: { rows, columns, data }, scales: { rows: 1, columns: rows, data: scales as Float32Array } },
  };
}

/** The places of the greatest scores, from the top down; the earlier of equal ones first. */
export function topRows(scores: Float32Array, count: number, least = -Infinity): number[] {
  let rows: number[] = [];
  let floor = least;
  const best = (): number[] => rows.sort((a, b) => scores[b] - scores[a] || a - b).slice(0, count);
  for (let row = 0; row < scores.length; row++) {
    if (scores[row] <= floor || rows.push(row) < 2 * count) continue;
    rows = best();
    floor = scores[rows[count - 1]];
  }
  return best();
}

let unfreed = 0;

/** The runtime's outputs are freed only when the event loop turns. */
export async function release({ data }: Matrix): Promise<void> {
  unfreed += data.length;
  if (unfreed < SCORES_BETWEEN_PAUSES) return;
  unfreed = 0;
  await new Promise(setImmediate);
}

/** Compares every query with every row of a quantised table. */
export async function createSearch(table: Table): Promise<Search> {
  const { output, constants } = similarityGraph(table);
  const network = await compile([output], { constants });
  const size = Math.ceil(SCORES_A_RUN / table.rows);
  return async (queries, count, least) => {
    const found: Neighbour[][] = [];
    for (let from = 0; from < queries.length; from += size) {
      const [scores] = await network({ queries: stack(queries.slice(from, from + size)) });
      for (let query = 0; query < scores.rows; query++) {
        const similarities = rowOf(scores, query);
        found.push(topRows(similarities, count, least).map((row) => ({ row, similarity: similarities[row] })));
      }
      await release(scores);
    }
    return found;
  };
}
