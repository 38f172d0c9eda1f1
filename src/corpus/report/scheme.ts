import { MetierError } from "../../errors.ts";
import { memoize } from "../../memoize.ts";
import { BUILT_IN, type BuiltInName, builtInTaxonomy } from "../../taxonomy/built-in.ts";
import type { Concept } from "../../taxonomy/concept.ts";
import { loadTaxonomy } from "../../taxonomy/store.ts";

export type Concepts = Map<string, Concept>;

/** Undefined for a name that only the records know: a trained classifier's, or a taxonomy of another machine. */
export async function conceptsOf(name: string): Promise<Concepts | undefined> {
  try {
    const { concepts } = Object.hasOwn(BUILT_IN, name)
      ? builtInTaxonomy(name as BuiltInName)
      : (await loadTaxonomy(name)).taxonomy;
    return new Map(concepts.map((concept) => [concept.id, concept]));
  } catch (error) {
    if (error instanceof MetierError && error.code === "UNKNOWN_TAXONOMY") return undefined;
    throw error;
  }
}

/** Gives the codes from the top of the hierarchy down to a code. */
export const lineages = (concepts?: Concepts): ((code: string) => string[]) =>
  memoize((code) => {
    const line: string[] = [];
    for (let at: string | undefined = code; at !== undefined; at = concepts?.get(at)?.parents?.[0]) line.unshift(at);
    return line;
  }, 100_000);

export const unknownScheme = (scheme: string, known: Iterable<string>): MetierError =>
  new MetierError(
    "UNKNOWN_TAXONOMY",
    `The records have no codes of "${scheme}". They have ${[...known].sort().join(", ") || "none"}; extract --taxonomy adds another.`,
  );
