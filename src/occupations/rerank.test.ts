import { expect, test } from "vitest";
import { stack } from "../learn/matrix.ts";
import { embed, embeddedVectors } from "../learn/vectors.ts";
import { wordsOf } from "../text/doc.ts";
import { sumOf } from "./chances.ts";
import { evidenceOf } from "./coder-network.ts";
import { withEncoder } from "./rerank.ts";

const { base, tuned } = embeddedVectors();
const codes = ["welder", "nurse", "cook", "pilot", "judge", "miner"];
const concepts = codes.map((id) => ({ id, names: { en: [id] } }));

function reranker(chances: Float32Array) {
  const batches: number[] = [];
  const encode = async (texts: string[]) => {
    batches.push(texts.length);
    return stack(texts.map((text) => embed(base, wordsOf(text))));
  };
  return { batches, ...withEncoder({ codes, chances: async () => chances }, concepts, tuned, { encode }) };
}

test("the encoder settles a close call, and moves chance only among the likeliest", async () => {
  const before = Float32Array.of(0.3, 0.28, 0.1, 0.05, 0.04, 0.01);
  const { chances, batches } = reranker(before);
  for (const evidence of [evidenceOf(wordsOf("staff nurse"), []), evidenceOf([], wordsOf("nursing care"))]) {
    const after = await chances(evidence);
    expect(after[1]).toBeGreaterThan(after[0]);
    expect(after[5]).toBe(before[5]);
    expect(sumOf(after)).toBeCloseTo(0.78, 5);
  }
  expect(before[0]).toBeCloseTo(0.3);
  expect(new Set(batches)).toEqual(new Set([1]));
});

test("a clear case, or one with no chance at all, is left alone", async () => {
  for (const before of [Float32Array.of(0.9, 0.05, 0, 0, 0, 0), new Float32Array(6)])
    expect(await reranker(before).chances(evidenceOf(wordsOf("nurse"), []))).toEqual(before);
});
