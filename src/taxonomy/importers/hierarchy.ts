import { MetierError } from "../../errors.ts";
import type { Concept } from "../concept.ts";

/** Every parent must be a concept, and no concept its own ancestor. `placeOf` says where a concept was given. */
export function checkHierarchy(concepts: Concept[], placeOf: (concept: Concept) => string): void {
  const fail = (concept: Concept, problem: string) =>
    new MetierError("BAD_TAXONOMY", `${placeOf(concept)}: ${problem}`);
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const rooted = new Set<Concept>();
  for (const start of concepts) {
    // Depth first without recursion, since a chain may be longer than the call stack.
    const path = [start];
    const onPath = new Set(path);
    for (let concept = path.at(-1); concept; concept = path.at(-1)) {
      const id = concept.parents?.find((id) => !rooted.has(byId.get(id) as Concept));
      if (id === undefined) {
        rooted.add(concept);
        onPath.delete(concept);
        path.pop();
        continue;
      }
      const parent = byId.get(id);
      if (!parent)
        throw fail(concept, `the parent "${id}" of "${concept.id}" is not in the list; add it, or correct it`);
      if (onPath.has(parent)) {
        const ids = path.slice(path.indexOf(parent)).map(({ id }) => id);
        const cycle = [...ids.slice(0, 8), ...(ids.length > 8 ? ["…"] : []), id].join(" → ");
        throw fail(parent, `the parents form a cycle, ${cycle}; remove one of them`);
      }
      path.push(parent);
      onPath.add(parent);
    }
  }
}
