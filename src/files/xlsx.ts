import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { MetierError } from "../errors.ts";
import { type Bytes, wholeBuffer } from "./bytes.ts";
import { cellNamer, findHeader, HEADER_SEARCH_ROWS, isBlankRow, noticeHeader } from "./header.ts";
import { type Entry, isoString, type RowOptions } from "./row.ts";

const MAX_UNPACKED_BYTES = 500_000_000;

/** Reads the zip's index alone, since the workbook is then unpacked in memory. */
function checkArchive(zip: Buffer): void {
  let unpacked = 0;
  let isWorkbook = false;
  try {
    unzipSync(zip, {
      filter: ({ name, originalSize }) => {
        if (name.endsWith(".xml")) unpacked += originalSize;
        isWorkbook ||= /^xl\/workbook.*\.xml$/.test(name);
        return false;
      },
    });
  } catch (cause) {
    throw new MetierError("UNREADABLE_FILE", "this is no workbook, or a cut-off one; save it again as .xlsx", {
      cause,
    });
  }
  if (!isWorkbook)
    throw new MetierError("UNKNOWN_FORMAT", "this zip is no Excel workbook; unpack it, or save it as .xlsx");
  if (unpacked > MAX_UNPACKED_BYTES) throw new MetierError("TOO_LARGE", "it unpacks to over 500 MB; save it as CSV");
}

/** Long ids would lose digits as doubles. */
const parseNumber = (text: string) => (/^\d{16,}$/.test(text) ? text : Number(text));

export async function* readXlsx(bytes: Bytes, options: RowOptions): AsyncGenerator<Entry> {
  const zip = await wholeBuffer(bytes);
  checkArchive(zip);
  const sheets = (await readWorkbook(zip, { trim: false, parseNumber })).map(({ sheet: name, data }) => {
    const rows: unknown[][] = data.filter((cells) => !isBlankRow(cells));
    return { name, rows, header: findHeader(rows.slice(0, HEADER_SEARCH_ROWS), options) };
  });
  const names = (list: typeof sheets) => list.map(({ name }) => `"${name}"`).join(", ");
  const wanted = options.sheet?.toLowerCase();
  const sheet = wanted
    ? (sheets.find(({ name }) => name.toLowerCase() === wanted) ?? sheets[Number(wanted) - 1])
    : (sheets.find(({ header, rows }) => header.known > 0 && rows.length > header.skip) ??
      sheets.toSorted((a, b) => b.rows.length - a.rows.length)[0]);
  if (!sheet)
    throw new MetierError("BAD_OPTION", `it has no sheet "${options.sheet}"; give --sheet one of ${names(sheets)}`);
  const others = sheets.filter((other) => other !== sheet && other.rows.length > 0);
  if (!wanted && others.length > 0) {
    options.onNotice?.(`reading the sheet "${sheet.name}", not ${names(others)}; --sheet picks another`);
  }

  const { rows, header } = sheet;
  noticeHeader(rows, header, options);
  const nameCells = cellNamer(rows, header);
  for (const [index, cells] of rows.entries()) {
    options.onProgress?.((index + 1) / rows.length);
    const values = nameCells(cells.map((cell) => (cell instanceof Date ? isoString(cell) : cell)));
    if (values) yield values;
  }
}
