import { rounded } from "../learn/calibrate.ts";
import { argmax } from "../learn/matrix.ts";
import type { Occupation, Ranked } from "../record.ts";
import { type Concept, labelOf } from "../taxonomy/concept.ts";
import type { Language } from "../text/languages/index.ts";

/** For each code that a coder tells apart, the concepts from the top of the hierarchy down to it. */
export type Paths = Concept[][];

const SURE = 0.5;
const NEGLIGIBLE = 1e-6;

export function pathsTo(codes: string[], concepts: Concept[]): Paths {
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  return codes.map((code) => {
    const path: Concept[] = [];
    for (let at = byId.get(code); at && !path.includes(at); at = byId.get(at.parents?.[0] ?? "")) path.unshift(at);
    return path;
  });
}

/** The deepest group that is more likely than not, or null. A group's chance is the sum of its codes'. */
export function occupationOf(paths: Paths, chances: Float32Array, labels?: Language): Occupation | null {
  const sums = new Map<Concept, number>();
  let deepest: Concept | undefined;
  let depth = -1;
  for (let code = 0; code < chances.length; code++) {
    if (chances[code] < NEGLIGIBLE) continue;
    for (const [level, concept] of paths[code].entries()) {
      const sum = (sums.get(concept) ?? 0) + chances[code];
      sums.set(concept, sum);
      if (sum >= SURE && level > depth) [deepest, depth] = [concept, level];
    }
  }
  if (!deepest) return null;
  const best = argmax(chances);
  return {
    code: deepest.id,
    label: labelOf(deepest, labels),
    confidence: rounded(Math.min(1, sums.get(deepest) as number)),
    best: { code: (paths[best].at(-1) as Concept).id, confidence: rounded(chances[best]) },
  };
}

/** The likeliest codes or, with `level`, the likeliest groups at that depth. */
export function rankedAt(
  paths: Paths,
  chances: Float32Array,
  top: number,
  level = Infinity,
  labels?: Language,
): Ranked[] {
  const sums = new Map<Concept, number>();
  paths.forEach((path, code) => {
    const concept = path[Math.min(level, path.length) - 1];
    sums.set(concept, (sums.get(concept) ?? 0) + chances[code]);
  });
  return [...sums]
    .sort((a, b) => b[1] - a[1])
    .slice(0, top)
    .map(([concept, chance]) => ({ id: concept.id, label: labelOf(concept, labels), score: rounded(chance) }));
}
