import type { Extraction } from "../../src/record.ts";
import { type Concept, labelOf } from "../../src/taxonomy/concept.ts";
import { type Figure, printed, type Setup, scoreRows } from "../harness.ts";
import { compare, entry, named } from "./compare.ts";
import { ESCO_SKILLS, escoLinks } from "./esco.ts";
import { inputFile, LINKING_SETS, linkingRows, setRates } from "./sets.ts";
import { ENGLISH_ENCODER, escoExtractor, ourTool, scikitLearn, sentenceTransformers, type Tool } from "./tools.ts";

type Ranked = { id: string; ranking: { label: string }[] };

/** The peers that rank any list of English labels. */
export const rankers = (setup: Setup): Tool[] => [sentenceTransformers(setup, ENGLISH_ENCODER), scikitLearn(setup)];

/** A tool's set of links is metier's from `extract`, and the first of a ranking where that is all it gives. */
export function linkFigures(setup: Setup, skills: Concept[], candidates: string): Figure[] {
  const sets = LINKING_SETS.map((set) => ({ set, rows: linkingRows(setup, set) }));
  const all = sets.flatMap(({ rows }) => rows);
  const input = inputFile(setup, all);
  const rankScores = (rankings: Ranked[]) =>
    Object.fromEntries(
      sets.flatMap(({ set, rows }) =>
        Object.entries(
          named(scoreRows(setup, "linking", rows, rankings), { "rp@5": `${set} RP@5`, mrr: `${set} MRR` }),
        ),
      ),
    );
  const setScores = (links: string[][]) =>
    named(
      setRates(
        all.map(({ skills }) => skills),
        links,
      ),
      {
        f1: "both as sets: F1",
        precision: "both as sets: precision",
        recall: "both as sets: recall",
      },
    );
  const labels = new Map(skills.map((skill) => [skill.id, labelOf(skill)]));
  return compare("`linking` test", [
    ...entry(ourTool(), (tool) => ({
      ...rankScores(printed(setup, tool.command("rank", input, ...ESCO_SKILLS))),
      ...setScores(printed<Extraction>(setup, tool.command("extract", input, ...ESCO_SKILLS)).map(escoLinks)),
    })),
    ...entry(escoExtractor(setup), (tool) => {
      const found = printed<{ uris: string[] }>(setup, tool.command("skills", input));
      // Its ESCO is newer than the labels' one. The skills added since don't count against it.
      return setScores(found.map(({ uris }) => uris.flatMap((uri) => labels.get(uri) ?? [])));
    }),
    ...rankers(setup).flatMap((tool) =>
      entry(tool, () => {
        const rankings = printed<Ranked>(setup, tool.command(candidates, input));
        return { ...rankScores(rankings), ...setScores(rankings.map(({ ranking }) => [ranking[0].label])) };
      }),
    ),
  ]);
}
