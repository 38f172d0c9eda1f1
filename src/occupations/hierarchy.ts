import { rounded } from "../learn/calibrate.ts";
import { argmax } from "../learn/matrix.ts";
import type { Occupation, Ranked } from "../record.ts";
import { type Concept, labelOf, type Taxonomy } from "../taxonomy/concept.ts";
import { topRows } from "../taxonomy/nearest.ts";
import type { Language } from "../text/languages/index.ts";

/** Turns the chances of a coder's codes into answers. A group's chance is the sum of its codes'. */
export type Hierarchy = {
  /** The deepest group that is more likely than not, or null. */
  occupationOf: (chances: Float32Array) => Occupation | null;
  /** The likeliest codes or, with `level`, the likeliest groups at that depth. */
  ranked: (chances: Float32Array, top: number, level?: number) => Ranked[];
};

const SURE = 0.5;

/** For each code, the places of the concepts from the top of the hierarchy down to it. */
function pathsTo(codes: string[], concepts: Concept[]): number[][] {
  const places = new Map(concepts.map(({ id }, place) => [id, place]));
  return codes.map((code) => {
    const path: number[] = [];
    for (let at = places.get(code); at !== undefined; at = places.get(concepts[at].parents?.[0] ?? "")) path.push(at);
    return path.reverse();
  });
}

export function hierarchyOf(
  codes: string[],
  { concepts, levelDigit }: Pick<Taxonomy, "concepts" | "levelDigit">,
  labels?: Language,
): Hierarchy {
  const paths = pathsTo(codes, concepts);
  const digits = codes.map((code) => levelDigit?.findIndex(({ id }) => code.endsWith(id)) ?? -1);
  const answer = (concept: Concept, chance: number) => ({
    code: concept.id,
    label: labelOf(concept, labels),
    confidence: rounded(Math.min(1, chance)),
  });

  function levelOf(chances: Float32Array, levels: Concept[]): Occupation["level"] {
    const sums = new Float64Array(levels.length);
    for (let code = 0; code < chances.length; code++) if (digits[code] >= 0) sums[digits[code]] += chances[code];
    return answer(levels[argmax(sums)], sums[argmax(sums)]);
  }

  return {
    occupationOf(chances) {
      const sums = new Float64Array(concepts.length);
      let [deepest, depth] = [-1, -1];
      for (let code = 0; code < chances.length; code++) {
        const path = paths[code];
        for (let level = 0; level < path.length; level++) {
          sums[path[level]] += chances[code];
          if (level > depth && sums[path[level]] >= SURE) [deepest, depth] = [path[level], level];
        }
      }
      if (deepest < 0) return null;
      const best = argmax(chances);
      const { id, crosswalks } = concepts[paths[best].at(-1) as number];
      return {
        ...answer(concepts[deepest], sums[deepest]),
        best: {
          code: id,
          confidence: rounded(chances[best]),
          ...(crosswalks && { crosswalks: structuredClone(crosswalks) }),
        },
        ...(levelDigit && { level: levelOf(chances, levelDigit) }),
      };
    },
    ranked(chances, top, level = Infinity) {
      const sums = new Float32Array(concepts.length).fill(-Infinity);
      for (let code = 0; code < chances.length; code++) {
        const place = paths[code][Math.min(level, paths[code].length) - 1];
        sums[place] = Math.max(0, sums[place]) + chances[code];
      }
      return topRows(sums, top).map((place) => {
        const { code, label, confidence } = answer(concepts[place], sums[place]);
        return { id: code, label, score: confidence };
      });
    },
  };
}
