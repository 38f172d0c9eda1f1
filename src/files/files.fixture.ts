import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { type Row, type RowOptions, readRows } from "./read.ts";
import type { Entry } from "./row.ts";

export const QUICK = { seed: 1, numRuns: 150 };

export const isHeader = (name: string) => /^(title|text|description)$/i.test(name);

/** A folder that lasts until the test ends. */
export function folderOf(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "metier-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (name: string, content: string | Uint8Array) => join(folderOf({ [name]: content }), name);

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Each row's values, or its error's code. */
export const outcomes = (rows: Row[]) => rows.map((row) => row.values ?? row.error.code);

export async function readAll(name: string, content: string | Uint8Array, options: RowOptions = {}) {
  const notices: string[] = [];
  const rows = await collect(
    readRows(fileOf(name, content), { isHeader, onNotice: (text) => notices.push(text), ...options }),
  );
  return { rows, values: outcomes(rows), notices: notices.join("\n") };
}

export async function* chunksOf(text: string, size: number): AsyncGenerator<string> {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

export const entriesOf = async (entries: AsyncIterable<Entry>) =>
  (await collect(entries)).map((entry) => (entry instanceof Error ? entry.code : entry));
