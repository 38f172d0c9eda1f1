import type { Values } from "../files/row.ts";
import { FIELDS, type Field, isAboutOther, normaliseName, rankName } from "./headers.ts";
import { byName, chooseText, guessTitle } from "./matching.ts";
import type { Profile } from "./profile.ts";
import { textOf, valueAt } from "./values.ts";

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
  const [text, ...standIns] = columns.text ? [] : chooseText(unclaimed(), free(), notice);
  if (!columns.title) {
    const isTextNamed = text ? Number.isFinite(rankName("text", text.path)) : columns.text !== undefined;
    assign(
      "title",
      guessTitle(
        free().filter((profile) => profile !== text),
        isTextNamed,
      ),
    );
  }
  if (text) assign("text", [text, ...standIns.filter((profile) => unclaimed().includes(profile))]);
  return columns;
}
