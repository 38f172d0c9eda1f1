import type { Output } from "../files/write.ts";
import type { ErrorRecord, PostingRecord, Ranked, Salary } from "../record.ts";
import { printable } from "./terminal.ts";

type AnyRecord = Pick<ErrorRecord, "id"> & Partial<ErrorRecord & PostingRecord> & { ranking?: Ranked[] };

const SHOWN_RANKS = 10;

const salaryOf = ({ min, max, currency, period }: Salary): string =>
  [
    min === null ? `up to ${max}` : max === null ? `from ${min}` : min === max ? min : `${min}–${max}`,
    currency,
    period && `per ${period}`,
  ]
    .filter(Boolean)
    .join(" ");

export function describeRecord(record: AnyRecord): string {
  const {
    id,
    title,
    language,
    error,
    occupations = {},
    skills = [],
    mentions = [],
    requirements,
    offer,
    ranking = [],
  } = record;
  const { salary, ...terms } = offer ?? {};
  const labels = (evidence: string): string[] =>
    skills.filter((skill) => skill.evidence === evidence).map(({ label }) => label);
  const lines: [string, unknown[]][] = [
    ["error", [error?.message]],
    ["repeats", [record.duplicate_of]],
    ...Object.entries(occupations).map(([name, found]): [string, unknown[]] => [
      name,
      [found ? `${found.code} ${found.label} (${found.confidence})` : "no code"],
    ]),
    ["skills", labels("stated")],
    ["implied", labels("implied")],
    ["unlinked", [...new Set(mentions.filter(({ concepts }) => concepts.length === 0).map(({ text }) => text))]],
    ["years", [requirements?.years]],
    ["ISCED", [requirements?.education]],
    ["speaks", requirements?.spoken ?? []],
    ["offer", [salary && salaryOf(salary), ...Object.values(terms)]],
    ["e-mail", record.emails ?? []],
    ...ranking
      .slice(0, SHOWN_RANKS)
      .map(({ id, label, score }): [string, unknown[]] => [score.toFixed(3), [`${label} (${id})`]]),
    ["…", [ranking.length > SHOWN_RANKS ? `${ranking.length - SHOWN_RANKS} more in a file or a pipe` : null]],
  ];
  const body = lines.flatMap(([name, values]) => {
    const given = values.filter((value) => value !== null && value !== undefined);
    return given.length > 0 ? [`  ${name.padEnd(9)} ${given.join(", ")}`] : [];
  });
  return [[id, title, language && `[${language}]`].filter(Boolean).join("  "), ...body].map(printable).join("\n");
}

/** Records as a person reads them. */
export const terminalView = (): Output<never> => ({
  async write(line) {
    process.stdout.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${describeRecord(JSON.parse(line))}\n\n`);
  },
  finish: async () => {},
  abort: () => {},
});
