import { peekText } from "./peek.ts";
import { type Entry, isBlank, MAX_ROW_LENGTH, oversizedRow } from "./row.ts";

/** For formats whose file is one document. */
export async function* readWhole(
  chunks: AsyncIterable<string>,
  read: (text: string) => Entry[],
): AsyncGenerator<Entry> {
  const [text] = await peekText(chunks, MAX_ROW_LENGTH + 1);
  if (text.length > MAX_ROW_LENGTH) yield oversizedRow();
  else if (!isBlank(text)) yield* read(text);
}

export const readText = (chunks: AsyncIterable<string>) => readWhole(chunks, (text) => [{ text }]);
