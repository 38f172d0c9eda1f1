import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Term } from "../src/corpus/discover.ts";
import { seeded, shuffled } from "../src/learn/random.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { labelOf, namesOf } from "../src/taxonomy/concept.ts";
import { cleanText } from "../src/text/clean.ts";
import {
  type Benchmark,
  dataFile,
  type Figure,
  jsonLines,
  measured,
  metier,
  type Setup,
  writeLines,
} from "./harness.ts";

/** Settings were chosen with the fifth that seed 1 removes. */
const REPORTED_SEED = 2;
const SEEDS = {
  education:
    "Ausbildung, Studium, Abitur, Bachelor, Master, Diplom, Promotion, Berufsausbildung, Hochschulabschluss, Realschulabschluss, Fachhochschulreife, Meister",
  skills:
    "Python, SQL, Excel, SAP, Projektmanagement, Buchhaltung, Datenanalyse, Kundenberatung, Englisch, Teamfähigkeit, Kommunikationsfähigkeit, Zuverlässigkeit",
  mcf: "Microsoft Excel, Python, AutoCAD, Accounting, Customer Service, Project Management, Marketing, Troubleshooting, Food Safety, Inventory Management, Leadership, Negotiation",
};
const RISERS = ["React", "Docker", "Kubernetes"];
const [FREQUENT, LONGEST_TAG] = [20, 6];

type Tagged = { text: string; skills: string[] };

/** Terms and tags are compared without case and punctuation, and with no help from the product. */
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}+#]+/gu) ?? [];
const plain = (text: string): string => wordsOf(text).join(" ");
const percentIn = (wanted: string[], among: Set<string>): number =>
  (100 * wanted.filter((one) => among.has(one)).length) / wanted.length;

/** The result stays in the scratch folder under `name`, where samples can be drawn from it. */
function run(setup: Setup, name: string, ...args: string[]): { terms: Term[]; cpu: number } {
  const output = join(setup.scratch, `${name}.jsonl`);
  const { cpu } = measured(setup, metier("discover", ...args, "--threads", "1"), output);
  return { terms: jsonLines<Term>(output), cpu };
}

function fromSeeds(setup: Setup, kind: keyof typeof SEEDS, input: string): ReturnType<typeof run> {
  const seeds = join(setup.scratch, `${kind}.txt`);
  writeFileSync(seeds, SEEDS[kind].replaceAll(", ", "\n"));
  return run(setup, kind, input, "--seeds", seeds);
}

function against(setup: Setup, name: string, concepts: object[], ...args: string[]): Term[] {
  const list = writeLines(join(setup.scratch, `${name}-concepts.jsonl`), concepts);
  measured(setup, metier("taxonomy", "add", "csv", list, "--name", name), join(setup.scratch, "log"));
  return run(setup, name, ...args, "--taxonomy", name).terms;
}

function german(setup: Setup): Figure[] {
  const input = join(setup.data, "postings", "de.jsonl.gz");
  const [education, skills] = [fromSeeds(setup, "education", input), fromSeeds(setup, "skills", input)];
  const extract = measured(setup, metier("extract", input, "--threads", "1"), join(setup.scratch, "log"));
  return [
    { measure: "education terms from 12 seeds, postings/de", metier: education.terms.length, peer: "Green 135" },
    { measure: "skills from 12 seeds, postings/de", metier: skills.terms.length },
    { measure: "speed against a taxonomy, % of extract's", metier: (100 * extract.cpu) / run(setup, "de", input).cpu },
    { measure: "speed from seeds, % of extract's", metier: (200 * extract.cpu) / (education.cpu + skills.cpu) },
  ];
}

/** Those of the tags that 20 postings or more have, by `tagsOf`. */
function frequent(tags: Set<string>, postings: Tagged[], tagsOf: (posting: Tagged) => string[]): string[] {
  const counts = new Map<string, number>();
  for (const posting of postings)
    for (const tag of new Set(tagsOf(posting).filter((tag) => tags.has(tag))))
      counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= FREQUENT).map(([tag]) => tag);
}

function phrasesIn({ text }: Tagged): string[] {
  const words = wordsOf(cleanText(text).text);
  return words.flatMap((_, at) =>
    Array.from({ length: LONGEST_TAG }, (_, more) => words.slice(at, at + more + 1).join(" ")),
  );
}

function portal(setup: Setup): Figure[] {
  const postings = jsonLines<Tagged>(dataFile(setup, "skillset/mcf", "train"));
  // The ads' own lists are the answers, so the product does not get them.
  const unlisted = postings.map((posting) => ({ ...posting, skills: undefined, keySkills: undefined }));
  const input = writeLines(join(setup.scratch, "mcf-postings.jsonl"), unlisted);
  const tags = shuffled([...new Set(postings.flatMap(({ skills }) => skills))].sort(), seeded(REPORTED_SEED));
  const cut = Math.round(tags.length / 5);
  const removed = new Set(tags.slice(0, cut).map(plain));
  const top = (terms: Term[], count: number): string[] => terms.slice(0, count).map(({ term }) => plain(term));
  const back = new Set(
    top(
      against(
        setup,
        "tags",
        tags.slice(cut).map((label) => ({ label })),
        input,
      ),
      2000,
    ),
  );
  const grown = top(fromSeeds(setup, "mcf", input).terms, 300);
  return [
    { measure: "top 300 from 12 seeds that are mcf tags, %", metier: percentIn(grown, new Set(tags.map(plain))) },
    {
      measure: "removed tags written in 20 postings, back in the top 2,000, %",
      metier: percentIn(frequent(removed, postings, phrasesIn), back),
    },
    {
      measure: "removed tags listed by 20 postings, back in the top 2,000, %",
      metier: percentIn(
        frequent(removed, postings, ({ skills }) => skills.map(plain)),
        back,
      ),
    },
  ];
}

function risers(setup: Setup): Figure[] {
  const concepts = builtInTaxonomy("metier")
    .concepts.filter((concept) => !RISERS.includes(labelOf(concept)))
    .map((concept) => ({ id: concept.id, label: labelOf(concept), alt_labels: namesOf(concept).join("|") }));
  const terms = against(
    setup,
    "older",
    concepts,
    join(setup.data, "postings", "en-dated.jsonl.gz"),
    "--sort",
    "growth",
  );
  return RISERS.map((riser) => ({
    measure: `rank of ${riser} by growth, postings/en-dated`,
    metier: String(terms.findIndex(({ term }) => plain(term) === plain(riser)) + 1 || "not found"),
  }));
}

const benchmark: Benchmark = async (setup) => [...german(setup), ...portal(setup), ...risers(setup)];

export default benchmark;
