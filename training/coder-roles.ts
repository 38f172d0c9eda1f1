import { pick, type Random } from "../src/learn/random.ts";
import { type Evidence, evidenceOf } from "../src/occupations/coder-network.ts";
import { packaged } from "../src/paths.ts";
import { readNameTable } from "../src/taxonomy/built-in.ts";
import { wordsOf } from "../src/text/doc.ts";
import { LANGUAGES } from "../src/text/languages/index.ts";
import type { CodedExample } from "./coder-examples.ts";
import { ownUnitGroups } from "./sources.ts";

/** How often a role comes up in an epoch, in each language. */
const DRAWS = 30;

/** Titles in which a role settles the code and the field must not: a "hospital cook" is no nurse. */
export function roleExamples(): CodedExample[] {
  const [roles, fields] = ["roles", "fields"].map((name) =>
    readNameTable(packaged(`training/examples/titles-${name}.tsv`)),
  );
  const groups = ownUnitGroups();
  return LANGUAGES.flatMap((language) => {
    const fillers = new Map(fields.map(({ id, names }) => [id, names[language]]));
    // A group's first name is its heading; the others are job titles.
    fillers.set(
      "job",
      groups.flatMap(({ names }) => names[language].slice(1)),
    );
    return roles.map(({ id, names }) => {
      const vary = (_: Evidence, random: Random): Evidence => {
        const filled = (_: string, field: string): string => pick(fillers.get(field) as string[], random);
        return evidenceOf(wordsOf(pick(names[language], random).replace(/\{(\w+)\}/, filled)), []);
      };
      return { evidence: evidenceOf([], []), codes: id.split("/"), posted: true, weight: DRAWS, vary };
    });
  });
}
