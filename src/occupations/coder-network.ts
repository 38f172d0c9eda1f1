import { add, concat, dense, dropout, input, lookup, multiply, type Node, relu, scalar } from "../learn/graph.ts";
import { type Bag, evenBag } from "../learn/matrix.ts";
import { hashed } from "../learn/random.ts";
import { embed, type Vectors } from "../learn/vectors.ts";
import { memoize } from "../memoize.ts";
import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import { byWord, isContent, type Word } from "../text/words.ts";

export type CoderShape = {
  /** The unit groups. One more class, the last, is text that is no posting. */
  codes: string[];
  hidden: number;
  /** The trained tables: character n-grams and words of the title, and words of the text. */
  grams: { rows: number; columns: number };
  terms: { rows: number; columns: number };
};

/** What a coder reads of a posting. `lead` is the part of the title that mostly names the job. */
export type Evidence = { title: Word[]; lead: Word[]; body: Word[]; language?: Language | null };

export type CoderInput = { vectors: Float32Array; grams: Bag; terms: Bag };

const BODY_WORDS = 250;
const VECTOR_GAIN = 8;
const ASIDE = new Set(["perks", "about", "other"]);
/** Words that give a job's grade or terms, and nothing of the work. */
const GRADE =
  /^(?:\d.*|band|bank|senior|junior|medior|trainee(?:ship)?|intern(?:ship)?|apprentice|(?:pflicht)?praktik.*|werkstudent.*|studentische[r]?|hilfskraft|ausbildung|azubi|auszubildende[r]?|duales|studium|(?:abschluss|master|bachelor)arbeit|mitarbeiter|bereich|stage|stagiaire?|afstudeeropdracht|medewerker)$/;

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

const isBreak = ({ norm, functionIn }: Word): boolean =>
  /^[–(|,:]$/.test(norm) || (functionIn > 0 && !/^(?:of|and|und|en|de)$/.test(norm));

/** The first stretch between separators that says more than a grade: in "Band 5 - Staff Nurse", the second. */
function leadOf(title: Word[]): Word[] {
  const named = title.findIndex((word) => isContent(word) && !GRADE.test(word.norm));
  if (named < 0) return title;
  const start = title.findLastIndex((word, i) => i < named && /^[–|,:)]$/.test(word.norm)) + 1;
  const end = title.findIndex((word, i) => i > named && isBreak(word));
  return title.slice(start, end < 0 ? undefined : end);
}

export const evidenceOf = (title: Word[], body: Word[], language?: Language | null): Evidence => ({
  title,
  lead: leadOf(title),
  body,
  language,
});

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
  const termOf = byWord(({ stem }) => hashed(stem, shape.terms.rows));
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
      terms: evenBag([...new Set(body.map(termOf))]),
    };
  };
}
