import { input, op } from "./graph.ts";
import { addScaled, dot, type Matrix, normalize, randomMatrix, rowOf, zeros } from "./matrix.ts";
import { seeded } from "./random.ts";
import { compile } from "./runtime.ts";

const ROUNDS = 40;

function orthonormalize(basis: Matrix): Matrix {
  for (let i = 0; i < basis.rows; i++) {
    const row = rowOf(basis, i);
    for (let j = 0; j < i; j++) addScaled(row, rowOf(basis, j), -dot(row, rowOf(basis, j)));
    normalize(row);
  }
  return basis;
}

/** Finds the main directions of `sample` by subspace iteration, and gives the centred projection onto them. */
export async function principalComponents(
  sample: Matrix,
  count: number,
): Promise<(vectors: Matrix) => Promise<Matrix>> {
  const mean = zeros(1, sample.columns);
  for (let row = 0; row < sample.rows; row++) addScaled(mean.data, rowOf(sample, row), 1 / sample.rows);
  const centred = op("Sub", [input("x"), input("mean")]);
  const scatter = await compile([op("Gemm", [centred, centred], { transA: 1 })]);
  const multiply = await compile([op("MatMul", [input("basis"), input("covariance")])]);
  const project = await compile([op("Gemm", [centred, input("basis")], { transB: 1 })]);
  const [covariance] = await scatter({ x: sample, mean });
  let basis = randomMatrix(count, sample.columns, 1, seeded(1));
  for (let round = 0; round < ROUNDS; round++) basis = orthonormalize((await multiply({ basis, covariance }))[0]);
  return async (x) => (await project({ x, mean, basis }))[0];
}
