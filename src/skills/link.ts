import type { Encoder } from "../learn/encoder.ts";
import { dot } from "../learn/matrix.ts";
import type { Doc } from "../text/doc.ts";
import { ELIDED, LIKELY, NAMED, officialChance, partChance } from "./link-odds.ts";
import { loadPriors } from "./link-priors.ts";
import { createMeanings, type Query } from "./meaning.ts";
import { createNameFinder, type Named, type NameFinder } from "./naming.ts";
import { textIn, vectorIn } from "./ranges.ts";
import { createRereader, type Reread } from "./rereading.ts";
import { namesOfTag, type TagNames } from "./tag-names.ts";
import type { Tag } from "./tagger.ts";
import { toolsIn } from "./twins.ts";
import { builtInVocabulary, centroidAt, type Link, type Vocabulary } from "./vocabulary.ts";

export type Linker = Vocabulary & {
  /** Of its priors. */
  checksum: string;
  findNames: NameFinder;
  /** The links of each tag, given this vocabulary's names in the same text and the built-in one's. */
  link: (doc: Doc, tags: Tag[], names: Named[], known: Named[]) => Promise<Link[][]>;
};

type Case = { tag: Tag; names: TagNames; queries: Query[] };

/** Links by name where a mention holds one, and else by meaning. */
export async function createLinker(vocabulary: Vocabulary, encoder?: Encoder): Promise<Linker> {
  const builtIn = await builtInVocabulary();
  const isTool = toolsIn(vocabulary, builtIn);
  const meanings = await createMeanings(vocabulary, builtIn, isTool);
  const rereader = encoder && createRereader(vocabulary, encoder);
  const { checksum, priorsIn } = loadPriors(vocabulary);
  const official = vocabulary.origin === "official";

  function linkByName(doc: Doc, { tag, names }: Case, name: Named, reread?: Reread): Link[] {
    const { concept, partner, confirmed = false } = name;
    const similarity = (): number => dot(vectorIn(doc, tag), centroidAt(vocabulary, concept));
    let confidence: number;
    if (isTool(concept) && (!official || confirmed || name.proper)) confidence = NAMED;
    else if (partner && (!official || confirmed)) confidence = ELIDED;
    else if (official) confidence = officialChance(similarity(), confirmed, reread?.(textIn(doc, tag), concept));
    else confidence = names.whole ? NAMED : partChance(similarity());
    // A name in the user's own list is found, whatever stands around it.
    const kept = confidence >= LIKELY || (vocabulary.origin === "own" && !name.borrowed);
    return kept ? [{ concept, confidence: name.borrowed ? Math.min(ELIDED, confidence) : confidence }] : [];
  }

  async function link(doc: Doc, tags: Tag[], all: Named[], known: Named[]): Promise<Link[][]> {
    const cases = tags.map((tag): Case => {
      const names = namesOfTag(doc, tag, tags, all);
      // A publisher's name may yet be turned down.
      const settled = official ? names.whole && names.own.some((name) => name.confirmed) : names.own.length > 0;
      return { tag, names, queries: meanings.queriesOf(doc, tag, { tags, known, names, settled }) };
    });
    const queries = cases.flatMap((open) => open.queries);
    await meanings.findCandidates(queries);
    const doubted = official ? cases.filter(({ names }) => names.own.length > 0) : [];
    const reread = await rereader?.(
      [...queries.map(({ text }) => text), ...doubted.map(({ tag }) => textIn(doc, tag))],
      [
        ...queries.flatMap(({ near }) => near.map(({ row }) => row)),
        ...doubted.flatMap(({ names }) => names.own.map(({ concept }) => concept)),
      ],
    );
    const priorOf = priorsIn(all);
    return cases.map((open) => {
      const links = open.names.own.flatMap((name) => linkByName(doc, open, name, reread));
      const asked = links.length > 0 ? open.queries.filter(({ listed }) => listed) : open.queries;
      for (const found of asked.flatMap((query) => meanings.linkOf(query, priorOf, reread))) {
        if (!open.names.nested.some(({ concept }) => concept === found.concept)) links.push(found);
      }
      return links.filter(({ concept }, i) => links.findIndex((other) => other.concept === concept) === i);
    });
  }

  return { ...vocabulary, checksum, findNames: createNameFinder(vocabulary, builtIn), link };
}
