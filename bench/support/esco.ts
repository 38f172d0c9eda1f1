import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import type { Extraction } from "../../src/record.ts";
import { type Concept, labelOf, namesOf } from "../../src/taxonomy/concept.ts";
import { importEsco } from "../../src/taxonomy/importers/esco.ts";
import { measured, metier, type Setup } from "../harness.ts";

export const ESCO_SKILLS = ["--taxonomy", "esco-skills"];

const folderOf = ({ data }: Setup): string => join(data, "taxonomies/esco");

export const addEscoSkills = (setup: Setup) =>
  measured(setup, metier("taxonomy", "add", "esco", folderOf(setup), "--of", "skills"), join(setup.scratch, "added"));

export const unitGroupOf = ({ crosswalks }: Concept): string => crosswalks?.["isco-08"]?.[0] ?? "";

/** ESCO's skills without their headings, and its occupations with ISCO-08's unit groups. */
export async function readEsco(setup: Setup): Promise<{ skills: Concept[]; occupations: Concept[] }> {
  const taxonomies = await importEsco([folderOf(setup)]);
  const conceptsOf = (kind: string): Concept[] => taxonomies.find(({ of }) => of === kind)?.concepts ?? [];
  return {
    skills: conceptsOf("skills").filter(({ group }) => !group),
    occupations: conceptsOf("occupations").filter((concept) => unitGroupOf(concept).length === 4),
  };
}

/** What a peer chooses from. An id that repeats takes its best place in a ranking. */
function candidateFile({ scratch }: Setup, name: string, rows: object[]): string {
  const path = join(scratch, `${name}.csv.gz`);
  writeFileSync(path, gzipSync(Papa.unparse(rows)));
  return path;
}

/** The skills under their English names. */
export const skillCandidates = (setup: Setup, skills: Concept[]): string =>
  candidateFile(
    setup,
    "skills",
    skills.map((skill) => ({ id: skill.id, label: labelOf(skill), alt_labels: skill.names.en?.slice(1).join("|") })),
  );

/** Each occupation under its unit group's code, with its names in every language. */
export const iscoCandidates = (setup: Setup, occupations: Concept[]): string =>
  candidateFile(
    setup,
    "unit-groups",
    occupations.map((occupation) => {
      const label = labelOf(occupation);
      const others = namesOf(occupation).filter((name) => name !== label);
      return { id: unitGroupOf(occupation), label, alt_labels: others.join("|") };
    }),
  );

/** The labels of the ESCO skills that a record states. */
export const escoLinks = ({ skills }: Extraction): string[] =>
  skills
    .filter(({ taxonomy, evidence }) => taxonomy === "esco-skills" && evidence === "stated")
    .map(({ label }) => label);
