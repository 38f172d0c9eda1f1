import { add, concat, dense, dropout, input, lookup, multiply, type Node, relu, scalar } from "../learn/graph.ts";
import { type Bag, evenBag } from "../learn/matrix.ts";
import { hashed } from "../learn/random.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import type { Doc } from "../text/doc.ts";
import { isContent, type Word } from "../text/words.ts";

export type CoderShape = {
  /** The unit groups. One more class, the last, is text that is no posting. */
  codes: string[];
  hidden: number;
  /** The trained tables: character n-grams and words of the title, and words of the text. */
  grams: { rows: number; columns: number };
  terms: { rows: number; columns: number };
};

/** What a coder reads of a posting. `lead` is the title up to its first separator, which mostly names the job. */
export type Evidence = { title: Word[]; lead: Word[]; body: Word[] };

export type CoderInput = { vectors: Float32Array; grams: Bag; terms: Bag };

const BODY_WORDS = 250;
const VECTOR_GAIN = 8;
const ASIDE = new Set(["perks", "about", "other"]);

export function coderNetwork({ codes, hidden, grams, terms }: CoderShape, vectors: Vectors, rate = 0): Node {
  const embedded = multiply(input("vectors", 3 * vectors.table.columns + 1), scalar(VECTOR_GAIN));
  const x = dropout(
    concat(embedded, lookup("title", "grams", grams.columns), lookup("text", "terms", terms.columns)),
    rate,
    "vectors",
  );
  const layer = dropout(relu(dense(x, "hidden", hidden)), rate, "vectors");
  return add(dense(layer, "output", codes.length + 1, 0.3), dense(x, "direct", codes.length + 1, 0.1));
}

/** The words about the work: duties first, and nothing on perks or the firm unless there is nothing else. */
export function bodyWords({ tokens, sentences }: Doc): Word[] {
  const relevant = sentences.filter(({ section }) => !ASIDE.has(section ?? ""));
  const rank = (section: string | null): number => (section === "duties" ? 0 : section ? 1 : 2);
  const words: Word[] = [];
  for (const { from, to } of relevant.length > 0
    ? relevant.sort((a, b) => rank(a.section) - rank(b.section))
    : sentences) {
    for (let i = from; i < to; i++) if (isContent(tokens[i].word)) words.push(tokens[i].word);
    if (words.length >= BODY_WORDS) break;
  }
  return words;
}

export function evidenceOf(title: Word[], body: Word[]): Evidence {
  const cut = title.findIndex(
    (word, i) =>
      i > 0 && (/^[–(|,:]$/.test(word.norm) || (word.functionIn && !/^(?:of|and|und|en|de)$/.test(word.norm))),
  );
  return { title, lead: cut < 0 ? title : title.slice(0, cut), body };
}

/** `posted` is false for a name out of a classification, whose mix of jobs is not that of postings. */
export function coderInput(shape: CoderShape, vectors: Vectors): (evidence: Evidence, posted?: boolean) => CoderInput {
  const gramsOf = memoize((norm) => {
    const sizes = norm >= "\u3400" ? [1, 2] : [4, 6];
    const padded = norm >= "\u3400" ? norm : `<${norm}>`;
    const grams = sizes.flatMap((size) =>
      Array.from({ length: padded.length - size + 1 }, (_, i) => padded.slice(i, i + size)),
    );
    return grams.map((gram) => hashed(gram, shape.grams.rows));
  }, 50_000);
  const { columns } = vectors.table;
  return ({ title, lead, body }, posted = true) => {
    const embedded = new Float32Array(3 * columns + 1);
    for (const [i, words] of [title, lead, body].entries()) embedded.set(embed(vectors, words), i * columns);
    embedded[3 * columns] = posted ? 0 : 1 / VECTOR_GAIN;
    const words = title.filter(isContent);
    const last = lead.findLast(isContent)?.stem;
    const whole = [
      ...words.map(({ stem }) => stem),
      ...words.slice(1).map(({ stem }, i) => `${words[i].stem} ${stem}`),
      ...(last ? [`${last}$`] : []),
    ];
    const parts = [
      evenBag(whole.map((text) => hashed(` ${text}`, shape.grams.rows))),
      evenBag(words.flatMap(({ norm }) => gramsOf(norm))),
    ];
    return {
      vectors: embedded,
      grams: { ids: parts.flatMap((part) => part.ids), weights: parts.flatMap((part) => part.weights) },
      terms: evenBag([...new Set(body.map(({ stem }) => hashed(stem, shape.terms.rows)))]),
    };
  };
}
