import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import type { Token } from "../text/tokens.ts";
import { byWord, type Word } from "../text/words.ts";
import { LANGUAGE_CUES, languagesFor } from "./cues/index.ts";
import { LANGUAGE_NAME_TRIGGERS } from "./cues/language-names.ts";
import { TOPICS, type Topic } from "./cues/types.ts";
import { sourceOf } from "./matcher.ts";

export const TOPIC_BITS = Object.fromEntries(TOPICS.map((topic, i) => [topic, 1 << i])) as Record<Topic, number>;

const compiled = new Map<Language | null, (word: Word) => number>();

/** Gives the `TOPIC_BITS` that a word triggers. */
function triggersFor(language: Language | null): (word: Word) => number {
  let topicsOf = compiled.get(language);
  if (!topicsOf) {
    const patterns = TOPICS.map((topic) => {
      const cues = languagesFor(language).map((one) => LANGUAGE_CUES[one].triggers[topic]);
      return new RegExp(sourceOf([...cues, topic === "spoken" ? LANGUAGE_NAME_TRIGGERS : ""].join("\n")));
    });
    topicsOf = byWord(({ norm }) =>
      patterns.reduce((bits, pattern, i) => (pattern.test(norm) ? bits | (1 << i) : bits), 0),
    );
    compiled.set(language, topicsOf);
  }
  return topicsOf;
}

/** The "m" and "d" of "m/w/d" are not those of "M.A." and "we'd". */
const isGenderLetter = (text: string, { start, end, word }: Token): boolean =>
  (word.text === "m" || word.text === "d") && (text[start - 1] === "/" || text[end] === "/");

/** For each sentence, the `TOPIC_BITS` that its words trigger. */
export function topicsBySentence({ folded, tokens, sentences }: Doc, language: Language | null): number[] {
  const topicsOf = triggersFor(language);
  return sentences.map(({ from, to }) => {
    let topics = 0;
    for (let i = from; i < to; i++) {
      const triggered = topicsOf(tokens[i].word);
      if (triggered && !isGenderLetter(folded, tokens[i])) topics |= triggered;
    }
    return topics;
  });
}
