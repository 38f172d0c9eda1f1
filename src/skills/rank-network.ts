import { add, indices, multiply, op, scalar } from "../learn/graph.ts";
import { stack, type Table } from "../learn/matrix.ts";
import { compile } from "../learn/runtime.ts";
import { release, similarityGraph } from "../taxonomy/nearest.ts";

/** For each row of a table: the greatest similarity within each view's vectors, in a weighted sum over the views. */
export async function pooledSimilarity<View extends string>(
  table: Table,
  weights: Record<View, number>,
): Promise<(views: Record<View, Float32Array[]>) => Promise<Float32Array>> {
  const { output, constants } = similarityGraph(table);
  const names = Object.keys(weights) as View[];
  const parts = names.map((view) => {
    const greatest = op("ReduceMax", [op("Gather", [output, indices(view, 1)])], { axes: [0], keepdims: 0 });
    return multiply(greatest, scalar(weights[view]));
  });
  const network = await compile([parts.reduce(add)], { constants });
  return async (views) => {
    const queries = [...new Set(names.flatMap((view) => views[view]))];
    const feeds = names.map((view) => {
      const data = Int32Array.from(views[view], (vector) => queries.indexOf(vector));
      return [view, { rows: data.length, columns: 1, data }];
    });
    const [scores] = await network({ ...Object.fromEntries(feeds), queries: stack(queries) });
    await release(scores);
    return scores.data;
  };
}
