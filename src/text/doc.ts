import { cleanText } from "./clean.ts";
import { foldScript } from "./fold.ts";
import { detectLanguage } from "./language.ts";
import type { Language } from "./languages/index.ts";
import type { Rewritten } from "./offsets.ts";
import { type Sentence, splitSentences } from "./sentences.ts";
import { type Token, tokenize } from "./tokens.ts";
import type { Word } from "./words.ts";

/** One field of a posting, read once. Tokens and sentences index `text` and `folded` alike. */
export type Doc = Rewritten & {
  /** `text` after `foldScript`: the one to match patterns against. */
  folded: string;
  tokens: Token[];
  sentences: Sentence[];
  language: Language | null;
  /** What has been worked out about it, for `remembered`. */
  notes: Map<object, unknown>;
};

/** Reads fields that share a language, which is detected unless given. */
export function parseFields(sources: string[], given?: Language): Doc[] {
  const fields = sources.map((source) => {
    const { text, toSource } = cleanText(source);
    const folded = foldScript(text);
    return { text, toSource, folded, tokens: tokenize(folded) };
  });
  const language = given ?? detectLanguage(...fields.map((field) => field.tokens));
  return fields.map(({ text, toSource, folded, tokens }) => {
    const sentences = splitSentences(folded, tokens, language);
    return { text, toSource, folded, tokens, sentences, language, notes: new Map() };
  });
}

/** Works something out once for a text. `topic` stands for the question. */
export function remembered<T>({ notes }: Doc, topic: object, compute: () => T): T {
  if (!notes.has(topic)) notes.set(topic, compute());
  return notes.get(topic) as T;
}

export const parseText = (source: string, given?: Language): Doc => parseFields([source], given)[0];

/** The words of a name or a short phrase that has no markup. */
export const wordsOf = (phrase: string): Word[] => tokenize(foldScript(phrase)).map((token) => token.word);
