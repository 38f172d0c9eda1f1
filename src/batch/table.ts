import type { Cell, Column, Table } from "../files/table.ts";
import type { ErrorRecord, PostingRecord, Ranked, Skill, Source } from "../record.ts";

type Field<T> = Column & { of: (record: T) => Cell | undefined };

/** What any command's record may have. A failed row has little more. */
type Common = Pick<ErrorRecord, "id"> & Partial<ErrorRecord>;
type ExtractRow = Common & Partial<PostingRecord> & { skill?: Skill };

export type RankRecord = { id: string; source?: Source; kept?: Record<string, unknown>; ranking: Ranked[] };
export type DedupeRecord = { id: string; source: Source; kept?: Record<string, unknown>; duplicate_of: string | null };

export type TableOptions = {
  /** The keys of each record's `occupations`. */
  schemes?: string[];
  /** The taxonomies in each record's `skills`. Wide tables list each one's skills apart, the first under `skills`. */
  taxonomies?: string[];
  keep?: string[];
  long?: boolean;
  contacts?: boolean;
  dedupe?: boolean;
};

const field =
  (type: Column["type"]) =>
  <T>(name: string, of: Field<T>["of"]): Field<T> => ({ name, type, of });
const [text, integer, number, date] = [field("text"), field("integer"), field("number"), field("date")];

const list = (items?: string[] | null) => (items?.length ? [...new Set(items)].join("|") : null);
const snakeCase = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");

const ID = text<Common>("id", (row) => row.id);
const SOURCE = [text<Common>("file", (row) => row.source?.file), integer<Common>("row", (row) => row.source?.row)];
const ERROR = [
  text<Common>("error_code", (row) => row.error?.code),
  text<Common>("error_message", (row) => row.error?.message),
];

const keptField = (name: string) =>
  text<Common>(name, ({ kept }) => {
    const value = kept?.[name] ?? null;
    return value === null ? null : typeof value === "object" ? JSON.stringify(value) : String(value);
  });

function tableOf<T, Row extends Common>(own: Field<Row>[], keep: string[], expand: (record: T) => Row[]): Table<T> {
  const fields = [...own, ...[...new Set(keep)].map(keptField)];
  const taken = new Set<string>();
  const columns = fields.map(({ name, type }) => {
    let unique = name;
    while (taken.has(unique.toLowerCase())) unique = `input_${unique}`;
    taken.add(unique.toLowerCase());
    return { name: unique, type };
  });
  return { columns, rows: (record) => expand(record).map((row) => fields.map(({ of }) => of(row) ?? null)) };
}

const POSTING: Field<ExtractRow>[] = [
  text("language", (row) => row.language),
  text("title", (row) => row.title),
  date("date", (row) => row.date),
  text("company", (row) => row.company),
  text("location", (row) => row.location),
  integer("text_length", (row) => row.text_length),
];

const translations = (crosswalks: Record<string, string[]> = {}) =>
  list(Object.entries(crosswalks).flatMap(([scheme, codes]) => codes.map((code) => `${scheme}:${code}`)));

function occupationFields(scheme: string): Field<ExtractRow>[] {
  const name = snakeCase(scheme);
  const of = (row: ExtractRow) => row.occupations?.[scheme];
  return [
    text(`${name}_code`, (row) => of(row)?.code),
    text(`${name}_label`, (row) => of(row)?.label),
    number(`${name}_confidence`, (row) => of(row)?.confidence),
    text(`${name}_best_code`, (row) => of(row)?.best.code),
    number(`${name}_best_confidence`, (row) => of(row)?.best.confidence),
    ...(scheme === "isco-08"
      ? []
      : [
          text<ExtractRow>(`${name}_best_crosswalks`, (row) => translations(of(row)?.best.crosswalks)),
          text<ExtractRow>(`${name}_level`, (row) => of(row)?.level?.code),
          number<ExtractRow>(`${name}_level_confidence`, (row) => of(row)?.level?.confidence),
        ]),
  ];
}

