import { pick, type Random } from "../src/learn/random.ts";
import { type Evidence, evidenceOf } from "../src/occupations/coder-network.ts";
import { postingEvidence } from "../src/occupations/evidence.ts";
import { type Concept, labelOf, namesOf } from "../src/taxonomy/concept.ts";
import { parseFields, wordsOf } from "../src/text/doc.ts";
import { isContent, type Word } from "../src/text/words.ts";
import { inventedPostings, labelledPostings } from "./labels.ts";
import { officialTaxonomies, ownUnitGroups } from "./sources.ts";

export type CodedExample = {
  evidence: Evidence;
  /** Empty for text that is no posting. */
  codes: string[];
  posted: boolean;
  /** How often it comes up in an epoch. */
  weight: number;
  /** The example as it might have been written otherwise. */
  vary: (evidence: Evidence, random: Random) => Evidence;
};

const NO_TITLE = { title: [], lead: [] };
/** No unit group's official names come up more often than this in an epoch, however many it has. */
const NAMES_A_GROUP = 150;
const GIBBERISH = 1000;
const RANKS =
  "senior,junior,experienced,trainee,lead,medior,ervaren,stagiair,erfahrener,Praktikant,Werkstudent,高级,资深,实习"
    .split(",")
    .map(wordsOf);
const VAGUE_TITLES = "staff,team member,vacancy,Mitarbeiter,Fachkraft,Verstärkung,medewerker,collega,工作人员,招聘"
  .split(",")
  .map(wordsOf);

export function evidenceIn(posting: { title?: string; text?: string }): Evidence {
  const [title, text] = parseFields([posting.title ?? "", posting.text ?? ""]);
  return postingEvidence(title, text);
}

const thinned = (words: Word[], random: Random): Word[] => {
  const share = 0.2 + random();
  return words.length > 12 ? words.filter(() => random() < share) : words;
};

/** A posting may come as a title alone or a text alone. */
function varyPosting(evidence: Evidence, random: Random): Evidence {
  const draw = evidence.title.length > 0 && evidence.body.length > 0 ? random() : 1;
  if (draw < 0.2) return { ...evidence, body: [] };
  return { ...evidence, ...(draw < 0.45 && NO_TITLE), body: thinned(evidence.body, random) };
}

export function postedExamples(data: string): CodedExample[] {
  return [...labelledPostings(data), ...inventedPostings()].flatMap(({ codes, ...posting }) =>
    codes
      ? [{ evidence: evidenceIn(posting), codes, posted: true, weight: codes.length > 0 ? 2.5 : 5, vary: varyPosting }]
      : [],
  );
}

/** Letters at random, as a title or as a text: no posting, however much a piece of it looks like a trade. */
export function gibberishExamples(random: Random): CodedExample[] {
  const word = (): string =>
    Array.from({ length: 3 + random() * 6 }, () => pick([..."abcdefghijklmnopqrstuvwxyz"], random)).join("");
  const words = (most: number): Word[] => wordsOf(Array.from({ length: 1 + random() * most }, word).join(" "));
  const vary = (): Evidence =>
    random() < 0.6 ? evidenceOf(words(3), []) : evidenceOf(random() < 0.5 ? words(3) : [], words(20));
  return [{ evidence: evidenceOf([], []), codes: [], posted: true, weight: GIBBERISH, vary }];
}

/** Names out of the classifications, each with a description of its group, a real posting's text or no text. */
export async function taxonomyExamples(data: string, codes: string[], posted: CodedExample[]): Promise<CodedExample[]> {
  const official = await officialTaxonomies(data);
  const skills = new Map(official["esco-skills"].map((skill) => [skill.id, labelOf(skill)]));
  const own = ownUnitGroups();
  const content = (text: string): Word[] => wordsOf(text).filter(isContent);
  const textsOf = ({ descriptions = {}, skills: needs }: Concept): Word[][] =>
    [...Object.values(descriptions), (needs?.essential ?? []).map((id) => skills.get(id)).join(" ")]
      .map(content)
      .filter((words) => words.length > 0);
  const sources = [...official["esco-occupations"], ...official.isco, ...official.cbs];
  const filler = posted
    .filter(({ codes, evidence }) => codes.length > 0 && evidence.body.length > 30)
    .map(({ evidence }) => evidence.body);

  return codes.flatMap((code) => {
    const ours = own.filter(({ id }) => id === code);
    const theirs = sources.filter(({ id, crosswalks }) => (crosswalks?.["isco-08"]?.[0] ?? id) === code);
    const real = posted.filter(({ codes }) => codes[0] === code).map(({ evidence }) => evidence.body);
    const groupTexts = [...ours, ...ours, ...theirs].flatMap(textsOf);
    const count = theirs.flatMap(namesOf).length;
    return [...ours, ...theirs].flatMap((concept) => {
      const texts = textsOf(concept);
      const vary = ({ title, lead }: Evidence, random: Random): Evidence => {
        const draw = random();
        const rank = random() < 0.1 ? pick(RANKS, random) : [];
        const named = { title: [...rank, ...title], lead: [...rank, ...lead] };
        if (draw < 0.35 || groupTexts.length === 0) return { ...named, body: [] };
        if (draw < 0.5 && real.length > 0) return { ...named, body: thinned(pick(real, random), random) };
        // Stray words of other postings keep a rare group from being told by the dry style of its description.
        const noise = random() < 0.5 ? pick(filler, random).filter(() => random() < 0.15) : [];
        const body = [
          ...thinned(pick(texts.length > 0 && random() < 0.6 ? texts : groupTexts, random), random),
          ...noise,
        ];
        const vague = random() < 0.5 ? [] : pick(VAGUE_TITLES, random);
        return draw > 0.75 ? { title: vague, lead: vague, body } : { ...named, body };
      };
      const isOurs = ours.includes(concept);
      const weight = isOurs ? 3 : Math.min(1.5, NAMES_A_GROUP / count);
      return namesOf(concept).map((name) => ({
        evidence: evidenceOf(wordsOf(name), []),
        codes: [code],
        posted: isOurs,
        weight,
        vary,
      }));
    });
  });
}
