import { parseJson } from "../files/json-value.ts";
import { isBlank, isObject } from "../files/row.ts";

const PYTHON_TOKEN = /\bu(?=['"])|'[^'\\]*(?:\\.[^'\\]*)*(?:'|$)|"[^"\\]*(?:\\.[^"\\]*)*(?:"|$)|True|False|None|nan/gs;
const PYTHON_WORDS: Record<string, string> = { True: "true", False: "false", None: "null", nan: "null" };
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

function pythonToJson(token: string): string {
  if (!/^['"]/.test(token)) return PYTHON_WORDS[token] ?? "";
  const text = token
    .slice(1, -1)
    .replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|(U00[\da-f]{6})|(.))/gis, (_, byte, unit, point, char) =>
      char ? (ESCAPES[char] ?? char) : String.fromCodePoint(Number.parseInt(byte ?? unit ?? point.slice(1), 16)),
    );
  return JSON.stringify(text);
}

/** Scrapers print lists and dictionaries into cells, as Python or JSON. Anything else is left as it is. */
export function unwrap(value: unknown): unknown {
  if (
    typeof value !== "string" ||
    !/^(\[\s*(u?['"]|[{\]])|\{\s*u?['"])/.test(value) ||
    !/[\]}]\s*$/.test(value.slice(-20))
  ) {
    return value;
  }
  try {
    return parseJson(value.replace(PYTHON_TOKEN, pythonToJson));
  } catch {
    return value;
  }
}

/** The value at a path. A list gives the value of each member, unless the step is a position in it. */
export function valueAt(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value;
  const holder = unwrap(value);
  if (isObject(holder)) return Object.hasOwn(holder, key) ? valueAt(holder[key], rest) : undefined;
  if (!Array.isArray(holder)) return undefined;
  if (/^\d+$/.test(key)) return valueAt(holder[Number(key)], rest);
  const found = holder.map((member) => valueAt(member, [key, ...rest])).filter((member) => member !== undefined);
  return found.length > 0 ? found : undefined;
}

/** The keys under which an object keeps what it is called, the likeliest first. */
const LABELS = `#text display_name displayName name label text title rendered html value @value $date $oid
  address adresse addressLocality city ort addressRegion addressCountry credentialCategory von description`.split(
  /\s+/,
);

function leaves(value: unknown, labelsOnly: boolean, depth = 0): string[] {
  if (isBlank(value) || depth > 10) return [];
  if (typeof value !== "object") return [String(value)];
  const inner = (child: unknown) => leaves(child, labelsOnly, depth + 1);
  if (!isObject(value)) return (value as unknown[]).flatMap(inner);
  if ("monthsOfExperience" in value) return [`${value.monthsOfExperience} months`];
  const own = (labelsOnly ? LABELS : ["#text", "html", "rendered"]).find((key) => !isBlank(value[key]));
  if (own) return inner(value[own]);
  const members = Object.entries(value).filter(([key]) => !key.startsWith("@"));
  // XML wraps a list in an element: <skills><skill>…</skill></skills>.
  return labelsOnly && (members.length > 1 || /^(min|max|from|to|currency)/i.test(members[0]?.[0]))
    ? []
    : members.flatMap(([, child]) => inner(child));
}

/** What a short field says: each member of a list, and the name of an object. */
export const labelsOf = (value: unknown) => leaves(unwrap(value), true);

/** A posting's text. A plain string is untouched, and the parts of a list or an object become lines. */
export const textOf = (value: unknown) => leaves(unwrap(value), false).join("\n");

const PLACEHOLDER =
  /^(n\/a|na|nan|nat|null|none|undefined|-+|not (found|specified|available)|niet gevonden|keine.angabe|k\. ?a\.)$/i;

/** What exports write for a missing value. */
export const isPlaceholder = (text: string) => PLACEHOLDER.test(text.trim());
