import type { Doc } from "../../text/doc.ts";
import { byText, category, groupedBy, range } from "./columns.ts";
import { figure, OTHER_FILES } from "./coverage.ts";
import { distinctiveSkills } from "./occupations.ts";
import { clipped } from "./record.ts";
import type { SkillLists } from "./skills.ts";
import { quartilesOf } from "./statistics.ts";
import type { Classes, Warning } from "./summary.ts";
import { termsOf } from "./terms.ts";
import { wordSample } from "./word-sample.ts";

const MOST_CLASSES = 1000;
const MOST_FILES = 5;

export type ClassTally = {
  /** A posting without a label is added too, so that the rows are those of the skill lists. */
  add: (label: string | null, file: string, read: () => Doc[]) => void;
  summarise: (skills?: SkillLists) => { classes: Classes; warnings: Warning[] };
};

export function classTally(field: string, words: Classes["words"]): ClassTally {
  const [labels, files, sample] = [category<string>(), category<string>(), wordSample()];
  let size = 0;

  function add(label: string | null, file: string, read: () => Doc[]): void {
    labels.push(label);
    files.push(files.values.length <= MOST_FILES || files.values.includes(file) ? file : OTHER_FILES);
    if (label !== null) sample.add(labels.at(size), read);
    size++;
  }

  function summarise(skills?: SkillLists) {
    const [unlabelled, ...groups] = groupedBy(range(size), labels.values.length, labels.at);
    const all = groups
      .map((rows, i) => ({ name: labels.values[i + 1] as string, rows, wordings: sample.of(i + 1) }))
      .sort((a, b) => b.rows.length - a.rows.length || byText(a.name, b.name));
    const sampled = all.map(({ wordings }) => wordings);
    // The classes that are not shown are still part of what the others are compared with.
    const terms = termsOf([...sampled.slice(0, MOST_CLASSES), sampled.slice(MOST_CLASSES).flat()], sample.spellings);
    const classes: Classes = {
      field,
      words,
      postings: size - unlabelled.length,
      sampled: sampled.flat().length,
      count: all.length,
      files: (files.values.slice(1) as string[]).map(clipped),
      largest: all.slice(0, MOST_CLASSES).map(({ name, rows, wordings }, i) => ({
        name: clipped(name),
        postings: rows.length,
        files: groupedBy(rows, files.values.length, files.at)
          .slice(1)
          .map(({ length }) => length),
        sampled: wordings.length,
        length: words === "text" ? quartilesOf(wordings.map(({ length }) => length)) : null,
        ...terms[i],
        skills: skills ? distinctiveSkills(skills.count(rows), rows.length, skills, size) : [],
      })),
    };
    const message = `${figure(unlabelled.length)} of ${figure(size)} postings have no "${field}", and are in no class.`;
    return { classes, warnings: unlabelled.length > 0 ? [{ code: "UNLABELLED" as const, message }] : [] };
  }

  return { add, summarise };
}
