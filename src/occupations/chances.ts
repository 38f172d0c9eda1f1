export function sumOf(chances: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < chances.length; i++) sum += chances[i];
  return sum;
}

/** Multiplies in place. */
export function scaled(chances: Float32Array, factor: number): Float32Array {
  for (let i = 0; i < chances.length; i++) chances[i] *= factor;
  return chances;
}
