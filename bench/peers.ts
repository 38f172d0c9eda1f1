import type { Benchmark } from "./harness.ts";
import { addEscoSkills, readEsco, skillCandidates } from "./support/esco.ts";
import { iscoFigures, titleFigures } from "./support/peer-codes.ts";
import { costFigures } from "./support/peer-costs.ts";
import { linkFigures, rankers } from "./support/peer-links.ts";
import { spanFigures, taggers } from "./support/peer-spans.ts";
import { escoExtractor } from "./support/tools.ts";

const benchmark: Benchmark = async (setup) => {
  addEscoSkills(setup);
  const { skills, occupations } = await readEsco(setup);
  const candidates = skillCandidates(setup, skills);
  const absent = [...taggers(setup), escoExtractor(setup), ...rankers(setup)].filter(({ missing }) => missing);
  return [
    ...spanFigures(setup),
    ...linkFigures(setup, skills, candidates),
    ...iscoFigures(setup, occupations),
    ...titleFigures(setup, occupations),
    // Last, when every tool has fetched its model and built its index.
    ...costFigures(setup, candidates),
    ...absent.map(({ name, missing }) => ({ measure: name, metier: "", peer: `not measured: ${missing}` })),
  ];
};

export default benchmark;