/** Without a taxonomy, the columns hold the skills of all. */
function skillListFields(taxonomy: string | undefined, index: number): Field<ExtractRow>[] {
  const prefix = taxonomy && index > 0 ? `${snakeCase(taxonomy)}_` : "";
  const listOf = (evidence: Skill["evidence"], key: "id" | "label") => (row: ExtractRow) =>
    row.skills
      ?.filter((skill) => skill.evidence === evidence && skill.taxonomy === (taxonomy ?? skill.taxonomy))
      .map((skill) => skill[key].replaceAll("|", "/"))
      .join("|") || null;
  return [
    text(`${prefix}skills`, listOf("stated", "label")),
    text(`${prefix}skill_ids`, listOf("stated", "id")),
    text(`${prefix}implied_skills`, listOf("implied", "label")),
    text(`${prefix}implied_skill_ids`, listOf("implied", "id")),
  ];
}

/** A skill that one mention requires and another prefers is required. */
function requirementOf({ skill, mentions = [] }: ExtractRow) {
  const said = mentions
    .filter(({ concepts }) => concepts.some(({ taxonomy, id }) => taxonomy === skill?.taxonomy && id === skill.id))
    .map(({ requirement }) => requirement);
  return (["required", "preferred"] as const).find((requirement) => said.includes(requirement));
}

const SKILL: Field<ExtractRow>[] = [
  text("skill_taxonomy", (row) => row.skill?.taxonomy),
  text("skill_id", (row) => row.skill?.id),
  text("skill_label", (row) => row.skill?.label),
  number("skill_confidence", (row) => row.skill?.confidence),
  text("skill_evidence", (row) => row.skill?.evidence),
  text("skill_requirement", requirementOf),
];

const mentioned = (kind: string) => (row: ExtractRow) =>
  list(row.mentions?.filter((mention) => mention.kind === kind).map((mention) => mention.text));

const TERMS: Field<ExtractRow>[] = [
  text("certifications", mentioned("certification")),
  text("degrees", mentioned("degree")),
  number("years", (row) => row.requirements?.years),
  integer("education", (row) => row.requirements?.education),
  text("spoken", (row) => list(row.requirements?.spoken)),
  number("salary_min", (row) => row.offer?.salary?.min),
  number("salary_max", (row) => row.offer?.salary?.max),
  text("salary_currency", (row) => row.offer?.salary?.currency),
  text("salary_period", (row) => row.offer?.salary?.period),
  number("salary_payments", (row) => row.offer?.salary?.payments),
  text("workplace", (row) => row.offer?.workplace),
  text("employment", (row) => row.offer?.employment),
  text("contract", (row) => row.offer?.contract),
  text("seniority", (row) => row.offer?.seniority),
];

const DUPLICATE = text<Common & { duplicate_of?: string | null }>("duplicate_of", (row) => row.duplicate_of);

/** One row for each posting or, with `long`, for each posting and skill. A posting without skills keeps its row. */
export function extractTable(options: TableOptions): Table<PostingRecord | ErrorRecord> {
  const { schemes = [], taxonomies = [undefined], keep = [], long, contacts, dedupe } = options;
  const fields: Field<ExtractRow>[] = [
    ID,
    ...SOURCE,
    ...POSTING,
    ...schemes.flatMap(occupationFields),
    ...(long ? SKILL : taxonomies.flatMap(skillListFields)),
    ...TERMS,
    ...(contacts ? [text<ExtractRow>("emails", (row) => list(row.emails))] : []),
    ...(dedupe ? [DUPLICATE] : []),
    text("version", (row) => row.version),
    ...ERROR,
  ];
  return tableOf(fields, keep, (record: ExtractRow) =>
    long && record.skills?.length ? record.skills.map((skill) => ({ ...record, skill })) : [record],
  );
}

/** One row for each posting and ranked concept. */
export function rankTable({ keep = [] }: { keep?: string[] } = {}): Table<RankRecord | ErrorRecord> {
  type RankRow = Common & { ranking?: Ranked[]; rank?: number; concept?: Ranked };
  const fields: Field<RankRow>[] = [
    ID,
    integer("rank", (row) => row.rank),
    text("concept_id", (row) => row.concept?.id),
    text("label", (row) => row.concept?.label),
    number("score", (row) => row.concept?.score),
    ...ERROR,
  ];
  return tableOf(fields, keep, (record: RankRow) =>
    record.ranking?.length
      ? record.ranking.map((concept, index) => ({ ...record, rank: index + 1, concept }))
      : [record],
  );
}

export const dedupeTable = ({ keep = [] }: { keep?: string[] } = {}): Table<DedupeRecord | ErrorRecord> =>
  tableOf([ID, ...SOURCE, DUPLICATE, ...ERROR], keep, (record: Common) => [record]);
