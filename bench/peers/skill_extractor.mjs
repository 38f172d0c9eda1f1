// npm's skill-extractor with its defaults. Prints each row's skill names.
// usage: skill_extractor.mjs NPM_FOLDER INPUT.jsonl
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, input] = process.argv.slice(2);
const require = createRequire(join(folder, "package.json"));
const { SkillExtractor } = await import(pathToFileURL(require.resolve("skill-extractor")));
const extractor = new SkillExtractor();
// Its own pipeline, but on one thread like the other tools: idle threads spin, which would count against it.
extractor._pipe = await require("@huggingface/transformers").pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2", {
  dtype: "fp32",
  session_options: { intraOpNumThreads: 1 },
});
for (const line of readFileSync(input, "utf8").split("\n").filter(Boolean)) {
  const { id, text } = JSON.parse(line);
  console.log(JSON.stringify({ id, names: await extractor.extract(text) }));
}
