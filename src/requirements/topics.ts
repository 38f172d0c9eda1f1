import type { Doc } from "../text/doc.ts";
import type { Language } from "../text/languages/index.ts";
import type { Token } from "../text/tokens.ts";
import type { Word } from "../text/words.ts";
import { LANGUAGE_CUES, languagesFor } from "./cues/index.ts";
import { LANGUAGE_NAME_TRIGGERS } from "./cues/language-names.ts";
import { TOPICS, type Topic } from "./cues/types.ts";
import { sourceOf } from "./matcher.ts";

export const TOPIC_BITS = Object.fromEntries(TOPICS.map((topic, i) => [topic, 1 << i])) as Record<Topic, number>;

/** A pattern for each of `TOPICS`, and what they said of each word. The shared Word spares comparing strings. */
type Triggers = { patterns: RegExp[]; known: WeakMap<Word, number> };

const compiled = new Map<Language | null, Triggers>();

function triggersFor(language: Language | null): Triggers {
  let triggers = compiled.get(language);
  if (!triggers) {
    const patterns = TOPICS.map((topic) => {
      const cues = languagesFor(language).map((one) => LANGUAGE_CUES[one].triggers[topic]);
      return new RegExp(sourceOf([...cues, topic === "spoken" ? LANGUAGE_NAME_TRIGGERS : ""].join("\n")));
    });
    triggers = { patterns, known: new WeakMap() };
    compiled.set(language, triggers);
  }
  return triggers;
}

function topicsOf(word: Word, { patterns, known }: Triggers): number {
  let topics = known.get(word);
  if (topics === undefined) {
    topics = 0;
    for (let i = 0; i < patterns.length; i++) if (patterns[i].test(word.norm)) topics |= 1 << i;
    known.set(word, topics);
  }
  return topics;
}

/** The "m" and "d" of "m/w/d" are not those of "M.A." and "we'd". */
const isGenderLetter = (text: string, { start, end, word }: Token): boolean =>
  (word.text === "m" || word.text === "d") && (text[start - 1] === "/" || text[end] === "/");

/** For each sentence, the `TOPIC_BITS` that its words trigger. */
export function topicsBySentence({ folded, tokens, sentences }: Doc, language: Language | null): number[] {
  const triggers = triggersFor(language);
  return sentences.map(({ from, to }) => {
    let topics = 0;
    for (let i = from; i < to; i++) {
      const triggered = topicsOf(tokens[i].word, triggers);
      if (triggered && !isGenderLetter(folded, tokens[i])) topics |= triggered;
    }
    return topics;
  });
}
