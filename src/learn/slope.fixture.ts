import { expect } from "vitest";

const STEP = 0.004;

/** Checks a gradient against central differences of the loss, entry by entry. */
export async function expectGradient({ data }, gradient, loss) {
  for (let i = 0; i < data.length; i++) {
    const value = data[i];
    data[i] = value + STEP;
    const above = await loss();
    data[i] = value - STEP;
    const below = await loss();
    data[i] = value;
    const slope = (above - below) / (2 * STEP);
    expect(Math.abs(gradient.data[i] - slope)).toBeLessThan(0.003 + 0.01 * Math.abs(slope));
  }
}
