import type { Random } from "./random.ts";

/** Row-major numbers. */
export type Matrix<Data = Float32Array> = { rows: number; columns: number; data: Data };

/** A table of vectors: floats while it is trained, bytes with a scale for each row once it is stored. */
export type Table = Matrix<Float32Array | Int8Array> & { scales?: Float32Array };

/** Rows of a table that are added up, each with its weight. */
export type Bag = { ids: number[]; weights: number[] };

export const zeros = (rows: number, columns: number): Matrix => ({
  rows,
  columns,
  data: new Float32Array(rows * columns),
});

export function randomMatrix(rows: number, columns: number, deviation: number, random: Random): Matrix {
  const matrix = zeros(rows, columns);
  for (let i = 0; i < matrix.data.length; i++) matrix.data[i] = (2 * random() - 1) * Math.sqrt(3) * deviation;
  return matrix;
}

export const rowOf = ({ columns, data }: Matrix, row: number): Float32Array =>
  data.subarray(row * columns, (row + 1) * columns);

export const rowsOf = (matrix: Matrix): Float32Array[] =>
  Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));

export function stack(vectors: ArrayLike<number>[], columns: number = vectors[0].length): Matrix {
  const matrix = zeros(vectors.length, columns);
  for (let row = 0; row < vectors.length; row++) matrix.data.set(vectors[row], row * columns);
  return matrix;
}

export function transposed({ rows, columns, data }: Matrix): Matrix {
  const result = zeros(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result.data[column * rows + row] = data[row * columns + column];
  }
  return result;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function addScaled(target: Float32Array, vector: Float32Array, weight: number): void {
  for (let i = 0; i < target.length; i++) target[i] += weight * vector[i];
}

/** Scales a vector to length 1, in place. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}

export function softmax(scores: Float32Array, temperature = 1): Float32Array {
  let top = -Infinity;
  for (let i = 0; i < scores.length; i++) if (scores[i] > top) top = scores[i];
  const result = new Float32Array(scores.length);
  let sum = 0;
  for (let i = 0; i < scores.length; i++) {
    result[i] = Math.exp((scores[i] - top) / temperature);
    sum += result[i];
  }
  for (let i = 0; i < scores.length; i++) result[i] /= sum;
  return result;
}

export function argmax(scores: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[best]) best = i;
  return best;
}

export function sumBag(
  table: Table,
  { ids, weights }: Bag,
  sum: Float32Array = new Float32Array(table.columns),
): Float32Array {
  const { columns, data, scales } = table;
  // In a pass of their own, so that the reads of far-apart scales overlap.
  const factors = scales ? weights.map((weight, i) => weight * scales[ids[i]]) : weights;
  let i = 0;
  // Four rows a pass: most of the time goes into reading and writing the sum.
  for (; i + 4 <= ids.length; i += 4) {
    const [a, b, c, d] = [ids[i] * columns, ids[i + 1] * columns, ids[i + 2] * columns, ids[i + 3] * columns];
    const [p, q, r, s] = [factors[i], factors[i + 1], factors[i + 2], factors[i + 3]];
    for (let k = 0; k < columns; k++) sum[k] += p * data[a + k] + q * data[b + k] + r * data[c + k] + s * data[d + k];
  }
  for (; i < ids.length; i++) {
    const [offset, weight] = [ids[i] * columns, factors[i]];
    for (let k = 0; k < columns; k++) sum[k] += weight * data[offset + k];
  }
  return sum;
}

export function sumBags(table: Table, bags: Bag[]): Matrix {
  const sums = zeros(bags.length, table.columns);
  for (let row = 0; row < bags.length; row++) sumBag(table, bags[row], rowOf(sums, row));
  return sums;
}

/** A bag whose sum keeps its size however many rows it has, if they are unrelated. */
export const evenBag = (ids: number[]): Bag => ({ ids, weights: ids.map(() => ids.length ** -0.5) });

export function quantize(matrix: Matrix): Table {
  const { rows, columns } = matrix;
  const data = new Int8Array(rows * columns);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const vector = rowOf(matrix, row);
    scales[row] = vector.reduce((top, value) => Math.max(top, Math.abs(value)), 0) / 127;
    for (let i = 0; i < columns; i++) data[row * columns + i] = Math.round(vector[i] / (scales[row] || 1));
  }
  return { rows, columns, data, scales };
}

/** Always a copy. */
export function dequantize({ rows, columns, data, scales }: Table): Matrix {
  const floats = new Float32Array(data);
  for (let row = 0; scales && row < rows; row++) {
    for (let i = row * columns; i < (row + 1) * columns; i++) floats[i] *= scales[row];
  }
  return { rows, columns, data: floats };
}

/** For shipping: bytes in place of floats, but for single rows such as biases. */
export const compact = (matrices: Record<string, Matrix>): Record<string, Table> =>
  Object.fromEntries(
    Object.entries(matrices).map(([name, matrix]) => [name, matrix.rows > 1 ? quantize(matrix) : matrix]),
  );

/** As `zeros`, in memory that the next call takes back. Large fresh arrays set off full garbage collections. */
export function reusedZeros(): typeof zeros {
  let room = new Float32Array();
  return (rows, columns) => {
    if (room.length < rows * columns) room = new Float32Array(2 * rows * columns);
    return { rows, columns, data: room.subarray(0, rows * columns).fill(0) };
  };
}
