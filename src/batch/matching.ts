import { MetierError } from "../errors.ts";
import { readDate } from "./dates.ts";
import { type Field, normaliseName, rankName, stemOf } from "./headers.ts";
import { holdsProse, holdsWords, type Profile, titleShare, variety } from "./profile.ts";
import { labelsOf } from "./values.ts";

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

/** The columns whose names fit a field, the best first. */
export function byName(field: Field, profiles: Profile[]) {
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

/** The text column, then those that stand in for it. `free` are the columns that no field has taken. */
export function chooseText(profiles: Profile[], free: Profile[], notice: (message: string) => void): Profile[] {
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

/** Beside a text with a known name, a column has to read like job titles, or be called just "name". */
export function guessTitle(free: Profile[], isTextNamed: boolean): Profile[] {
  const isName = ({ name }: Profile) => /^(name|naam|名称|名稱|text)$/.test(normaliseName(name));
  const score = (profile: Profile) => 3 * titleShare(profile) + variety(profile) + Number(isName(profile));
  return free
    .filter((profile) => profile.length < 120 && holdsWords(profile))
    .filter((profile) => !isTextNamed || isName(profile) || titleShare(profile) >= 0.3)
    .sort((a, b) => score(b) - score(a))
    .slice(0, 1);
}
