import type { Range } from "../learn/crf.ts";
import type { Doc } from "../text/doc.ts";
import { isContent } from "../text/words.ts";
import { isCapitalised, namesColleagues, readsAsProduct, readsAsWord } from "./ambiguity.ts";
import type { Named } from "./naming.ts";
import { weightOf } from "./overlap.ts";
import { inside, overlapping } from "./ranges.ts";
import type { Tag } from "./tagger.ts";

/** The names that a tag stands for, those that a tag within it has taken, and whether its own are all that it says. */
export type TagNames = { own: Named[]; nested: Named[]; whole: boolean };

/** Names are all of a mention from this share of its meaning on: the rest is "good" or "skills". */
const WHOLE = 0.75;

/** The share of a range's meaning that lies in the tokens that pass the test. */
export function shareOf({ tokens }: Doc, { from, to }: Range, test: (token: number) => boolean): number {
  let [part, total] = [0, 0];
  for (let i = from; i < to; i++) {
    const weight = isContent(tokens[i].word) ? weightOf(tokens[i].word) : 0;
    total += weight;
    if (test(i)) part += weight;
  }
  return total > 0 ? part / total : Number(test(from));
}

export const isAmong = (ranges: Range[], token: number): boolean =>
  ranges.some(({ from, to }) => from <= token && token < to);

const fills = (doc: Doc, tag: Tag, names: Named[]): boolean =>
  names.some((name) => inside(tag, name)) || (names.length > 0 && shareOf(doc, tag, (i) => isAmong(names, i)) >= WHOLE);

/** An ordinary word is a name where it is all of a mention; a product's, also where it is written as one. */
function isMeant(doc: Doc, name: Named, tag: Tag, all: Named[]): boolean {
  if (name.sure) return inside(tag, name) || !namesColleagues(doc, name);
  if (!inside(name, tag)) return false;
  if (!name.proper) return fills(doc, tag, [name]);
  if (readsAsWord(doc, name)) return false;
  if (fills(doc, tag, [name])) return tag.label !== "skill" || isCapitalised(doc, name);
  // Every German noun has a capital.
  const standsOut = doc.language !== "de" || doc.tokens[name.from].word.shape !== "capital";
  return isCapitalised(doc, name) && (standsOut || tag.label !== "skill" || readsAsProduct(doc, name, all));
}

/** A name belongs to the innermost tag that holds it or, failing that, to those that it runs into. */
export function namesOfTag(doc: Doc, tag: Tag, tags: Tag[], all: Named[]): TagNames {
  const [own, nested]: Named[][] = [[], []];
  for (const name of overlapping(all, tag)) {
    if (!isMeant(doc, name, tag, all)) continue;
    const taken = overlapping(tags, name).some(
      (other) => inside(name, other) && (!inside(name, tag) || other.to - other.from < tag.to - tag.from),
    );
    (taken ? nested : own).push(name);
  }
  return { own, nested, whole: fills(doc, tag, own) };
}
