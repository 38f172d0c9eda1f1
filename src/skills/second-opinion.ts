import type { Range } from "../learn/crf.ts";
import type { Doc } from "../text/doc.ts";
import type { Section } from "../text/languages/index.ts";
import { holdsCue, isCapitalised, readsAsProduct, readsAsWord } from "./ambiguity.ts";
import type { Named } from "./naming.ts";
import { inside, inTextOrder, overlapping, sentenceOf } from "./ranges.ts";
import type { Tag } from "./tagger.ts";

/** The sections that say what the job asks for. */
export const ASKING = new Set<Section | null>(["duties", "requirements", "preferred"]);

/** The tokens of a short list item, where a tool may well be written in lower case. */
const LIST_ITEM = 7;
const CONVINCED = 0.85;
/** A name that the tagger missed is less certain than its neighbour in the list. */
const BY_ASSOCIATION = 0.7;
const LIST_JOINT = /^(?:[,/、&]|and|or|und|oder|en|of|和|或)$/;

/** A perks or blurb section may run on past a heading that we missed, but its first sentence is mostly what it says. */
const asidesOf = ({ sentences }: Doc): Doc["sentences"] =>
  sentences.filter(({ section }, i) => (section === "perks" || section === "about") && sentences[i - 1]?.heading);

/** Closes a bracket that a tag leaves open just before its end, and drops a closing one that it never opened. */
function balanced({ tokens }: Doc, tag: Tag): Tag {
  let open = 0;
  for (let i = tag.from; i < tag.to; i++)
    open += tokens[i].word.norm === "(" ? 1 : tokens[i].word.norm === ")" ? -1 : 0;
  if (open > 0 && tokens[tag.to]?.word.norm === ")") return { ...tag, to: tag.to + 1 };
  return open < 0 && tag.to - tag.from > 1 && tokens[tag.to - 1].word.norm === ")" ? { ...tag, to: tag.to - 1 } : tag;
}

/** Sets the tagger right where the known names or the headings know better, as on "Spring", "swift" and "R". */
export function secondOpinion(doc: Doc, tags: Tag[], known: Named[]): Tag[] {
  const products = known.filter((name) => name.proper);
  const certain = products.filter((name) => name.sure);
  const isFounded = (name: Named): boolean => {
    const sentence = sentenceOf(doc, name);
    if (readsAsProduct(doc, name, known)) return true;
    if (isCapitalised(doc, name)) return certain.length > 0 || ASKING.has(sentence.section);
    return overlapping(certain, sentence).length > 0 || sentence.to - sentence.from <= LIST_ITEM;
  };
  const doubted = products.filter((name) => !name.sure && (readsAsWord(doc, name) || !isFounded(name)));
  const asides = asidesOf(doc);
  const within = (ranges: Range[], range: Range): boolean =>
    overlapping(ranges, range).some((other) => inside(range, other));
  const kept = tags
    .filter((tag) => !within(doubted, tag) && !(tag.cover < CONVINCED && within(asides, tag)))
    .map((tag) => balanced(doc, tag));

  const listedWith = ({ from, to }: Named): Tag | undefined =>
    [from - 1, to]
      .filter((joint) => LIST_JOINT.test(doc.tokens[joint]?.word.norm ?? ""))
      .flatMap((joint) => overlapping(kept, { from: joint - 1, to: joint + 2 }))
      .find((tag) => tag.label === "knowledge" && overlapping(certain, tag).length > 0);
  const missed = products.flatMap((name) => {
    if (overlapping(kept, name).length > 0 || within(doubted, name) || !isCapitalised(doc, name)) return [];
    const sibling = listedWith(name);
    return sibling
      ? [{ ...sibling, from: name.from, to: name.to, confidence: sibling.confidence * BY_ASSOCIATION }]
      : [];
  });
  return missed.length > 0 ? [...kept, ...missed].sort(inTextOrder) : kept;
}

const CUE_REACH = 3;

/** A known name that the tagger passed over counts after "experience with" and the like, or as a product listed alone. */
export function isAskedFor(doc: Doc, name: Named, tags: Tag[]): boolean {
  if (overlapping(tags, name).length > 0) return false;
  const { from, to, section } = sentenceOf(doc, name);
  if (section !== null && !ASKING.has(section)) return false;
  const before = { from: Math.max(from, name.from - CUE_REACH), to: name.to };
  // In "熟悉 Java 编程语言" the last word only says what Java is.
  if (doc.language === "zh" && overlapping(tags, before).some((tag) => tag.to === name.from)) return false;
  const alone = to - from <= name.to - name.from + 1;
  return (name.proper && alone) || holdsCue(doc, before);
}
