import { anchorsOf, candidateIndex, exactKey } from "./candidates.ts";
import { conflict, isCopy } from "./compare.ts";
import type { Sketch } from "./sketch.ts";

export type Corpus = {
  /** The postings to group. Each joins the group of one before it, or starts its own. */
  order: Uint32Array;
  /** By posting; NaN where it has no date. */
  days: ArrayLike<number>;
  sketchOf: (posting: number) => Sketch;
};

/**
 * A group remembers the member that says most on each of these. Otherwise an original that lacks its title, its place
 * or its end would gather different jobs.
 */
const ASPECTS: ((sketch: Sketch) => number)[] = [
  (sketch) => Math.sign(sketch.title.length),
  (sketch) => sketch.town.length + sketch.titlePlace.length,
  (sketch) => sketch.slots.length + Math.sign(sketch.company.length),
];

/** For each posting, the original of its group, which may be itself. */
export function findOriginals({ order, days, sketchOf }: Corpus, window: number): Uint32Array {
  const originals = Uint32Array.from({ length: days.length }, (_, posting) => posting);
  const witnesses = ASPECTS.map(() => originals.slice());
  const groupDays = Float32Array.from(days);
  const ranks = new Uint32Array(days.length);
  const search = candidateIndex(order.reduce((sum, posting) => sum + anchorsOf(sketchOf(posting)).length, 0));

  function matches(sketch: Sketch, member: number): boolean {
    const other = sketchOf(member);
    if (conflict(sketch, other) || !isCopy(sketch, other)) return false;
    const group = originals[member];
    return witnesses.every((of) => of[group] === member || !conflict(sketch, sketchOf(of[group])));
  }

  for (const [rank, posting] of order.entries()) {
    ranks[posting] = rank;
    const sketch = sketchOf(posting);
    const { found, add } = search(sketch);
    // The window runs from the original, so a chain of reposts can't stretch it. NaN is within any window.
    const open = [...found].filter((member) => !(Math.abs(days[posting] - groupDays[originals[member]]) > window));
    const key = exactKey(sketch);
    const match = open
      .sort((a, b) => ranks[originals[a]] - ranks[originals[b]])
      .find((member) => matches(sketch, member));
    if (match === undefined || exactKey(sketchOf(match)) !== key) add(posting);
    if (match === undefined) continue;

    const group = originals[match];
    originals[posting] = group;
    if (Number.isNaN(groupDays[group])) groupDays[group] = days[posting];
    for (const [i, says] of ASPECTS.entries()) {
      if (says(sketch) > says(sketchOf(witnesses[i][group]))) witnesses[i][group] = posting;
    }
  }
  return originals;
}
