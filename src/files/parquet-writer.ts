import { ByteWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import { type Cell, type Chunk, type Column, daysSince1970, type Encoder } from "./table.ts";

const TYPES: Record<Column["type"], Partial<SchemaElement>> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8" },
  integer: { type: "INT32" },
  number: { type: "DOUBLE" },
  date: { type: "INT32", converted_type: "DATE" },
};

/** Each group adds to the footer, which stays in memory. So a narrow table gets long groups. */
const GROUP_CELLS = 400_000;
const GROUP_CHARACTERS = 8_000_000;

export function parquetEncoder(columns: Column[], emit: (chunk: Chunk) => void): Encoder {
  const writer = new ByteWriter();
  const fields = columns.map(
    ({ name, type }): SchemaElement => ({ name, repetition_type: "OPTIONAL", ...TYPES[type] }),
  );
  const parquet = new ParquetWriter({ writer, schema: [{ name: "root", num_children: fields.length }, ...fields] });
  let values = columns.map((): Cell[] => []);
  let [rows, characters] = [0, 0];

  function drain() {
    emit(writer.getBytes().slice());
    writer.index = 0;
  }

  function writeGroup() {
    const columnData = columns.map(({ name, type }, index) => ({
      name,
      data:
        type === "date"
          ? values[index].map((cell) => (cell === null ? null : daysSince1970(String(cell))))
          : values[index],
      offsetIndex: false,
    }));
    if (rows > 0) parquet.write({ columnData, rowGroupSize: rows });
    [values, rows, characters] = [columns.map(() => []), 0, 0];
    drain();
  }

  return {
    add(cells) {
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index];
        values[index].push(cell);
        if (typeof cell === "string") characters += cell.length;
      }
      if (++rows * columns.length >= GROUP_CELLS || characters >= GROUP_CHARACTERS) writeGroup();
    },
    end() {
      writeGroup();
      parquet.finish();
      drain();
    },
  };
}
