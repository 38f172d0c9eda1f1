import { ByteWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import { type Cell, type Chunk, type Column, daysSince1970, type Encoder } from "./table.ts";

const TYPES: Record<Column["type"], Partial<SchemaElement>> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8" },
  integer: { type: "INT32" },
  number: { type: "DOUBLE" },
  date: { type: "INT32", converted_type: "DATE" },
};

const GROUP_ROWS = 20_000;
const GROUP_CHARACTERS = 16_000_000;

export function parquetEncoder(columns: Column[], emit: (chunk: Chunk) => void): Encoder {
  const writer = new ByteWriter();
  const fields = columns.map(
    ({ name, type }): SchemaElement => ({ name, repetition_type: "OPTIONAL", ...TYPES[type] }),
  );
  const parquet = new ParquetWriter({ writer, schema: [{ name: "root", num_children: fields.length }, ...fields] });
  let rows: Cell[][] = [];
  let characters = 0;

  function drain() {
    emit(writer.getBytes().slice());
    writer.index = 0;
  }

  function writeGroup() {
    const columnData = columns.map(({ name, type }, index) => ({
      name,
      data: rows.map(({ [index]: cell }) => (type === "date" && cell !== null ? daysSince1970(String(cell)) : cell)),
    }));
    if (rows.length > 0) parquet.write({ columnData, rowGroupSize: rows.length });
    [rows, characters] = [[], 0];
    drain();
  }

  return {
    add(cells) {
      rows.push(cells);
      for (const cell of cells) if (typeof cell === "string") characters += cell.length;
      if (rows.length >= GROUP_ROWS || characters >= GROUP_CHARACTERS) writeGroup();
    },
    end() {
      writeGroup();
      parquet.finish();
      drain();
    },
  };
}
