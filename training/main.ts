import { parseArgs } from "node:util";

/** In the order in which they build on each other. */
const STEPS: Record<string, () => Promise<(data: string) => Promise<void>>> = {
  distil: async () => (await import("./distil.ts")).distil,
  base: async () => (await import("./base.ts")).buildBase,
  tuned: async () => (await import("./tune.ts")).buildTuned,
  index: async () => (await import("./vocabulary.ts")).buildVocabularyIndex,
  priors: async () => (await import("./priors.ts")).buildPriors,
  pupil: async () => (await import("./tagger.ts")).buildPupil,
  teacher: async () => (await import("./teacher.ts")).buildTeacher,
  lessons: async () => (await import("./lessons.ts")).buildLessons,
  tagger: async () => (await import("./tagger.ts")).buildTagger,
  gate: async () => (await import("./gate.ts")).buildGate,
  accurate: async () => (await import("./tagger.ts")).buildAccurate,
  reranker: async () => (await import("./reranker.ts")).buildReranker,
  coder: async () => (await import("./coder.ts")).buildCoder,
  implied: async () => (await import("./implied.ts")).buildImplied,
};

const [data, ...chosen] = parseArgs({ allowPositionals: true }).positionals;
if (!data || chosen.some((step) => !(step in STEPS))) {
  console.error(`usage: npm run train -- DATA_FOLDER [STEP…]\nsteps: ${Object.keys(STEPS).join(" ")}`);
  process.exit(2);
}
for (const [name, load] of Object.entries(STEPS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const started = performance.now();
  await (await load())(data);
  console.error(`${name}: done in ${((performance.now() - started) / 1000).toFixed(0)} s`);
}
