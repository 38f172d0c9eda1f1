import { MetierError } from "../../errors.ts";
import { type Bytes, decode, unpack, wholeBuffer } from "../../files/bytes.ts";
import { readCsv } from "../../files/csv.ts";
import { binaryFormat } from "../../files/format.ts";
import { brokenRow, type Entry, type RowOptions } from "../../files/row.ts";
import { MAX_UNPACKED_BYTES, type Source, tooLarge } from "./sources.ts";

async function* limited(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_UNPACKED_BYTES) throw tooLarge();
    yield chunk;
  }
}

/** Publishers end every row with CRLF. A file that stops without one has lost its end, even if the last row parses. */
async function* unbroken(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let crlf: boolean | undefined;
  let last = "";
  for await (const chunk of chunks) {
    crlf ??= /^[^\n]*\r\n/.test(chunk);
    last = chunk || last;
    yield chunk;
  }
  if (crlf && !last.endsWith("\n")) throw brokenRow("its last line is cut off; fetch the file again");
}

/** O*NET's text files have no quoting: a `"` is a plain character. */
async function* readTabbed(chunks: AsyncIterable<string>): AsyncGenerator<Entry> {
  let names: string[] | undefined;
  let rest = "";
  const entry = (line: string): Entry[] => {
    if (!line.trim()) return [];
    const cells = line.split("\t").map((cell) => cell.trim());
    if (names?.length === cells.length) return [Object.fromEntries(names.map((name, i) => [name, cells[i]]))];
    if (names) return [brokenRow(`it has ${cells.length} cells, not ${names.length}; fetch the file again`)];
    names = cells;
    return [];
  };
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines.flatMap(entry);
  }
  yield* entry(rest);
}

/** The first sheet of a binary Excel file, as CSV. The BLS publishes its ISCO crosswalk in no other form. */
async function* oldWorkbook(bytes: Bytes): AsyncGenerator<string> {
  const { read, utils } = await import("@e965/xlsx");
  const data = await wholeBuffer(bytes);
  try {
    const { Sheets, SheetNames } = read(data, { sheets: 0, WTF: true });
    yield `${utils.sheet_to_csv(Sheets[SheetNames[0]])}\n`;
  } catch (cause) {
    throw new MetierError("UNREADABLE_FILE", "this Excel file is cut off, damaged or locked; fetch it again", {
      cause,
    });
  }
}

/** The rows of a publisher's file, which `readRows` can't give: it may lie in a zip, or be in one of the two forms above. */
export async function* readEntries(source: Source, options: RowOptions): AsyncGenerator<Entry> {
  const { head, chunks } = await unpack(source.open());
  const bytes = { head, chunks: limited(chunks) };
  if (head.toString("hex", 0, 4) === "d0cf11e0") return yield* readCsv(oldWorkbook(bytes), options);
  if (binaryFormat(head, source.name) === "xlsx") {
    return yield* (await import("../../files/xlsx.ts")).readXlsx(bytes, options);
  }
  const text = unbroken(decode(bytes, options));
  yield* /\.txt$/i.test(source.name) ? readTabbed(text) : readCsv(text, options);
}
