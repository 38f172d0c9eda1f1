import type { ComponentChildren } from "preact";
import type { Market, OccupationSummary, SkillPostings, Warning } from "../../../src/corpus/report/summary.ts";
import { Label } from "../charts/controls.tsx";
import type { CsvRow } from "../charts/figure.tsx";
import { count, percent, share } from "../format.ts";

export type MarketProps = { market: Market };

type Named = Pick<OccupationSummary, "code" | "label" | "level">;

export const skillLabel = ({ skills, labels }: Market, skill: number) => (
  <Label text={skills[skill].label} lang={labels} />
);

export const occupationLabel = ({ labels }: Market, { code, label }: Named) => (
  <Label text={label} code={code} lang={labels} />
);

export const n = (base: number): string => `n\u00a0=\u00a0${count(base)}`;

export const shareCells = (postings: number, base: number): CsvRow => ({
  postings,
  base,
  share: share(postings, base),
});

export const skillCells = ({ skills }: Market, skill: number): CsvRow => ({
  skill: skills[skill].label,
  skill_id: skills[skill].id,
});

export const occupationCells = ({ code, label, level }: Named): CsvRow => ({ code, occupation: label, level });

export const skillRows = (market: Market, skills: SkillPostings[], base: number, group: CsvRow = {}): CsvRow[] =>
  skills.map(([skill, postings]) => ({ ...group, ...skillCells(market, skill), ...shareCells(postings, base) }));

/** The groups of the first level at which no group has a third of the postings, or else of the deepest. */
export function tellingGroups({ occupations, rows, codedAt }: Market): OccupationSummary[] {
  const at = (level: number) => occupations.filter((group) => group.level === level && group.postings > 0);
  const coded = (level: number) => codedAt.slice(level).reduce((a, b) => a + b, 0);
  let level = 1;
  // A level that few postings are coded at would hide the rest.
  while (coded(level + 1) > coded(1) / 2 && (level === 1 || at(level)[0].postings > rows.counted / 3)) level++;
  return at(level);
}

/** A short list with a bar behind each share. */
export const Ranking = ({ items, base }: { items: [label: ComponentChildren, postings: number][]; base: number }) => (
  <ol class="ranking">
    {items.map(([label, postings], i) => (
      <li key={i} style={{ "--share": `${((100 * postings) / base).toFixed(1)}%` }}>
        <span>{label}</span>
        <span class="share">{percent(postings, base)}</span>
      </li>
    ))}
  </ol>
);

export const Warnings = ({ warnings }: { warnings: Warning[] }) =>
  warnings.length === 0 ? null : (
    <aside class="warnings">
      <h3>Read with care</h3>
      <ul>
        {warnings.map(({ code, message }) => (
          <li key={code}>{message}</li>
        ))}
      </ul>
    </aside>
  );
