import { useRef, useState } from "preact/hooks";
import type { OccupationSummary, SkillPostings } from "../../../src/corpus/report/summary.ts";
import { Bars, type Part, Shares } from "../charts/bars.tsx";
import { useFirst } from "../charts/controls.tsx";
import { Figure, Nothing } from "../charts/figure.tsx";
import { percent, share } from "../format.ts";
import {
  type MarketProps,
  n,
  occupationCells,
  occupationLabel,
  Ranking,
  shareCells,
  skillCells,
  skillLabel,
  skillRows,
  tellingGroups,
} from "./parts.tsx";

function GroupSkills({ market, group }: MarketProps & { group: OccupationSummary }) {
  const { postings, label, skills, distinctive } = group;
  const rest = market.rows.counted - postings;
  const elsewhere = ([skill, own]: SkillPostings) => market.skills[skill].stated - own;
  if (skills.length === 0) return <Nothing>The postings of this group state no skills.</Nothing>;
  return (
    <div class="two">
      <Figure
        title={`Most stated skills: ${label}`}
        note={`Share of its postings, ${n(postings)}.`}
        csv={() => skillRows(market, skills, postings, occupationCells(group))}
      >
        <Shares
          head="Skill"
          base={postings}
          parts={skills.map(([skill, postings]) => ({ label: skillLabel(market, skill), postings }))}
        />
      </Figure>
      {distinctive.length > 0 && (
        <Figure
          title={`What sets it apart: ${label}`}
          note={`Share of its postings (${n(postings)}), and of all others (${n(rest)}).`}
          csv={() =>
            distinctive.map((entry) => ({
              ...occupationCells(group),
              ...skillCells(market, entry[0]),
              ...shareCells(entry[1], postings),
              other_postings: elsewhere(entry),
              other_base: rest,
              other_share: share(elsewhere(entry), rest),
            }))
          }
        >
          <Bars
            heads={["Skill", "Here", "Others"]}
            bars={distinctive.map((entry) => ({
              label: skillLabel(market, entry[0]),
              parts: [entry[1]],
              values: [percent(entry[1], postings), percent(elsewhere(entry), rest)],
            }))}
          />
        </Figure>
      )}
    </div>
  );
}

function Hierarchy({ market }: MarketProps) {
  const [path, setPath] = useState<OccupationSummary[]>([]);
  const trail = useRef<HTMLElement>(null);
  // Without any text, the codes of the titles are all that can be given.
  const isTitles = market.rows.counted === 0;
  const sizeOf = (group: OccupationSummary) => (isTitles ? group.titlesOnly : group.postings);
  const base = isTitles ? market.rows.noText : market.rows.counted;
  const groups = market.occupations.filter((group) => sizeOf(group) > 0);
  const open = path.at(-1);
  const narrower = groups.filter(({ parent }) => parent === (open?.code ?? null));
  const [shown, more] = useFirst(narrower, 25);
  const rest = (open ? sizeOf(open) : base) - narrower.reduce((sum, group) => sum + sizeOf(group), 0);
  function go(to: OccupationSummary[]) {
    setPath(to);
    // The button that was pressed goes away, and would take the keyboard's place with it.
    trail.current?.focus();
  }
  const parts: Part[] = shown.map((group) => ({
    postings: sizeOf(group),
    label: (
      <button type="button" class="link" onClick={() => go([...path, group])}>
        {occupationLabel(market, group)}
      </button>
    ),
  }));
  if (open && narrower.length === 0) parts.push({ label: occupationLabel(market, open), postings: rest });
  else if (rest > 0) parts.push({ label: open ? "No narrower code" : "No code", postings: rest, muted: true });
  return (
    <>
      <Figure
        title={open ? `Postings by occupation: ${open.label}` : "Postings by occupation"}
        note={
          <>
            Share of all postings{isTitles && " that have a title only"}, {n(base)}, coded to {market.scheme}.{" "}
            <span class="hint">Choose a group to see its narrower groups and its skills.</span>
          </>
        }
        csv={() => [
          ...groups.map((group) => ({
            ...occupationCells(group),
            parent: group.parent,
            ...shareCells(sizeOf(group), base),
          })),
          {
            code: null,
            occupation: "No code",
            level: null,
            parent: null,
            ...shareCells(
              groups.reduce((left, group) => left - (group.parent === null ? sizeOf(group) : 0), base),
              base,
            ),
          },
        ]}
        controls={
          <nav class="trail" aria-label="Occupation groups" tabIndex={-1} ref={trail}>
            {[undefined, ...path].map((group, depth) => (
              <button
                key={depth}
                type="button"
                class="link"
                disabled={depth === path.length}
                onClick={() => go(path.slice(0, depth))}
              >
                {group ? occupationLabel(market, group) : "All occupations"}
              </button>
            ))}
          </nav>
        }
      >
        <Shares head="Occupation" parts={parts} base={base} />
        {more}
      </Figure>
      {open && !isTitles && <GroupSkills market={market} group={open} />}
    </>
  );
}

function LargestGroups({ market }: MarketProps) {
  const [shown, more] = useFirst(
    tellingGroups(market).filter(({ skills }) => skills.length > 0),
    9,
  );
  if (shown.length === 0) return null;
  return (
    <Figure
      long
      title="Skills of the largest occupations"
      note="The most stated skills, as a share of each occupation's postings."
      csv={() =>
        market.occupations.flatMap((group) => skillRows(market, group.skills, group.postings, occupationCells(group)))
      }
    >
      <div class="cards">
        {shown.map((group) => (
          <article key={group.code}>
            <h4>{occupationLabel(market, group)}</h4>
            <p>
              {n(group.postings)}, {percent(group.postings, market.rows.counted)} of all postings
            </p>
            <Ranking
              base={group.postings}
              items={group.skills.slice(0, 6).map(([skill, postings]) => [skillLabel(market, skill), postings])}
            />
          </article>
        ))}
      </div>
      {more}
    </Figure>
  );
}

export const Occupations = ({ market }: MarketProps) =>
  market.occupations.length === 0 ? (
    <Nothing>No posting has a code of {market.scheme}.</Nothing>
  ) : (
    <>
      <Hierarchy market={market} />
      <LargestGroups market={market} />
    </>
  );
