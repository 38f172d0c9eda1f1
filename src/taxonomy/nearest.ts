import { concat, ELEMENT_TYPES, input, matmul, op, weight } from "../learn/graph.ts";
import { type Matrix, stack, transposed } from "../learn/matrix.ts";
import { compile } from "../learn/runtime.ts";

export type Neighbour = { row: number; similarity: number };

const QUERIES_A_RUN = 256;

/** Exact search for the row with the greatest dot product. */
export async function nearestRow(rows: Matrix): Promise<(queries: Float32Array[]) => Promise<Neighbour[]>> {
  if (rows.rows === 0) return async (queries) => queries.map(() => ({ row: -1, similarity: -1 }));
  const scores = matmul(input("queries", rows.columns), weight("rows", rows.columns, rows.rows));
  const best = op("Cast", [op("ArgMax", [scores], { axis: 1 })], { to: ELEMENT_TYPES.float32 });
  const network = await compile([concat(best, op("ReduceMax", [scores], { axes: [1] }))], {
    constants: { rows: transposed(rows) },
  });
  return async (queries) => {
    const found: Neighbour[] = [];
    for (let from = 0; from < queries.length; from += QUERIES_A_RUN) {
      const [{ data }] = await network({ queries: stack(queries.slice(from, from + QUERIES_A_RUN)) });
      for (let i = 0; i < data.length; i += 2) found.push({ row: data[i], similarity: data[i + 1] });
    }
    return found;
  };
}
