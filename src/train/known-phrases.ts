import type { Range } from "../learn/crf.ts";
import { findPhrases, formatPhrase, indexPhrases, phraseIn } from "../skills/phrases.ts";
import type { PhraseFinder } from "../skills/tagger-input.ts";
import type { Prepared } from "./tagger-batches.ts";

/** Each group has one vote on a phrase, so that an employer who posts a thousand ads does not decide alone. */
type Tally = {
  phrase: string;
  label: number;
  votes: Map<string | number, { marked: number; seen: number }>;
  /** The sum of the votes. */
  marked: number;
};

/** Longer spans hardly recur. */
const LONGEST = 6;

/** As if one more group had seen the phrase and left it unmarked. */
const shareOf = (marked: number, voters: number): number => marked / (voters + 1);

function markedPhrases(examples: Prepared[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { doc, targets } of examples) {
    for (const [first, byLabel] of targets) {
      for (const [label, spans] of byLabel.entries()) {
        for (const { from, to } of spans.filter(({ from, to }) => to - from <= LONGEST)) {
          const phrase = phraseIn(doc, { from: first + from, to: first + to });
          const key = `${label} ${phrase}`;
          if (!tallies.has(key)) tallies.set(key, { phrase, label, votes: new Map(), marked: 0 });
        }
      }
    }
  }
  return [...tallies.values()];
}

/**
 * Counts how often each marked phrase is marked where it occurs. `list` is for the model. `finders` are for training,
 * one an example: each leaves out the votes of the example's own group, or the network would learn to trust the list
 * far more than new texts warrant.
 */
export function learnPhrases(
  examples: Prepared[],
  groups: (string | undefined)[],
): { list: string[]; finders: PhraseFinder[] } {
  const tallies = markedPhrases(examples);
  const index = indexPhrases(tallies.map((tally): [string, Tally] => [tally.phrase, tally]));
  for (const [i, { doc, targets }] of examples.entries()) {
    for (const sentence of doc.sentences) {
      const byLabel = targets.get(sentence.from);
      for (const { from, to, value } of byLabel ? findPhrases(index, doc, [sentence]) : []) {
        const [start, end] = [from - sentence.from, to - sentence.from];
        const around = byLabel?.[value.label].find((span: Range) => span.from <= start && end <= span.to);
        // Inside a longer span it had no chance.
        if (around && around.to - around.from > to - from) continue;
        const vote = value.votes.get(groups[i] ?? i) ?? { marked: 0, seen: 0 };
        value.votes.set(groups[i] ?? i, { marked: vote.marked + Number(around !== undefined), seen: vote.seen + 1 });
      }
    }
  }
  for (const tally of tallies) for (const { marked, seen } of tally.votes.values()) tally.marked += marked / seen;

  const finderFor =
    (group: string | number): PhraseFinder =>
    (doc, sentences) =>
      findPhrases(index, doc, sentences).map(({ from, to, value: { label, votes, marked } }) => {
        const own = votes.get(group);
        const share = own ? shareOf(marked - own.marked / own.seen, votes.size - 1) : shareOf(marked, votes.size);
        return { from, to, value: { label, share } };
      });
  return {
    list: tallies.map(({ phrase, label, marked, votes }) =>
      formatPhrase(phrase, { label, share: shareOf(marked, votes.size) }),
    ),
    finders: examples.map((_, i) => finderFor(groups[i] ?? i)),
  };
}
