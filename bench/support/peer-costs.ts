import { parseText } from "../../src/text/doc.ts";
import { type RawPosting, split } from "../../training/data.ts";
import { ACCURATE, type Figure, type Setup, timed } from "../harness.ts";
import { compare, entry, type Result } from "./compare.ts";
import { ESCO_SKILLS } from "./esco.ts";
import { rankers } from "./peer-links.ts";
import { taggers } from "./peer-spans.ts";
import { plainRows } from "./sets.ts";
import { escoExtractor, ourTool, type Tool } from "./tools.ts";

const POSTINGS = 30;
const [START, MEMORY, DISK] = ["cold start in CPU seconds", "peak memory in MB", "MB on disk"];

/** Every tool reads the same postings as plain text, and those that rank get them cut into sentences. */
export function costFigures(setup: Setup, candidates: string): Figure[] {
  const all = split<RawPosting>(setup.data, "postings", "en");
  const step = Math.ceil(all.length / POSTINGS);
  const postings = plainRows(all.filter((_, i) => i % step === 0));
  const sentences = postings.flatMap(({ id, text }) => {
    const doc = parseText(text);
    return doc.sentences.map(({ start, end }) => ({ id, text: doc.text.slice(start, end) }));
  });
  const costs = (tool: Tool, command = tool.command, rows = postings): Result[] =>
    entry(tool, () => {
      const { start, all, rate } = timed(setup, command, rows);
      return {
        "postings per CPU second after the start": (rate * postings.length) / rows.length,
        [START]: start.cpu,
        [MEMORY]: all.megabytes,
        [DISK]: tool.megabytes(),
      };
    });
  const extract = (tool: Tool, ...flags: string[]) => costs(tool, (input) => tool.command("extract", input, ...flags));
  const esco = escoExtractor(setup);
  return Object.entries({
    skills: [...extract(ourTool()), ...extract(ourTool(...ACCURATE)), ...taggers(setup).flatMap((tool) => costs(tool))],
    "ESCO skills": [
      ...extract(ourTool(), ...ESCO_SKILLS),
      ...costs(esco, (input) => esco.command("skills", input)),
      ...rankers(setup).flatMap((tool) => costs(tool, (input) => tool.command(candidates, input), sentences)),
    ],
  }).flatMap(([task, results]) => compare(`${task} of ${postings.length} postings`, results, [START, MEMORY, DISK]));
}
