import { indexPieces, type Pieces, pieceKey, START, segment } from "../src/learn/pieces.ts";
import { cutChinese, HAN } from "../src/text/chinese.ts";
import { splitCompound } from "../src/text/compounds.ts";
import { foldLetters, foldScript } from "../src/text/fold.ts";
import type { Word } from "../src/text/words.ts";

/** A piece, and what the teacher reads for it: a spelling, or one of its own subwords. */
export type Entry = { key: string; cost: number; source: string | number };

/** In how many texts a word stands, and its spellings. */
export type Usage = { texts: number; spellings: Map<string, number> };

const WHOLE_WORDS = 44_000;
/** A word from fewer texts could be a private name, and has too few contexts to learn from. */
const FEWEST_TEXTS = 5;
const FEWEST_USES = 6;
const IS_HAN = new RegExp(`^[${HAN}]+$`);

export function countUsage(usage: Map<string, Usage>, words: Word[], weight: number): void {
  const seen = new Set<string>();
  for (const { norm, text } of words) {
    const entry = usage.get(norm) ?? { texts: 0, spellings: new Map<string, number>() };
    usage.set(norm, entry);
    if (!seen.has(norm)) entry.texts += weight;
    seen.add(norm);
    entry.spellings.set(text, (entry.spellings.get(text) ?? 0) + 1);
  }
}

function wholeWords(usage: Map<string, Usage>): Entry[] {
  const common = (part: string): boolean => part.length > 4 && (usage.get(part)?.texts ?? 0) >= 25;
  // Rarer compounds are left to their parts, which then learn from each other.
  const isCompound = (norm: string, texts: number): boolean =>
    texts < 150 && norm.length > 11 && splitCompound(norm, common).length > 1;
  const total = [...usage.values()].reduce((sum, { texts }) => sum + texts, 0);
  return [...usage]
    .filter(
      ([norm, { texts }]) =>
        texts >= FEWEST_TEXTS && norm.length <= 24 && !/\d{3}/.test(norm) && !isCompound(norm, texts),
    )
    .sort(([, a], [, b]) => b.texts - a.texts)
    .slice(0, WHOLE_WORDS)
    .map(([norm, { texts, spellings }]) => ({
      key: pieceKey(norm, true),
      cost: Math.log(total / texts),
      source: [...spellings].sort((a, b) => b[1] - a[1])[0][0],
    }));
}

/** The teacher's subwords in our scripts, folded as our words are. Chinese ones must be words. */
function subwords(vocabulary: [string, number][]): Entry[] {
  return vocabulary.flatMap(([piece, score], source) => {
    const text = foldLetters(foldScript(piece.replace(START, "")));
    const ours = IS_HAN.test(text) ? cutChinese(text).length === 1 : /^(?:[a-z]+|\d\d?|[!-~])$/.test(text);
    return ours ? [{ key: pieceKey(text, piece.startsWith(START)), cost: -score, source }] : [];
  });
}

export const piecesFrom = (entries: Entry[]): Pieces =>
  indexPieces(
    entries.map((entry) => entry.key),
    Float32Array.from(entries, (entry) => entry.cost),
  );

/** The commonest whole words, and those of the teacher's subwords that the other words need. */
export function choosePieces(usage: Map<string, Usage>, vocabulary: [string, number][]): Entry[] {
  const words = [{ key: "<unknown>", cost: 30, source: "?" }, ...wholeWords(usage)];
  const byKey = new Map<string, Entry>();
  for (const entry of [...words, ...subwords(vocabulary)]) if (!byKey.has(entry.key)) byKey.set(entry.key, entry);
  const all = [...byKey.values()];
  const pieces = piecesFrom(all);
  const uses = new Int32Array(all.length);
  for (const norm of usage.keys()) for (const id of segment(pieces, norm)) uses[id]++;
  const needed = ({ key, cost }: Entry, id: number): boolean =>
    IS_HAN.test(key) ? uses[id] > 0 || cost < 13.6 : uses[id] >= FEWEST_USES || key.replace(START, "").length === 1;
  return all.filter((entry, id) => id < words.length || needed(entry, id));
}
