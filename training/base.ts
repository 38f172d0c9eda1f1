import { normalize, quantize, rowOf, zeros } from "../src/learn/matrix.ts";
import { writeModel } from "../src/learn/model-file.ts";
import { segment } from "../src/learn/pieces.ts";
import { seeded, shuffled } from "../src/learn/random.ts";
import { trainSkipGram } from "../src/learn/skip-gram.ts";
import { BASE_FOLDER, baseModel } from "../src/learn/vectors.ts";
import { parseText } from "../src/text/doc.ts";
import { unlabelledPostings } from "./data.ts";
import { distilledVectors } from "./distil.ts";

const [MEANING, CONTEXT] = [96, 48];

/** The distinct sentences of the postings, as word numbers by falling frequency. */
function numberedSentences(data: string): { words: string[]; sentences: Int32Array[] } {
  const distinct = new Map<string, string[]>();
  for (const { text = "" } of unlabelledPostings(data)) {
    const { tokens, sentences } = parseText(text);
    for (const { from, to } of sentences) {
      const norms = tokens.slice(from, to).map(({ word }) => word.norm);
      distinct.set(norms.join(" "), ["¶", ...norms, "¶"]);
    }
  }
  const counts = new Map<string, number>();
  for (const norms of distinct.values()) for (const norm of norms) counts.set(norm, (counts.get(norm) ?? 0) + 1);
  const words = [...counts].sort((a, b) => b[1] - a[1]).map(([norm]) => norm);
  const numbers = new Map(words.map((norm, i) => [norm, i]));
  const sentences = [...distinct.values()].map((norms) =>
    Int32Array.from(norms, (norm) => numbers.get(norm) as number),
  );
  return { words, sentences };
}

/** A base row is a piece's meaning, from the encoder, beside its grammar, from its neighbours in real postings. */
export async function buildBase(data: string): Promise<void> {
  const { pieces, table: meaning } = await distilledVectors(MEANING);
  const { words, sentences } = numberedSentences(data);
  const parts = words.map((word) => segment(pieces, word));
  const options = { rows: meaning.rows, parts, columns: CONTEXT, offsets: [-2, -1, 1, 2], epochs: 5, seed: 1 };
  const context = trainSkipGram(shuffled(sentences, seeded(1)), options);
  const table = zeros(meaning.rows, MEANING + CONTEXT);
  for (let id = 0; id < table.rows; id++) {
    const key = pieces.list[id];
    // An ending such as "en" has grammar but no meaning; a piece that no posting has keeps its tiny starting context.
    const fragment = /^[a-z]{1,3}$/.test(key);
    const grammar = rowOf(context, id);
    const length = Math.hypot(...grammar);
    rowOf(table, id).set(rowOf(meaning, id).map((value) => (fragment ? 0.4 : 1) * value));
    rowOf(table, id).set(
      normalize(grammar).map((value) => Math.min(1, length) * value),
      MEANING,
    );
  }
  await writeModel(BASE_FOLDER, baseModel(pieces, quantize(table)));
}
