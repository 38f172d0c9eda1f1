import type { PostingRow } from "../../batch/postings.ts";
import { dedupe } from "../dedupe.ts";

/** Duplicates are sought within a block of rows, so that memory stays flat. */
const [BLOCK_ROWS, BLOCK_CHARACTERS] = [25_000, 60_000_000];

type Block = { originals: PostingRow[]; duplicates: number; last: boolean };

async function readBlock(source: AsyncIterator<PostingRow>): Promise<Block> {
  const rows: PostingRow[] = [];
  let last = false;
  async function* reading(): AsyncGenerator<PostingRow> {
    for (let characters = 0; rows.length < BLOCK_ROWS && characters < BLOCK_CHARACTERS; ) {
      const { done, value: row } = await source.next();
      last = done === true;
      if (last) return;
      rows.push(row);
      characters += row.posting?.text?.length ?? 0;
      yield row;
    }
  }
  const isDuplicate: boolean[] = [];
  for await (const verdict of dedupe(reading())) isDuplicate.push("original" in verdict);
  const originals = rows.filter((_, i) => !isDuplicate[i]);
  return { originals, duplicates: rows.length - originals.length, last };
}

/** The rows that repeat no other. The next block is read while one is worked on. */
export async function* withoutDuplicates(
  rows: AsyncIterable<PostingRow>,
  onDuplicates: (count: number) => void,
): AsyncGenerator<PostingRow> {
  const source = rows[Symbol.asyncIterator]();
  try {
    for (let next: Promise<Block> | undefined = readBlock(source); next; ) {
      const { originals, duplicates, last }: Block = await next;
      next = last ? undefined : readBlock(source);
      // A failure surfaces when its turn comes.
      next?.catch(() => {});
      onDuplicates(duplicates);
      yield* originals;
    }
  } finally {
    await source.return?.();
  }
}
