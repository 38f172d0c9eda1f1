import { batched } from "../learn/batched.ts";
import { add, input, integers, multiply, type Node, op, scalar, weight } from "../learn/graph.ts";
import { rowOf, stack, type Table } from "../learn/matrix.ts";
import { compile, type Weights } from "../learn/runtime.ts";

export type Neighbour = { row: number; similarity: number };

export type Scan = (
  queries: Float32Array[],
  take: (similarities: Float32Array, query: number) => void,
) => Promise<void>;

/** For each query, up to `count` rows whose similarity reaches `least`, the nearest first. */
export type Search = (queries: Float32Array[], count: number, least?: number) => Promise<Neighbour[][]>;

/** Element types, as onnx.proto numbers them. */
const [FLOAT, UINT8, INT8] = [1, 2, 3];
/** Queries get seven bits: with eight, sums of two products overflow on CPUs without VNNI. */
const QUERY_PEAK = 63;
const BLOCKS_A_ROW = 3;
const SCORES_A_RUN = 2 ** 18;
const SCORES_BETWEEN_PAUSES = 2 ** 23;

const cast = (x: Node, to: number): Node => op("Cast", [x], { to });

/**
 * The dot products of the input `queries` with every row of a quantised table, and the constants that they need.
 * Whole numbers are twice as fast as floats here, and exact in any batch.
 */
function similarityGraph({ rows, columns, data, scales }: Table): { output: Node; constants: Weights } {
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

function blockPeaks(scores: Float32Array, size: number): Float32Array {
  const peaks = new Float32Array(Math.ceil(scores.length / size));
  for (let block = 0; block < peaks.length; block++) {
    let peak = -Infinity;
    const end = Math.min(scores.length, (block + 1) * size);
    for (let row = block * size; row < end; row++) if (scores[row] > peak) peak = scores[row];
    peaks[block] = peak;
  }
  return peaks;
}

/** The places of the greatest scores above `least`, from the top down; the earlier of equal ones first. */
export function topRows(scores: Float32Array, count: number, least = -Infinity): number[] {
  // At least `count` scores reach the `count`th highest of the blocks' peaks, so the lower blocks need no second look.
  const size = Math.ceil(scores.length / (BLOCKS_A_ROW * count)) || 1;
  const peaks = blockPeaks(scores, size);
  const floor = peaks.slice().sort().at(-count) ?? -Infinity;
  const rows: number[] = [];
  for (let block = 0; block < peaks.length; block++) {
    if (peaks[block] < floor || peaks[block] <= least) continue;
    const end = Math.min(scores.length, (block + 1) * size);
    for (let row = block * size; row < end; row++) if (scores[row] >= floor && scores[row] > least) rows.push(row);
  }
  return rows.sort((a, b) => scores[b] - scores[a]).slice(0, count);
}

/** Compares every query with every row of a quantised table, and hands over each query's similarities in turn. */
export async function createScan(table: Table): Promise<Scan> {
  const { output, constants } = similarityGraph(table);
  const network = await compile([output], { constants });
  const size = Math.ceil(SCORES_A_RUN / table.rows);
  let unfreed = 0;
  return async (queries, take) => {
    for (let from = 0; from < queries.length; from += size) {
      const [scores] = await network({ queries: stack(queries.slice(from, from + size)) });
      for (let query = 0; query < scores.rows; query++) take(rowOf(scores, query), from + query);
      unfreed += scores.data.length;
      if (unfreed < SCORES_BETWEEN_PAUSES) continue;
      // The runtime's outputs are freed only when the event loop turns.
      unfreed = 0;
      await new Promise(setImmediate);
    }
  };
}

/** The runtime picks the best rows: handing all similarities over would keep the garbage collector busy. */
async function createPicker(table: Table, count: number): Promise<(queries: Float32Array[]) => Promise<Neighbour[][]>> {
  const { output, constants } = similarityGraph(table);
  const places = op("TopK", [output, integers(count)]);
  const network = await compile([cast(places, FLOAT), op("GatherElements", [output, places], { axis: 1 })], {
    constants,
  });
  const size = Math.ceil(SCORES_A_RUN / table.rows);
  return batched(async (requests: Float32Array[][]) => {
    const [queries, found]: [Float32Array[], Neighbour[][]] = [requests.flat(), []];
    for (let from = 0; from < queries.length; from += size) {
      const [rows, similarities] = await network({ queries: stack(queries.slice(from, from + size)) });
      for (let at = 0; at < rows.data.length; at++) {
        if (at % count === 0) found.push([]);
        found[found.length - 1].push({ row: rows.data[at], similarity: similarities.data[at] });
      }
    }
    let taken = 0;
    return requests.map(({ length }) => {
      taken += length;
      return found.slice(taken - length, taken);
    });
  });
}

export async function createSearch(table: Table): Promise<Search> {
  const pickers = new Map<number, ReturnType<typeof createPicker>>();
  return async (queries, wanted, least = -Infinity) => {
    const count = Math.min(wanted, table.rows);
    if (queries.length === 0 || count === 0) return queries.map(() => []);
    const picker = pickers.get(count) ?? createPicker(table, count);
    pickers.set(count, picker);
    return (await (await picker)(queries)).map((near) => near.filter(({ similarity }) => similarity > least));
  };
}
