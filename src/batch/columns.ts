import { MetierError } from "../errors.ts";
import type { Values } from "../files/row.ts";
import { readDate } from "./dates.ts";
import { FIELDS, type Field, isAboutOther, normaliseName, rankName, stemOf } from "./headers.ts";
import { holdsProse, holdsWords, type Profile, titleShare, variety } from "./profile.ts";
import { labelsOf, textOf, valueAt } from "./values.ts";

export const NAMEABLE = ["id", "title", "text", "date", "company", "location", "salary"] as const;

/** Columns that the user names, by header or dotted path. */
export type NamedColumns = { [field in (typeof NAMEABLE)[number]]?: string };

export type Column = { name: string; read: (values: Values) => unknown };

/** The columns for each field, the best first. The others serve rows that lack its key, as in merged JSON files. */
export type Columns = Partial<Record<Field, Column[]>>;

const columnAt = (path: string[]): Column => ({ name: path.join("."), read: (values) => valueAt(values, path) });

const namesIn = (columns: Columns) => new Set(Object.values(columns).flatMap((list) => list.map(({ name }) => name)));

/** Finds a column as written, else in any case and spacing. `a,b` joins two columns' texts. */
export function findColumn(name: string, profiles: Profile[]): Column | undefined {
  const wanted = normaliseName(name);
  const match =
    profiles.find((profile) => profile.name === name) ??
    profiles.find((profile) => wanted && normaliseName(profile.name) === wanted);
  if (match) return columnAt(match.path);

  const holder = profiles.findLast((profile) => name.startsWith(`${profile.name}.`));
  const rest = name.slice((holder?.name.length ?? 0) + 1).split(".");
  if (holder?.values.some((value) => valueAt(value, rest) !== undefined)) return columnAt([...holder.path, ...rest]);

  const parts = name.includes(",") ? name.split(",").map((part) => findColumn(part.trim(), profiles)) : [undefined];
  if (!parts.every((part) => part !== undefined)) return undefined;
  return { name, read: (values) => parts.flatMap((part) => textOf(part.read(values)) || []).join("\n\n") };
}

export function listColumns(profiles: Profile[]): string {
  const names = profiles.map(({ name }) => `"${name.replace(/\s+/g, " ").slice(0, 60)}"`);
  return `its columns are ${names.slice(0, 40).join(", ")}${names.length > 40 ? " and more" : ""}`;
}

/** Whether a column with the right name also has the right kind of value. An empty column may fill further down. */
function fits(field: Field, { values, length }: Profile, rank: number): boolean {
  if (values.length === 0) return true;
  if (field === "text") return rank === 0 || values.some((value) => typeof value === "string") || length >= 60;
  const labels = values.slice(0, 20).flatMap(labelsOf);
  if (field === "title") return labels.some((label) => rank < 2 || (length < 200 && /\p{L}/u.test(label)));
  if (field === "lang") return labels.some((label) => /^[a-z]{2}([-_]\w+)*$/i.test(label.trim())) || rank === 0;
  return labels.length > 0;
}

const isUseful = (field: Field, { values }: Profile) =>
  field === "date" ? values.some((value) => readDate(labelsOf(value)[0] ?? "").length > 0) : values.length > 0;

function byName(field: Field, profiles: Profile[]) {
  return profiles
    .map((profile) => ({ profile, rank: rankName(field, profile.path) }))
    .filter(({ profile, rank }) => Number.isFinite(rank) && fits(field, profile, rank))
    .map((match) => ({ ...match, useless: isUseful(field, match.profile) ? 0 : 1 }))
    .sort((a, b) => a.useless - b.useless || a.rank - b.rank || a.profile.path.length - b.profile.path.length);
}

const contains = (outer: Profile, inner: Profile) => inner.name.startsWith(`${outer.name}.`);

/** The text among columns that their names don't tell apart: one that is much longer, or else the user must say. */
function longest(candidates: Profile[]): Profile | undefined {
  const inner = candidates.filter((outer) => !candidates.some((other) => contains(outer, other)));
  const [first, ...others] = inner.toSorted((a, b) => b.length - a.length);
  const isCopy = (other: Profile) =>
    stemOf(other.path) === stemOf(first.path) || other.values.every((value, index) => value === first.values[index]);
  const rival = others.find((other) => other.length * 3 > first.length && !isCopy(other));
  if (!rival) return first;
  const [a, b] = [first.name, rival.name];
  throw new MetierError(
    "AMBIGUOUS_COLUMN",
    `both "${a}" and "${b}" could be the text; choose with --text "${a}", or join them with --text "${a},${b}"`,
  );
}

