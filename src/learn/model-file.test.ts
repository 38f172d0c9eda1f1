import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dequantize, quantize, randomMatrix } from "./matrix.ts";
import { readModel, writeModel } from "./model-file.ts";
import { seeded } from "./random.ts";

const floats = randomMatrix(3, 5, 1, seeded(1));
const model = {
  kind: "toy",
  settings: { size: 3 },
  weights: { bytes: quantize(floats), floats },
  lists: { words: ["ä", "", "护士"] },
};

async function written() {
  const folder = mkdtempSync(join(tmpdir(), "metier-"));
  await writeModel(folder, model);
  const [manifest, weights] = readdirSync(folder)
    .sort()
    .map((file) => join(folder, file));
  const edit = (from, to) => writeFileSync(manifest, readFileSync(manifest, "utf8").replace(from, to));
  return { folder, manifest, weights, edit };
}

test("a model comes back as it was written, and replaces the one before", async () => {
  const { folder } = await written();
  expect(readModel(folder, "toy")).toMatchObject(model);
  await writeModel(folder, { ...model, settings: { size: 4 } });
  expect(readModel(folder, "toy").settings).toEqual({ size: 4 });
  expect(readdirSync(folder)).toHaveLength(2);
});

test("bytes keep a row to within half a step", () => {
  const { data } = dequantize(quantize(floats));
  for (const [i, value] of floats.data.entries()) expect(Math.abs(data[i] - value)).toBeLessThan(Math.sqrt(3) / 254);
});

test.each([
  ["cut-off weights", ({ weights }) => truncateSync(weights, 200), /damaged/],
  ["missing weights", ({ weights }) => rmSync(weights), /lacks weights-/],
  ["edited settings", ({ edit }) => edit('"size": 3', '"size": 9'), /damaged/],
  ["a cut-off manifest", ({ manifest }) => truncateSync(manifest, 20), /not JSON/],
  ["no manifest", ({ manifest }) => rmSync(manifest), /no model\.json/],
  ["a newer format", ({ edit }) => edit('"format": 1', '"format": 2'), /format 2.*Upgrade/],
  ["another kind", ({ edit }) => edit('"toy"', '"coder"'), /holds a coder/],
  ["a path for its weights", ({ edit }) => edit('"weights-', '"../weights-'), /incomplete/],
])("a model with %s is refused", async (_, damage, message) => {
  const files = await written();
  damage(files);
  expect(() => readModel(files.folder, "toy")).toThrow(
    expect.objectContaining({ code: "BAD_MODEL", message: expect.stringMatching(message) }),
  );
});
