const FEW = 200;

/** The places of the `count` greatest values above -Infinity, greatest first; of equal values, the earlier. */
export function greatest(values: Float32Array, count: number): number[] {
  if (count > FEW) {
    const places = [...values.keys()].filter((place) => values[place] > -Infinity);
    return places.sort((a, b) => values[b] - values[a]).slice(0, count);
  }
  const best: number[] = [];
  let floor = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] <= floor) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && values[best[at - 1]] < values[i]; at--) best[at] = best[at - 1];
    best[at] = i;
    if (best.length === count) floor = values[best[count - 1]];
  }
  return best;
}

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
