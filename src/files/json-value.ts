import { brokenRow, type Entry, isObject, MAX_DEPTH, overnestedRow } from "./row.ts";

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|$)|NaN|-?Infinity|-?\d[\d.eE+-]*/gs;
const LONG_INTEGER = /^-?\d{16,}$/;

/** JSON as Python writes it, with NaN. Integers too long for a double, which are ids, become strings. */
export function parseJson(text: string): unknown {
  if (!/[:,[]\s*-?(?:NaN|Infinity|\d{16})/.test(text)) return JSON.parse(text);
  return JSON.parse(
    text.replace(TOKEN, (token) => {
      if (LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token))) return `"${token}"`;
      return /^-?[NI]/.test(token) ? "null" : token;
    }),
  );
}

const deeperThan = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((child) => deeperThan(child, depth - 1)));

/** `place` says where the text stands in its file, for the error. */
export function parseRecord(text: string, place: string): Entry {
  let value: unknown;
  try {
    value = parseJson(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/, (\.\.\.)?".*/s, "").replace(/\s+/g, " ");
    return brokenRow(`${place} is not valid JSON (${reason}); mend or remove it`);
  }
  if (!isObject(value)) return brokenRow(`${place} is not a JSON object; write it as {"name": value}`);
  return deeperThan(value, MAX_DEPTH) ? overnestedRow() : value;
}
