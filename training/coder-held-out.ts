import { packaged } from "../src/paths.ts";
import type { Language } from "../src/text/languages/index.ts";
import { jsonLines, type RawPosting, split } from "./data.ts";

export type GoldPosting = RawPosting & { gold: string[] };

/** "calibrate" sets the coder's temperatures. Nothing at all is fitted or chosen on "check". */
export type Use = "calibrate" | "check";

/**
 * Model-labelled real postings that no coder trains on. None shares its title, or most of its text, with a posting
 * that has a code in `labels/`.
 */
export function heldOutPostings(data: string, language: Language, wanted: Use): GoldPosting[] {
  const postings = new Map(split<RawPosting>(data, "postings", language).map((posting) => [posting.id, posting]));
  return jsonLines<{ id: string; codes: string[]; use: Use }>(packaged(`training/held-out/${language}.jsonl`))
    .filter(({ use }) => use === wanted)
    .map(({ id, codes }) => ({ ...(postings.get(id) as RawPosting), gold: codes }));
}
