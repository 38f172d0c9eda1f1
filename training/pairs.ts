import { pick, type Random } from "../src/learn/random.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { type Concept, labelOf, namesOf } from "../src/taxonomy/concept.ts";
import { findNames, indexNames, namesIn } from "../src/taxonomy/names.ts";
import { parseFields, wordsOf } from "../src/text/doc.ts";
import type { Word } from "../src/text/words.ts";
import { split, unlabelledPostings } from "./data.ts";
import { officialTaxonomies, ownUnitGroups } from "./sources.ts";

/** Texts that should lie close together. Topics that are next to each other in `order` make hard negatives. */
export type Topic = { order: string; draws: number; draw: (random: Random) => [Word[], Word[]] };

const SENTENCES_A_CONCEPT = 12;
const nonEmpty = (texts: string[]): Word[][] => texts.map(wordsOf).filter((words) => words.length > 0);

/** Any name or context of a concept, with another name; the label and the languages come up evenly. */
function conceptTopic(concept: Concept, order: string, contexts: Word[][] = [], most = 16): Topic {
  const byLanguage = Object.values(concept.names)
    .map(nonEmpty)
    .filter((names) => names.length > 0);
  const names = byLanguage.flat();
  const about = [...nonEmpty(Object.values(concept.descriptions ?? {}).map((text) => text.slice(0, 400))), ...contexts];
  const other = (random: Random): Word[] => {
    const list = pick(byLanguage, random);
    return random() < 0.5 ? list[0] : pick(list, random);
  };
  return {
    order,
    draws: names.length + about.length < 2 ? 0 : Math.min(most, Math.ceil((names.length + 2 * about.length) / 2)),
    draw(random) {
      const anchor =
        about.length > 0 && (names.length < 2 || random() < 0.3) ? pick(about, random) : pick(names, random);
      let positive = other(random);
      for (let tries = 0; positive === anchor && tries < 4; tries++) positive = other(random);
      return [anchor, positive];
    },
  };
}

/** Titles with their duties, and for each skill some real sentences that name it alone. */
function readPostings(data: string, skills: Concept[]): { jobs: Topic[]; sentences: Word[][][] } {
  const index = indexNames(namesIn(skills));
  const sentences: Word[][][] = skills.map(() => []);
  const jobs: Topic[] = [];
  for (const posting of unlabelledPostings(data)) {
    const [title, text] = parseFields([posting.title ?? "", posting.text ?? ""]);
    const matches = findNames(index, text).filter((match) => match.sure);
    const body: Word[][] = [];
    for (const { from, to, section, heading } of text.sentences) {
      if (heading || (section !== "duties" && section !== "requirements")) continue;
      const words = text.tokens.slice(from, to).map((token) => token.word);
      const named = matches.filter((match) => from <= match.from && match.to <= to);
      const list = named.length === 1 && words.length < 25 ? sentences[named[0].name.concept] : undefined;
      if (list && list.length < SENTENCES_A_CONCEPT) list.push(words);
      body.push(words);
    }
    const heading = title.tokens.map((token) => token.word);
    if (body.length < 3 || heading.length === 0 || heading.length > 16) continue;
    const draw = (random: Random): [Word[], Word[]] => [[0, 1, 2].flatMap(() => pick(body, random)), heading];
    jobs.push({ order: posting.lang, draws: 2, draw });
  }
  return { jobs, sentences };
}

/** Puts related topics side by side. */
export const byOrder = (a: Topic, b: Topic): number => Number(a.order > b.order) - Number(a.order < b.order);

/** Labour-market pairs, in sets that are batched apart: two taxonomies may hold the same concept. */
export async function topicSets(data: string): Promise<Topic[][]> {
  const official = await officialTaxonomies(data);
  const skills = official["esco-skills"];
  const own = builtInTaxonomy("metier").concepts;
  const { jobs, sentences } = readPostings(data, [...own, ...skills]);
  const byId = new Map([...skills, ...official["onet-skills"]].map((concept) => [concept.id, concept]));
  const written = new Map<string, Word[][]>();
  for (const row of split<{ text: string; skills: string[] }>(data, "linking/skillskape", "train")) {
    for (const label of row.skills.length <= 2 ? row.skills : [])
      written.set(label, [...(written.get(label) ?? []), wordsOf(row.text)]);
  }
  const parentOf = (concept: Concept): Concept | undefined => byId.get(concept.parents?.[0] ?? "");
  const pathOf = (concept?: Concept, depth = 6): string =>
    concept && depth ? `${pathOf(parentOf(concept), depth - 1)}/${concept.id.slice(-8)}` : "";
  const needs = ({ skills }: Concept): Word[][] => {
    const labels = (skills?.essential ?? []).flatMap((id) => (byId.has(id) ? [labelOf(byId.get(id) as Concept)] : []));
    return nonEmpty(
      [0, 1, 2].map((part) =>
        labels
          .filter((_, i) => i % 3 === part)
          .slice(0, 8)
          .join(" "),
      ),
    );
  };
  const groupNames = new Map<string, string[]>();
  for (const group of [...official.isco, ...official.cbs])
    groupNames.set(group.id, [...(groupNames.get(group.id) ?? []), ...namesOf(group)]);
  return [
    skills.map((concept, i) =>
      conceptTopic(concept, pathOf(concept), [
        ...sentences[own.length + i],
        ...(written.get(labelOf(concept)) ?? []).slice(0, 6),
      ]),
    ),
    own.map((concept, i) => conceptTopic(concept, concept.category ?? "", sentences[i])),
    official["esco-occupations"].map((concept) => conceptTopic(concept, concept.code ?? "", needs(concept), 40)),
    official.onet.map((concept) => conceptTopic(concept, concept.id, [], 40)),
    official["onet-skills"]
      .filter((concept) => !concept.group && parentOf(concept))
      .map((concept) => conceptTopic(concept, concept.id, nonEmpty(namesOf(parentOf(concept) as Concept)), 1)),
    ownUnitGroups().map((group) =>
      conceptTopic({ ...group, names: { ...group.names, und: groupNames.get(group.id) ?? [] } }, group.id, [], 80),
    ),
    jobs,
  ];
}
