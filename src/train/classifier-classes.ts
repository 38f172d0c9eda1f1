import { MetierError } from "../errors.ts";
import { occupationsIn } from "../occupations/scheme-index.ts";
import type { Posting } from "../record.ts";
import { type Concept, labelOf, namesOf } from "../taxonomy/concept.ts";
import type { OpenTaxonomy } from "../taxonomy/open.ts";
import { LANGUAGES } from "../text/languages/index.ts";

export type Classes = {
  ids: string[];
  /** The place of a label's class, or -1. */
  targetOf: (label: string) => number;
  /** The classes and the groups above them, as far as a record tells of them. */
  concepts: Concept[];
  /** Each class's own concept, where a taxonomy has it. */
  described: (Concept | undefined)[];
};

const MOST_CLASSES = 10_000;
const OTHER_NAMES = { most: 6, weight: 0.25 };

const fail = (message: string): never => {
  throw new MetierError("BAD_TRAINING_DATA", message);
};

function ancestry(concept: Concept, byId: Map<string, Concept>): Concept[] {
  const path: Concept[] = [];
  for (let at: Concept | undefined = concept; at; at = byId.get(at.parents?.[0] ?? "")) path.push(at);
  return path;
}

/** By id, else by code, else by name. Of a group and its member with one name, the member is meant. */
function conceptFinder(concepts: Concept[]): (label: string) => Concept | undefined {
  const found = new Map<string, Concept>();
  for (const concept of [...concepts, ...occupationsIn(concepts)])
    for (const name of namesOf(concept).slice(1)) found.set(name.toLowerCase(), concept);
  for (const concept of [...concepts, ...occupationsIn(concepts)])
    for (const [name] of Object.values(concept.names)) if (name) found.set(name.toLowerCase(), concept);
  for (const concept of concepts) if (concept.code) found.set(concept.code, concept);
  for (const concept of concepts) found.set(concept.id, concept);
  return (label) => found.get(label) ?? found.get(label.toLowerCase());
}

/** The taxonomy's other concepts of the labels' kind: its narrowest, or else its groups at the same depth. */
function peersOf(used: Concept[], concepts: Concept[], byId: Map<string, Concept>): Concept[] {
  const narrowest = new Set(occupationsIn(concepts));
  if (used.some((concept) => narrowest.has(concept))) return [...narrowest];
  const depth = Math.max(...used.map((concept) => ancestry(concept, byId).length));
  return concepts.filter((concept) => ancestry(concept, byId).length === depth);
}

function brief(concept: Concept): Concept {
  const labels = LANGUAGES.map((language) => [language, labelOf(concept, language)]);
  const names = labels.filter(([language, label]) => language === "en" || label !== labelOf(concept));
  return {
    id: concept.id,
    names: Object.fromEntries(names.map(([language, label]) => [language, [label]])),
    parents: concept.parents?.slice(0, 1),
    crosswalks: concept.crosswalks,
  };
}

/** The labels' classes and, with a taxonomy, those of its concepts that no posting has. */
export async function classesOf(
  allLabels: string[],
  taxonomy?: OpenTaxonomy,
  onNotice?: (message: string) => void,
): Promise<Classes> {
  const concepts = (await taxonomy?.detailed()) ?? [];
  const [byId, find] = [new Map(concepts.map((concept) => [concept.id, concept])), conceptFinder(concepts)];
  const idOf = (label: string): string => find(label)?.id ?? label;
  const used = [...new Set(allLabels.map(idOf))];
  if (used.length === 0) fail("There are no labelled postings. Give a file with rows.");
  if (used.length === 1) fail(`Every posting has the label "${used[0]}". A classifier needs two classes or more.`);
  const strangers = used.filter((id) => !byId.has(id));
  if (taxonomy && strangers.length > 0) {
    const fault = `${strangers.length} of ${used.length} labels, such as "${strangers[0]}", are not in ${taxonomy.name}`;
    if (strangers.length === used.length) fail(`${fault}. Use its ids or names as labels, or leave out --taxonomy.`);
    onNotice?.(`${fault}; they are learnt from their postings alone`);
  }
  const peers = taxonomy
    ? peersOf(
        used.flatMap((id) => byId.get(id) ?? []),
        concepts,
        byId,
      )
    : [];
  const ids = [...new Set([...used, ...peers.map(({ id }) => id)])].sort();
  if (ids.length > MOST_CLASSES)
    fail(`There are ${ids.length} classes; the limit is ${MOST_CLASSES}. Check --label, or merge classes.`);
  const places = new Map(ids.map((id, place) => [id, place]));
  const described = ids.map((id) => byId.get(id));
  const paths = described.flatMap((concept, i) => (concept ? ancestry(concept, byId) : [{ id: ids[i], names: {} }]));
  return {
    ids,
    targetOf: (label) => places.get(idOf(label)) ?? -1,
    concepts: [...new Set(paths)].map(brief),
    described,
  };
}

/** A concept as postings in `languages`: its label with its description, and its other names as titles. */
export function asPostings(concept: Concept, languages: string[]): (Posting & { weight: number })[] {
  const own = languages.filter((language) => concept.names[language]?.length);
  return (own.length > 0 ? own : [concept.names.en ? "en" : Object.keys(concept.names)[0]]).flatMap((language) => {
    const [title = concept.id, ...others] = concept.names[language] ?? [];
    const { descriptions = {} } = concept;
    return [
      { title, text: descriptions[language] ?? Object.values(descriptions)[0], weight: 1 },
      ...others.slice(0, OTHER_NAMES.most).map((title) => ({ title, weight: OTHER_NAMES.weight })),
    ];
  });
}
