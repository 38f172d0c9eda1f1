import { join } from "node:path";
import type { PostingRecord, Salary } from "../src/record.ts";
import { type Benchmark, dataFile, type Figure, jsonLines, measured, metier, writeLines } from "./harness.ts";

type Ad = { title: string; text: string; years: number; salary: { min: number; max: number } };

const SALARY_TESTS: Record<string, (found: Salary, form: Ad["salary"]) => boolean> = {
  "overlaps the form's range": ({ min, max }, form) => (min ?? max ?? 0) <= form.max && (max ?? min ?? 0) >= form.min,
  "shares a bound with the form": ({ min, max }, form) => min === form.min || max === form.max,
  "has only the form's bounds": ({ min, max }, form) =>
    (min ?? form.min) === form.min && (max ?? form.max) === form.max,
};

/** From title and text alone, against what employers put in the portal's form. Their texts often contradict it. */
const benchmark: Benchmark = async (setup) =>
  ["train", "dev"].flatMap((split) => {
    const ads = jsonLines<Ad>(dataFile(setup, "skillset/mcf", split));
    const input = writeLines(
      join(setup.scratch, "ads.jsonl"),
      ads.map(({ title, text }) => ({ title, text })),
    );
    const output = join(setup.scratch, "records.jsonl");
    measured(setup, metier("extract", input), output);
    const records = jsonLines<PostingRecord>(output);
    const figure = (measure: string, agrees: (record: PostingRecord, ad: Ad) => boolean | null): Figure => {
      const answers = records.map((record, i) => agrees(record, ads[i])).filter((answer) => answer !== null);
      const share = (100 * answers.filter(Boolean).length) / answers.length;
      return { measure: `\`mcf\` ${split}: ${measure}`, metier: `${share.toFixed(1)} of ${answers.length}` };
    };
    return [
      figure("years equal the form's", ({ requirements: { years } }, ad) =>
        years === null ? null : years === ad.years,
      ),
      ...Object.entries(SALARY_TESTS).map(([name, test]) =>
        figure(`salary ${name}`, ({ offer }, ad) => offer.salary && test(offer.salary, ad.salary)),
      ),
    ];
  });

export default benchmark;
