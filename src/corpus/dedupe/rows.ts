import { deserialize, serialize } from "node:v8";
import type { ErrorRecord } from "../../record.ts";
import { byteStore } from "./store.ts";

/** What a row's record repeats of it. */
export type RowLabel = Omit<ErrorRecord, "error"> & Partial<Pick<ErrorRecord, "error">>;

const JSON_START = "[".charCodeAt(0);

/** Holds the rows' labels until all are read: standard input can't be read twice. */
export function rowStore(): { push: (label: RowLabel) => void; at: (index: number) => RowLabel } {
  const store = byteStore();
  const files: string[] = [];
  return {
    push({ id, source, kept, error }) {
      if (files.at(-1) !== source.file) files.push(source.file);
      const fields = [id, files.length - 1, source.row, error];
      // Kept cells may be dates or big integers, which JSON would change.
      store.push(kept ? serialize([...fields, kept]) : Buffer.from(JSON.stringify(fields)));
    },
    at(index) {
      const bytes = store.at(index);
      const [id, file, row, error, kept] = bytes[0] === JSON_START ? JSON.parse(bytes.toString()) : deserialize(bytes);
      return { id, source: { file: files[file], row }, ...(kept && { kept }), ...(error && { error }) };
    },
  };
}
