import type { ComponentChildren } from "preact";
import type { Extraction, Mention, Posting, Ranked, Salary, Skill } from "../../../src/record.ts";
import { counted } from "../../report/format.ts";
import { LEVELS } from "../../report/sections/demands.tsx";
import { api } from "../api.ts";
import { classOf } from "./marked.tsx";

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

export const languageName = (tag: string): string => LANGUAGE_NAMES.of(tag) ?? tag;
export const chance = (confidence: number): string => `${Math.round(100 * confidence)}%`;

/** The likeliest codes of a scheme. One that the server can't rank has none. */
export function likeliest(
  posting: Posting,
  scheme: string,
  { models, labels }: { models?: string[]; labels?: string },
  signal: AbortSignal,
): Promise<Ranked[]> {
  const body = { postings: [posting], [models?.includes(scheme) ? "model" : "taxonomy"]: scheme, top: 5, labels };
  return api<{ records: { ranking?: Ranked[] }[] }>("rank", { body, signal }).then(
    ({ records }) => records[0].ranking ?? [],
    () => [],
  );
}

export const Meter = ({ value }: { value: number }) => (
  <span class="meter">
    <span>
      <i style={{ width: chance(value) }} />
    </span>
    {chance(value)}
  </span>
);

export const Part = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="part" aria-label={title}>
    <h2 class="caption">{title}</h2>
    {children}
  </section>
);

function payOf({ min, max, currency, period, payments }: Salary): string {
  const [low, high] = [min, max].map((amount) => amount?.toLocaleString("en"));
  const range = !low ? `up to ${high}` : !high ? `from ${low}` : low === high ? low : `${low}–${high}`;
  return [range, currency, period && `per ${period}`, payments && `(${payments} payments)`].filter(Boolean).join(" ");
}

export function Terms({ record: { requirements, offer, mentions } }: { record: Extraction }) {
  const { years, education, spoken } = requirements;
  const named = (kind: string) => [...new Set(mentions.filter((m) => m.kind === kind).map(({ text }) => text))];
  const terms = Object.entries({
    Experience: years === null ? "" : counted(years, "year"),
    Education: education === null ? "" : `${LEVELS[education]} (ISCED ${education})`,
    Certificates: named("certification").join(", "),
    Languages: spoken?.map(languageName).join(", "),
    Pay: offer.salary && payOf(offer.salary),
    Terms: [offer.employment, offer.contract, offer.workplace].filter(Boolean).join(", "),
    Seniority: offer.seniority,
  }).filter(([, value]) => value);
  return (
    <Part title="Requirements and offer">
      {terms.length === 0 && <p class="soft">None are stated.</p>}
      <dl class="terms">
        {terms.map(([name, value]) => (
          <div key={name} class="term">
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}

function Chip({ skill, mentions }: { skill: Skill; mentions: Mention[] }) {
  const own = mentions.filter(({ concepts }) =>
    concepts.some(({ taxonomy, id }) => taxonomy === skill.taxonomy && id === skill.id),
  );
  const isPreferred = own.length > 0 && own.every(({ requirement }) => requirement === "preferred");
  const source = own.map(({ text }) => `, from “${text}”`)[0] ?? "";
  return (
    <li
      class={own[0] && classOf(own[0].kind)}
      title={`${skill.taxonomy}: ${skill.id}, ${chance(skill.confidence)}${source}`}
    >
      {skill.label}
      {skill.taxonomy !== "metier" && <small>{skill.taxonomy}</small>}
      {isPreferred && <small>preferred</small>}
      {skill.evidence === "implied" && <small>{chance(skill.confidence)}</small>}
    </li>
  );
}

export function Skills({ record: { skills, mentions } }: { record: Extraction }) {
  const unlinked = mentions.filter(({ concepts, kind }) => !concepts[0] && !/^(degree|certification)$/.test(kind));
  const list = (evidence: Skill["evidence"]) => {
    const shown = skills.filter((skill) => skill.evidence === evidence);
    if (shown.length === 0) return <p class="soft">None.</p>;
    return (
      <ul class="chips">
        {shown.map((skill) => (
          <Chip key={`${skill.taxonomy} ${skill.id}`} skill={skill} mentions={mentions} />
        ))}
      </ul>
    );
  };
  return (
    <>
      <Part title="Stated skills">
        {list("stated")}
        {unlinked.length > 0 && (
          <p class="soft fine">In no taxonomy: {[...new Set(unlinked.map(({ text }) => text))].join(" · ")}</p>
        )}
      </Part>
      <Part title="Implied skills">{list("implied")}</Part>
    </>
  );
}
