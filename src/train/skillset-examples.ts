import { skillsOf } from "../batch/to-posting.ts";
import { labelsOf, valueAt } from "../batch/values.ts";
import { MetierError } from "../errors.ts";
import { isBlank } from "../files/row.ts";
import { argmax } from "../learn/matrix.ts";
import { builtInCoder } from "../occupations/built-in-coder.ts";
import { postingEvidence } from "../occupations/evidence.ts";
import { parsePosting } from "../posting.ts";
import type { Posting, Source } from "../record.ts";
import type { Fields } from "../skills/skillset-matches.ts";
import { type GoldOptions, groupOf, readGoldRows } from "./gold-rows.ts";
import { badExample } from "./labelled-postings.ts";

export type SkillsetExample = Posting & {
  skills: string[];
  /** Postings of one group, by default the company, are never on both sides of a split. */
  group?: string;
  /** For the bottleneck method. The built-in coder's ISCO code by default. */
  occupation?: string;
  source?: Source;
};

export type SkillsetFileOptions = Omit<GoldOptions, "by"> & {
  /** The column, or dotted path, that holds each posting's occupation. */
  occupation?: string;
};

/** An occupation's skills are its commonest, if this share of its postings has them. The paper adds 13 on average. */
const [OCCUPATION_SKILLS, LEAST_SHARE, FEWEST_POSTINGS] = [13, 0.2, 3];

/** Reads postings with a list of skills, in the column `skills` unless another is named. */
export async function readSkillsetFiles(
  paths: string[],
  options: SkillsetFileOptions = {},
): Promise<SkillsetExample[]> {
  const { label = "skills", occupation, ...reading } = options;
  return (await readGoldRows(paths, { ...reading, label })).map((row, index) => {
    // An empty list says that there are no skills; an empty cell says nothing.
    if (!Array.isArray(row.label) && isBlank(row.label))
      throw badExample(row, index, `"${label}" is empty; fill it in, or remove the row`);
    const example = { ...row.posting, skills: skillsOf(row.label), group: groupOf(row), source: row.source };
    if (occupation === undefined) return example;
    const [code] = labelsOf(row.values[occupation] ?? valueAt(row.values, occupation.split(".")));
    if (!code)
      throw badExample(row, index, `"${occupation}" is empty or missing; fill it in, or leave out --occupation`);
    return { ...example, occupation: code };
  });
}

export function fieldsOf(example: SkillsetExample, index: number): Fields {
  try {
    return parsePosting(example);
  } catch (error) {
    throw error instanceof MetierError ? badExample(example, index, error.message) : error;
  }
}

/** Checks the lists, and gives a skill that is written in several ways its commonest spelling. */
export function tidied(examples: SkillsetExample[]): SkillsetExample[] {
  const lists = examples.map((example, index) => {
    if (!Array.isArray(example?.skills) || example.skills.some((skill) => typeof skill !== "string"))
      throw badExample(example ?? {}, index, "its skills are no list of names; give a list of strings");
    return example.skills.map((skill) => skill.replace(/\s+/g, " ").trim()).filter(Boolean);
  });
  const spellings = new Map(
    commonestFirst(lists)
      .map(([skill]) => [skill.toLowerCase(), skill] as const)
      .reverse(),
  );
  return examples.map((example, i) => ({
    ...example,
    group: example.group ?? example.company,
    skills: [...new Set(lists[i].map((skill) => spellings.get(skill.toLowerCase()) as string))],
  }));
}

export function commonestFirst<T>(lists: T[][]): [item: T, count: number][] {
  const counts = new Map<T, number>();
  for (const list of lists) for (const item of list) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Vermeer's implicit skills: each posting also gets the typical skills of its occupation. */
export async function withOccupationSkills(examples: SkillsetExample[]): Promise<SkillsetExample[]> {
  const byOccupation = new Map<string, number[]>();
  for (const [index, example] of examples.entries()) {
    let { occupation } = example;
    if (occupation === undefined) {
      const [{ title, text }, { codes, chances }] = [fieldsOf(example, index), await builtInCoder()];
      occupation = codes[argmax(await chances(postingEvidence(title, text)))];
    }
    const members = byOccupation.get(occupation) ?? [];
    byOccupation.set(occupation, members);
    members.push(index);
  }
  const result = [...examples];
  for (const members of byOccupation.values()) {
    const typical = commonestFirst(members.map((i) => examples[i].skills))
      .filter(([, count]) => count >= Math.max(FEWEST_POSTINGS, LEAST_SHARE * members.length))
      .slice(0, OCCUPATION_SKILLS)
      .map(([skill]) => skill);
    for (const i of members) result[i] = { ...examples[i], skills: [...new Set([...examples[i].skills, ...typical])] };
  }
  return result;
}
