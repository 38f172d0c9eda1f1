import type { Matrix } from "./matrix.ts";
import type { Weights } from "./runtime.ts";

/** The entries of a row that are not zero. */
export type Sparse = { ids: Int32Array; values: Float32Array };

export const sparse = (ids: ArrayLike<number>, values: ArrayLike<number>): Sparse => ({
  ids: new Int32Array(ids),
  values: new Float32Array(values),
});

export const squaredLength = ({ values }: Sparse): number => values.reduce((sum, value) => sum + value * value, 0);

export function sparseDot({ ids, values }: Sparse, vector: Float32Array): number {
  // Two sums, so that an addition need not wait for the one before.
  let [even, odd, i] = [0, 0, 0];
  for (; i + 1 < ids.length; i += 2) {
    even += values[i] * vector[ids[i]];
    odd += values[i + 1] * vector[ids[i + 1]];
  }
  return even + odd + (i < ids.length ? values[i] * vector[ids[i]] : 0);
}

export function addSparse(target: Float32Array, { ids, values }: Sparse, weight: number): void {
  for (let i = 0; i < ids.length; i++) target[ids[i]] += weight * values[i];
}

/** A row times a matrix that is given by its rows. */
export function sparseProduct({ ids, values }: Sparse, rows: Sparse[], columns: number): Float32Array {
  const product = new Float32Array(columns);
  for (let i = 0; i < ids.length; i++) addSparse(product, rows[ids[i]], values[i]);
  return product;
}

/** The entries that are greater in size than `least`. */
export function pruned(vector: Float32Array, least = 0): Sparse {
  const ids: number[] = [];
  for (let i = 0; i < vector.length; i++) if (Math.abs(vector[i]) > least) ids.push(i);
  return sparse(
    ids,
    ids.map((id) => vector[id]),
  );
}

function cut(ids: Int32Array, values: Float32Array, lengths: ArrayLike<number>): Sparse[] {
  let end = 0;
  return Array.from(lengths, (length) => {
    end += length;
    return { ids: ids.subarray(end - length, end), values: values.subarray(end - length, end) };
  });
}

export function columnsOf(rows: Sparse[], columns: number): Sparse[] {
  const filled = new Int32Array(columns);
  for (const { ids } of rows) for (const id of ids) filled[id]++;
  const size = filled.reduce((sum, length) => sum + length, 0);
  const result = cut(new Int32Array(size), new Float32Array(size), filled);
  filled.fill(0);
  rows.forEach(({ ids, values }, row) => {
    for (let i = 0; i < ids.length; i++) {
      const column = result[ids[i]];
      column.ids[filled[ids[i]]] = row;
      column.values[filled[ids[i]]++] = values[i];
    }
  });
  return result;
}

/** A list of numbers as a model stores it. Whole numbers are exact up to 16 million. */
export const asRow = (values: ArrayLike<number>): Matrix => ({
  rows: 1,
  columns: values.length,
  data: new Float32Array(values),
});

export function packSparse(name: string, rows: Sparse[]): Weights {
  const lengths = rows.map(({ ids }) => ids.length);
  const columns = lengths.reduce((sum, length) => sum + length, 0);
  const data = new Float32Array(2 * columns);
  let at = 0;
  for (const { ids, values } of rows) {
    data.set(ids, at);
    data.set(values, columns + at);
    at += ids.length;
  }
  return { [name]: { rows: 2, columns, data }, [`${name}.lengths`]: asRow(lengths) };
}

export function unpackSparse(name: string, weights: Weights): Sparse[] {
  const { columns, data } = weights[name] as Matrix;
  return cut(new Int32Array(data.subarray(0, columns)), data.subarray(columns), weights[`${name}.lengths`].data);
}
