import { isObject, type Values } from "../files/row.ts";
import { isPlaceholder, textOf, unwrap } from "./values.ts";

/** One column of a sample of rows. Nested objects give a column for themselves and one for each member. */
export type Profile = {
  path: string[];
  name: string;
  /** The values that are not empty. */
  values: unknown[];
  /** Their mean length as text, where a Chinese character counts for three letters. */
  length: number;
};

const MAX_PATH = 4;
const MAX_VALUES = 200;

const breadth = (text: string) => text.length + 2 * (text.slice(0, 2000).match(/\p{sc=Han}/gu)?.length ?? 0);

export function profileColumns(rows: Values[]): Profile[] {
  const profiles = new Map<string, Profile>();
  function visit(node: Values, above: string[]) {
    for (const [key, cell] of Object.entries(node)) {
      if (key === "@type" || key === "@context") continue;
      const path = [...above, key];
      const name = path.join(".");
      const profile = profiles.get(name) ?? { path, name, values: [], length: 0 };
      profiles.set(name, profile);
      if (profile.values.length >= MAX_VALUES && !isObject(cell)) continue;
      const value = unwrap(cell);
      const text = textOf(value);
      if (text && !isPlaceholder(text)) {
        profile.values.push(value);
        profile.length += (breadth(text) - profile.length) / profile.values.length;
      }
      if (isObject(value) && path.length < MAX_PATH) visit(value, path);
    }
  }
  for (const row of rows) visit(row, []);
  return [...profiles.values()];
}

const share = ({ values }: Profile, test: (text: string) => boolean) =>
  values.filter((value) => test(textOf(value))).length / (values.length || 1);

/** Words, as opposed to links, ids, numbers and lists of labels. */
export const holdsWords = (profile: Profile) =>
  profile.values.every(
    (value) => typeof (Array.isArray(value) && value.length === 1 ? value[0] : value) !== "object",
  ) &&
  share(profile, (text) => /\p{L}{2}/u.test(text) && !/^(\w+:\/\/\S*|\S+@\S+|(?=[!-~]*[\d_])[!-~]+)$/.test(text)) > 0.7;

const endsSentence = (text: string) => /\p{Ll}{4}[.!]\s*$|[。！]\s*$/u.test(text.slice(-20));

export const holdsProse = (profile: Profile) =>
  (profile.length >= 60 || (profile.length >= 20 && share(profile, endsSentence) > 0.7)) && holdsWords(profile);

const JOB_WORD =
  /manager|engineer|develop|analyst|assist[ae]nt|consultant|speciali?st|spezialist|officer|director|designer|nurse|driver|teacher|accountant|technici|operator|administrat|coordinat|senior|junior|intern\b|clerk|cook|chef|worker|sales|\b[mwf] ?\/ ?[mwfv]\b|[*:/_]in\b|leiter|entwickler|ingenieur|berater|arbeiter|kauf(mann|frau)|kraft\b|helfer|techniker|fahrer|pfleger|koch|halter|medewerk|adviseur|ontwikkelaar|monteur|kundige|chauffeur|analist|docent|leider|\bkok\b|[师師员員工]|经理|經理|主管|助理|总监|顾问|会计|护士|销售|司机/i;

/** The share of a column's values that read like job titles. */
export const titleShare = (profile: Profile) => share(profile, (text) => JOB_WORD.test(text));

export const variety = ({ values }: Profile) => new Set(values.map(textOf)).size / (values.length || 1);
