import { MetierError } from "../errors.ts";
import { isRereadable, listInputs } from "../files/inputs.ts";
import { readRows } from "../files/read.ts";
import { SHEET_ROWS } from "../files/table.ts";
import { outputFormat } from "../files/write.ts";
import type { ReadOptions } from "./layout.ts";
import { rowOptions } from "./sample.ts";

/**
 * Counts the input's rows when the output is xlsx, and refuses more than a sheet holds. `rowsEach` is the number of
 * rows that a posting gives. Pipes can't be counted ahead, so the writer goes on in a second sheet where it has to.
 */
export async function refuseOverfullSheet(
  output: string | undefined,
  paths: string[],
  options: ReadOptions = {},
  rowsEach = 1,
): Promise<void> {
  if (outputFormat(output) !== "xlsx") return;
  let rows = 0;
  for (const file of await listInputs(paths)) {
    if (!(await isRereadable(file))) continue;
    try {
      for await (const _ of readRows(file, { ...rowOptions(options), onNotice: undefined })) {
        rows += rowsEach;
        if (rows > SHEET_ROWS) break;
      }
    } catch (error) {
      // The run itself reports a file that can't be read.
      if (!(error instanceof MetierError)) throw error;
    }
    if (rows > SHEET_ROWS) {
      const limit = `${SHEET_ROWS.toLocaleString("en")} rows that an Excel sheet holds`;
      throw new MetierError(
        "TOO_LARGE",
        `${output}: the result has more than the ${limit}; write .csv or .parquet, or split the input`,
      );
    }
  }
}
