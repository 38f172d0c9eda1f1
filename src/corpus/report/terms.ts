import { HAN } from "../../text/chinese.ts";
import { best, dictionary, increment } from "./columns.ts";
import { KEY, keynessOf } from "./statistics.ts";
import type { ClassSummary, Term } from "./summary.ts";
import type { Wording } from "./word-sample.ts";

const LONGEST = 3;
const TERMS_EACH = 12;
/** In postings. */
const RAREST = 3;
const BETWEEN_HAN = new RegExp(`(?<=[${HAN}]) (?=[${HAN}])`, "g");

/** The n-grams of one length. Each posting has, at each place, the number of the n-gram that starts there, or 0. */
type Grams = { classes: Uint32Array[][]; nameOf: (gram: number) => string };

function postingsWith(postings: Uint32Array[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const grams of postings) for (const gram of new Set(grams)) if (gram) increment(counts, gram);
  return counts;
}

/** An n-gram is no more common than its two overlapping parts, so rare parts are not followed up. */
function longer(shorter: Grams, counts: Map<number, number>, words: Grams): Grams {
  const grams = dictionary(0);
  const isCommon = (gram: number) => (counts.get(gram) ?? 0) >= RAREST;
  const classes = shorter.classes.map((postings, label) =>
    postings.map((own, posting) =>
      own.map((_, at) =>
        isCommon(own[at]) && isCommon(own[at + 1])
          ? grams.placeOf(own[at + 1] * 2 ** 26 + words.classes[label][posting][at])
          : 0,
      ),
    ),
  );
  const nameOf = (gram: number) =>
    `${words.nameOf(grams.values[gram] % 2 ** 26)} ${shorter.nameOf(Math.floor(grams.values[gram] / 2 ** 26))}`;
  return { classes, nameOf };
}

/** For each class, the words, pairs and triples that most of its postings hold, and those that most set it apart. */
export function termsOf(classes: Wording[][], spellings: string[]): Pick<ClassSummary, "distinctive" | "frequent">[] {
  const terms = classes.map(() => ({ distinctive: [] as Term[][], frequent: [] as Term[][] }));
  const words: Grams = {
    classes: classes.map((own) => own.map(({ words }) => words)),
    nameOf: (word) => spellings[word],
  };
  const size = classes.flat().length;
  for (let length = 1, grams = words; length <= LONGEST; length++) {
    const all = postingsWith(grams.classes.flat());
    const termOf = ([gram, postings]: [number, number]): Term => ({
      term: grams.nameOf(gram).replace(BETWEEN_HAN, ""),
      postings,
      elsewhere: (all.get(gram) ?? 0) - postings,
    });
    for (const [label, postings] of grams.classes.entries()) {
      const counts = [...postingsWith(postings)].filter(([, count]) => count >= RAREST);
      const keyness = ([gram, count]: [number, number]) =>
        keynessOf([count, postings.length], [all.get(gram) ?? 0, size]);
      // One employer's template would otherwise be all that sets a class apart.
      const onTopic = postingsWith(postings.map((own, i) => own.filter((_, at) => !classes[label][i].boilerplate[at])));
      const weight = (count: [number, number]) => keyness(count) * ((onTopic.get(count[0]) ?? 0) / count[1]) ** 3;
      const telling = counts.filter((count) => keyness(count) >= KEY);
      terms[label].distinctive.push(best(telling, TERMS_EACH, weight).map(termOf));
      terms[label].frequent.push(best(counts, TERMS_EACH, ([, count]) => count).map(termOf));
    }
    if (length < LONGEST) grams = longer(grams, all, words);
  }
  return terms;
}
