import type { Range } from "../learn/crf.ts";
import { dequantize, dot, rowOf, stack } from "../learn/matrix.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { type Concept, labelOf } from "../taxonomy/concept.ts";
import type { ConceptIndex } from "../taxonomy/concept-index.ts";
import { findNames, indexNames, type NameMatch } from "../taxonomy/names.ts";
import { nearestRow } from "../taxonomy/nearest.ts";
import type { Doc } from "../text/doc.ts";
import { lastAtMost } from "../text/offsets.ts";
import { isContent } from "../text/words.ts";
import { elidedNames } from "./coordination.ts";
import type { Tag } from "./tagger.ts";

/** A concept, by its place in the taxonomy, and the chance that a mention means it. */
export type Link = { concept: number; confidence: number };

export type Linker = {
  findNames: (doc: Doc) => NameMatch[];
  /** The links of each tag, given the names found in the same text. Tags are in the order of the text. */
  link: (doc: Doc, tags: Tag[], matches: NameMatch[]) => Promise<Link[][]>;
};

/** The least similarity at which a phrase links to its nearest concept, and to a name that is only a part of it. */
const [NEAR, PART] = [Number(process.env.NEAR ?? 0.62), Number(process.env.PART ?? 0.5)];
const NAMED = 0.98;

export const inside = (inner: Range, outer: Range): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** Those of a text's ranges, in its order, that lie inside `outer`. */
function allInside<T extends Range>(ranges: T[], outer: Range): T[] {
  const found: T[] = [];
  for (let i = lastAtMost(ranges.length, (at) => ranges[at].from, outer.from - 1); ranges[i]?.from < outer.to; i++) {
    if (inside(ranges[i], outer)) found.push(ranges[i]);
  }
  return found;
}

function contentWords({ tokens }: Doc, { from, to }: Range): number {
  let count = 0;
  for (let i = from; i < to; i++) if (isContent(tokens[i].word)) count++;
  return count;
}

/**
 * Where labels are in lower case, a capital marks a product or a standard. Those link by name alone: an unknown tool
 * lies near its rivals, and is none of them.
 */
function properConcepts(concepts: Concept[]): boolean[] {
  const capitalised = concepts.map((concept) => /^\S*\p{Lu}\S*$|^\p{Lu}.* [\p{Lu}\d]/u.test(labelOf(concept)));
  const meaningful = concepts.filter((concept) => /^\p{Ll}/u.test(labelOf(concept))).length > concepts.length / 2;
  return capitalised.map((capital) => meaningful && capital);
}

const similarityConfidence = (similarity: number): number => Math.min(NAMED, 0.6 + 1.4 * (similarity - NEAR));

export async function createLinker(concepts: Concept[], index: ConceptIndex, vectors: Vectors): Promise<Linker> {
  const names = indexNames(index.names.filter((name) => !concepts[name.concept].group));
  const centroids = dequantize(index.centroids);
  const proper = properConcepts(concepts);
  const searched = [...concepts.keys()].filter((i) => !proper[i] && !concepts[i].group);
  const nearest = await nearestRow(
    stack(
      searched.map((i) => rowOf(centroids, i)),
      centroids.columns,
    ),
  );

  /** An ordinary word counts as a name where it is all of a mention, or is written as a name in something known. */
  const isMeant = (doc: Doc, match: NameMatch, tag: Tag): boolean => {
    const whole = contentWords(doc, match) >= contentWords(doc, tag);
    if (match.sure || !match.name.proper) return match.sure || whole;
    return tag.label !== "skill" && (whole || doc.language === "zh" || doc.tokens[match.from].word.shape !== "lower");
  };

  async function link(doc: Doc, tags: Tag[], matches: NameMatch[]): Promise<Link[][]> {
    const links: Link[][] = [];
    const open: { links: Link[]; vector: Float32Array; parts: number[]; nested: number[] }[] = [];
    for (const tag of tags) {
      const inner = allInside(tags, tag).filter((other) => other.to - other.from < tag.to - tag.from);
      const elided = tag.to - tag.from > 2 ? elidedNames(names, doc, tag) : [];
      const spelt = allInside(matches, tag).filter((match) => !elided.some((other) => inside(match, other)));
      const taken = (match: Range): boolean => inner.some((other) => inside(match, other));
      const own = [...elided.filter((match) => !spelt.some((other) => inside(match, other))), ...spelt]
        .filter((match) => !taken(match) && isMeant(doc, match, tag))
        .sort((a, b) => a.from - b.from);
      const covered = own.reduce((sum, match) => sum + contentWords(doc, match), 0);
      const complete = own.length > 0 && covered >= contentWords(doc, tag);
      const certain = own.filter(
        (match) => complete || proper[match.name.concept] || match.to - match.from > 1 || elided.includes(match),
      );
      links.push(certain.map(({ name }) => ({ concept: name.concept, confidence: NAMED })));
      if (complete) continue;
      const conceptsOf = (list: NameMatch[]): number[] => list.map((match) => match.name.concept);
      open.push({
        links: links[links.length - 1],
        vector: embed(
          vectors,
          doc.tokens.slice(tag.from, tag.to).map((token) => token.word),
        ),
        parts: conceptsOf(own.filter((match) => !certain.includes(match))),
        nested: conceptsOf(spelt.filter(taken)),
      });
    }
    for (const { links, vector, parts } of open) {
      for (const concept of parts) {
        const similarity = dot(vector, rowOf(centroids, concept));
        if (similarity >= PART) links.push({ concept, confidence: similarityConfidence(similarity + NEAR - PART) });
      }
    }
    const unlinked = open.filter(({ links }) => links.length === 0);
    const found = await nearest(unlinked.map(({ vector }) => vector));
    unlinked.forEach(({ links, nested }, i) => {
      const [concept, { similarity }] = [searched[found[i].row], found[i]];
      if (similarity >= NEAR && !nested.includes(concept))
        links.push({ concept, confidence: similarityConfidence(similarity) });
    });
    return links.map((list) =>
      list.filter((link, i) => list.findIndex(({ concept }) => concept === link.concept) === i),
    );
  }

  return { findNames: (doc) => findNames(names, doc), link };
}
