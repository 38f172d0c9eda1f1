import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { packaged } from "../src/paths.ts";
import { cached } from "../training/data.ts";
import type { Benchmark } from "./harness.ts";

const all = readdirSync(packaged("bench"))
  .filter((file) => file.endsWith(".ts") && file !== "main.ts" && file !== "harness.ts")
  .map((file) => file.slice(0, -3));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: "python3" },
    npm: { type: "string", default: cached("npm") },
    rows: { type: "string" },
    sizes: { type: "string" },
  },
});
const [data, ...chosen] = positionals;
if (!data || chosen.some((name) => !all.includes(name))) {
  console.error(
    `usage: npm run bench -- DATA_FOLDER [--python PATH] [--npm FOLDER] [--rows PATTERN] [--sizes N,…] [NAME…]\nnames: ${all.join(" ")}`,
  );
  process.exit(2);
}
const choice = {
  rows: values.rows === undefined ? undefined : new RegExp(values.rows),
  sizes: values.sizes?.split(","),
};
for (const name of chosen.length > 0 ? chosen : all) {
  const benchmark: Benchmark = (await import(`./${name}.ts`)).default;
  const scratch = mkdtempSync(join(tmpdir(), "metier-bench-"));
  try {
    const figures = await benchmark({
      data: resolve(data),
      python: values.python,
      npm: resolve(values.npm),
      scratch,
      ...choice,
    });
    if (typeof figures === "string") {
      console.log(`\n## ${name}\n\n${figures}`);
      continue;
    }
    console.log(`\n## ${name}\n\n| measure | metier | peer |\n| --- | --- | --- |`);
    for (const { measure, metier, peer = "" } of figures) {
      console.log(`| ${measure} | ${typeof metier === "number" ? metier.toFixed(1) : metier} | ${peer} |`);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
