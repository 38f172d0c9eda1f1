import { escapeText } from "entities/escape";
import { Zip, ZipDeflate } from "fflate";
import { type Cell, type Chunk, type Column, daysSince1970, type Encoder, SHEET_ROWS } from "./table.ts";
import { SHEET_END, SHEET_START, STYLE, workbookParts } from "./xlsx-parts.ts";

const CELL_LENGTH = 32_767;
/** Keeps a sheet under the 4 GB that a plain zip entry holds. */
const SHEET_BYTES = 4_000_000_000;
const SERIAL_OF_1970 = 25_569;

/** XML has no control characters, so the format writes them as `_x001B_`, and escapes text that looks like that. */
const escapeControls = (text: string) =>
  text.replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu, (char) => {
    return `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  });

const letters = (index: number): string =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

/** Streams the sheets into the zip: the xlsx libraries hold a whole workbook in memory, which a full sheet outgrows. */
export function xlsxEncoder(
  columns: Column[],
  emit: (chunk: Chunk) => void,
  onNotice?: (message: string) => void,
  sheetRows = SHEET_ROWS,
): Encoder {
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    emit(chunk);
  });
  function addPart(name: string) {
    // A fixed time keeps the bytes the same from run to run.
    const part = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: new Date(2000, 0, 1) });
    zip.add(part);
    return part;
  }

  const shortened = new Set<string>();
  function cellXml(cell: Cell, index: number, isHeader: boolean): string {
    if (cell === null || cell === "") return "";
    const { name, type } = columns[index];
    const place = `r="${letters(index)}${row}"`;
    if (typeof cell === "number") return `<c ${place}><v>${cell}</v></c>`;
    if (type === "date" && !isHeader)
      return `<c ${place} s="${STYLE.date}"><v>${daysSince1970(cell) + SERIAL_OF_1970}</v></c>`;
    if (cell.length > CELL_LENGTH && !shortened.has(name)) {
      shortened.add(name);
      onNotice?.(
        `"${name}" is cut to the 32,767 characters that a cell holds, first in row ${row}; CSV keeps it whole`,
      );
    }
    const text = escapeText(escapeControls(cell.slice(0, CELL_LENGTH)));
    return `<c ${place} s="${isHeader ? STYLE.header : STYLE.text}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  }

  let sheets = 0;
  let sheet: ZipDeflate;
  let row = 0;
  let bytes = 0;
  let xml = "";

  function flush(last: boolean) {
    const data = Buffer.from(last ? xml + SHEET_END : xml);
    [xml, bytes] = ["", bytes + data.length];
    sheet.push(data, last);
  }

  function addRow(cells: Cell[]) {
    row++;
    xml += `<row r="${row}">${cells.map((cell, index) => cellXml(cell, index, row === 1)).join("")}</row>`;
    if (xml.length > 65_536) flush(false);
  }

  function startSheet() {
    sheet = addPart(`xl/worksheets/sheet${++sheets}.xml`);
    [row, bytes, xml] = [0, 0, SHEET_START];
    addRow(columns.map(({ name }) => name));
  }

  startSheet();
  return {
    add(cells) {
      if (row > sheetRows || bytes > SHEET_BYTES) {
        flush(true);
        startSheet();
        onNotice?.(`a sheet is full, so the rows go on in sheet ${sheets}`);
      }
      addRow(cells);
    },
    end() {
      flush(true);
      for (const [name, content] of Object.entries(workbookParts(sheets)))
        addPart(name).push(Buffer.from(content), true);
      zip.end();
    },
  };
}
