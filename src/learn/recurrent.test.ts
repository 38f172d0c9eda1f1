import { expect, test } from "vitest";
import { initialize } from "./backprop.ts";
import { input } from "./graph.ts";
import { randomMatrix, rowOf, stack } from "./matrix.ts";
import { seeded } from "./random.ts";
import { bidirectional, sequenceFeeds } from "./recurrent.ts";
import { compile } from "./runtime.ts";

test.each(["lstm", "gru"])("a %s reads each sequence by itself, and in order", async (cell) => {
  const random = seeded(1);
  const output = bidirectional(input("x", 3), { cell, name: "layer", width: 2, sequences: "texts" });
  const network = await compile([output], { constants: initialize(output, random) });
  const run = async (rows, lengths) => (await network({ x: stack(rows), ...sequenceFeeds("texts", lengths) }))[0];
  const sequences = [4, 1, 700, 2, 300, 350].map((length) =>
    Array.from({ length }, () => randomMatrix(1, 3, 1, random).data),
  );
  const packed = await run(
    sequences.flat(),
    sequences.map(({ length }) => length),
  );
  const alone = [];
  for (const rows of sequences) alone.push(...(await run(rows, [rows.length])).data);
  expect([...packed.data]).toEqual(alone);

  // The first row has seen nothing else going forward, and everything going backward.
  const first = [...(await run(sequences[0].slice(0, 1), [1])).data];
  expect([...rowOf(packed, 0)].map((value, i) => value === first[i])).toEqual([true, true, false, false]);
});