function chooseText(profiles: Profile[], free: Profile[], notice: (message: string) => void): Profile[] {
  const matches = byName("text", profiles);
  const named = matches.map(({ profile }) => profile);
  const prose = free.filter((profile) => holdsProse(profile) && !named.includes(profile));
  const [best] = matches;
  const equals = matches.filter(({ rank, useless }) => rank === best.rank && !useless).map(({ profile }) => profile);
  // A summary or a list of duties is no surer than an unnamed column of prose.
  const text = longest(equals.length > 0 && best.rank < 2 ? equals : [...equals, ...prose]) ?? named[0];
  if (!text) return [];
  const isRival = (other: Profile) =>
    other.length * 3 > text.length &&
    stemOf(other.path) !== stemOf(text.path) &&
    !contains(other, text) &&
    !contains(text, other);
  const rival = [...named.filter(holdsProse), ...prose].find(isRival);
  if (rival) {
    notice(
      `"${text.name}" is the text, but "${rival.name}" could be too; settle it with --text, which also takes "${text.name},${rival.name}"`,
    );
  }
  return [text, ...named.filter((other) => other !== text && !contains(other, text))];
}

/** Beside a text with a known name, only a column that reads like job titles is taken for the title. */
function guessTitle(free: Profile[], isTextNamed: boolean): Profile[] {
  const candidates = free.filter((profile) => profile.length < 120 && holdsWords(profile));
  const score = (profile: Profile) => 3 * titleShare(profile) + variety(profile);
  return candidates
    .filter((profile) => !isTextNamed || titleShare(profile) >= 0.3)
    .sort((a, b) => score(b) - score(a))
    .slice(0, 1);
}

/** A salary that the user names is the whole salary, so its parts come from inside it alone. */
function namedLike(field: Field, profiles: Profile[], { salary }: NamedColumns): Profile[] {
  const isPart = ({ name }: Profile) =>
    salary === undefined || !/^salaryM/.test(field) || name.startsWith(`${salary}.`);
  return byName(field, profiles.filter(isPart)).map(({ profile }) => profile);
}

/** Adds the columns with known names that `columns` lacks, and says which. */
export function addColumnsByName(columns: Columns, profiles: Profile[], named: NamedColumns): string[] {
  const taken = namesIn(columns);
  const open = profiles.filter(({ name }) => !taken.has(name));
  return FIELDS.filter((field) => named[field as keyof NamedColumns] === undefined).flatMap((field) =>
    namedLike(field, open, named).map(({ path, name }) => {
      columns[field] = [...(columns[field] ?? []), columnAt(path)];
      return `${field} = "${name}"`;
    }),
  );
}

/** Decides which column holds which field: as the user says, else by name, else by what the columns hold. */
export function chooseColumns(profiles: Profile[], named: NamedColumns, notice: (message: string) => void): Columns {
  const columns: Columns = {};
  for (const field of NAMEABLE) {
    const column = named[field] === undefined ? undefined : findColumn(named[field], profiles);
    if (column) columns[field] = [column];
  }
  const unclaimed = () => {
    const taken = namesIn(columns);
    return profiles.filter(({ name }) => !taken.has(name));
  };
  const free = () => unclaimed().filter(({ path }) => !isAboutOther(path));
  const assign = (field: Field, chosen: Profile[]) => {
    if (chosen.length > 0) columns[field] = chosen.map(({ path }) => columnAt(path));
  };

  const open = unclaimed();
  for (const field of FIELDS) {
    if (field === "text" || columns[field]) continue;
    assign(field, namedLike(field, open, named));
  }
  if (!columns.text) assign("text", chooseText(unclaimed(), free(), notice));
  if (!columns.title) {
    const isTextNamed = columns.text?.some(({ name }) => named.text || Number.isFinite(rankName("text", [name])));
    // Boards that call the text a description often call the title a name.
    const name = unclaimed().filter(
      ({ path, values }) => /^(name|naam|名称|名稱|text)$/.test(normaliseName(path.join(""))) && values.length > 0,
    );
    assign("title", name.length > 0 ? name : guessTitle(free(), isTextNamed ?? false));
  }
  return columns;
}
