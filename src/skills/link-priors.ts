import { readModel } from "../learn/model-file.ts";
import { packaged } from "../paths.ts";
import { priorOdds } from "./link-odds.ts";
import type { Named } from "./naming.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const PRIORS_FOLDER = packaged("models/priors");

/** What speaks for a concept before the mention is read, in log odds. */
export type Prior = (concept: number) => number;

/** `priorsIn` takes the names in a text. */
export type Priors = { checksum: string; priorsIn: (names: Named[]) => Prior };

/** "Bruggenbouwer" lies near bridge engineering, but few postings ask for that, and this one names no engineering. */
export function loadPriors({ origin, concepts }: Vocabulary): Priors {
  if (origin !== "built-in") return { checksum: "", priorsIn: () => () => 0 };
  const { checksum, lists, integers } = readModel(PRIORS_FOLDER, "priors");
  const counts = new Map(lists.skills.map((id, i) => [id, integers.postings[i]]));
  const named = concepts.map(({ id }) => counts.get(id) ?? 0);
  function priorsIn(names: Named[]): Prior {
    const trades = new Set(names.filter(({ sure }) => sure).map(({ concept }) => concepts[concept].category));
    return (concept) => priorOdds(named[concept], trades.has(concepts[concept].category));
  }
  return { checksum, priorsIn };
}
