import { open } from "node:fs/promises";
import { join } from "node:path";
import { extractTable } from "../../batch/table.ts";
import { summariseRecords } from "../../corpus/report/summarise.ts";
import type { Summary } from "../../corpus/report/summary.ts";
import type { Table } from "../../files/table.ts";
import { openOutput } from "../../files/write.ts";
import type { ErrorRecord, PostingRecord } from "../../record.ts";
import { type Analysis, FILES, type Outcome } from "./analysis.ts";

export type Finished = Analysis & { outcome: Outcome };
type Source = { folder: string; analysis: Finished };

/** `corrected_from` holds the models' own code, for each scheme that the user corrected. */
type Corrected = (PostingRecord | ErrorRecord) & { corrected_from?: Record<string, string | null> };

async function* correctedRecords({ folder, analysis }: Source): AsyncGenerator<Corrected> {
  let place = 0;
  for await (const line of (await open(join(folder, FILES.records))).readLines()) {
    const record = JSON.parse(line);
    for (const [scheme, { crosswalks, ...code }] of Object.entries(analysis.corrections[place++] ?? {})) {
      record.corrected_from = { ...record.corrected_from, [scheme]: record.occupations[scheme]?.code ?? null };
      record.occupations[scheme] = { ...code, confidence: 1, best: { code: code.code, confidence: 1, crosswalks } };
    }
    yield record;
  }
}

/** What the charts draw. It runs apart. */
export const summarise = ({
  scheme,
  taxonomy,
  ...source
}: Source & { scheme?: string; taxonomy?: string }): Promise<Summary> =>
  summariseRecords(correctedRecords(source), { scheme, taxonomy });

const MARKS = ["corrected", "corrected_from"];

/** The command's table, with the marks of correction ahead of the codes. */
function markedTable({ outcome, settings }: Finished): Table<Corrected> {
  const { columns, rows } = extractTable({ ...outcome, keep: settings.keep, dedupe: settings.dedupe });
  const at = columns.findIndex(({ name }) => name === "text_length") + 1;
  const own = columns.map(({ name, type }) => ({ name: MARKS.includes(name) ? `input_${name}` : name, type }));
  return {
    columns: own.toSpliced(at, 0, ...MARKS.map((name) => ({ name, type: "text" as const }))),
    rows(record) {
      const earlier = Object.entries(record.corrected_from ?? {}).map(
        ([scheme, code]) => `${scheme}:${code ?? "none"}`,
      );
      return rows(record).map((cells) => cells.toSpliced(at, 0, earlier[0] ? "yes" : null, earlier.join("|") || null));
    },
  };
}

/** Writes the download in the format of its extension. It runs apart. */
export async function writeDownload({ path, ...source }: Source & { path: string }): Promise<void> {
  const output = await openOutput(path, { table: markedTable(source.analysis) });
  for await (const record of correctedRecords(source)) await output.write(record);
  await output.finish();
}
