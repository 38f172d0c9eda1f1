import type { Range } from "../learn/crf.ts";
import { embeddedVectors } from "../learn/vectors.ts";
import type { Doc } from "../text/doc.ts";
import { LANGUAGE_DATA, LANGUAGES } from "../text/languages/index.ts";
import type { Named } from "./naming.ts";
import { overlapping, sentenceOf } from "./ranges.ts";

// When is "R", "Go", "Excel" or "Spring" the skill, and when an ordinary word?

const CODER = /^(?:developer|entwickler|ontwikkelaar|programm\w+|engineer|dev|consultant|开发|工程师|程序员)$/;
const SKILL_CUE = new RegExp(`^(?:${LANGUAGES.flatMap((language) => LANGUAGE_DATA[language].skillCues).join("|")})$`);
const CLASS_WORD =
  /^(?:class|klasse|category|categorie|series?|vitamine?|plan|grade|level|type?|schaal|rijbewijs|fuehrerschein|licen[cs]e|hepatitis|building|gebaeude)$/;
const MAY_FOLLOW_A_SUBJECT = /^(?:and|or|und|oder|sowie|en|is|ist|for|fuer|voor|als|as|would)$/;
const BEFORE_VERB = /^(?:and|to|will|can|must|you|we|they|who|that|)$/;
const NOT_A_PRODUCT = /^(?:20\d\d$|semester|term$|season|break$|festival|live$|level$|suite$|getter|ahead$)/;
const BEFORE_TEAMS = /^(?:ms|microsoft|and|or|und|oder|sowie|en|with|mit|met|using|via|like|wie|zoals|as)$/;
const COLLEAGUES = /^(?:teams?|departments?|colleagues|abteilung(?:en)?|afdeling(?:en)?|collega|团队|部门|部|同事)$/;
const WITH = /^(?:with|mit|met|与|和|跟|配合|协助)$/;

/** True where the words around it show the ordinary sense: "Excel in", "R&D", "class C", "go-live", "Spring 2026". */
export function readsAsWord(doc: Doc, name: Range): boolean {
  const { from, to } = sentenceOf(doc, name);
  const norm = (i: number): string => (i >= from && i < to ? doc.tokens[i].word.norm : "");
  const [word, before, after] = [norm(name.from), norm(name.from - 1), norm(name.to)];
  if (word.length === 1) {
    const paired = (sign: string, other: string): boolean => /^[&.']$/.test(sign) && /^[a-bd-qs-z]$/.test(other);
    if (paired(after, norm(name.to + 1)) || paired(before, norm(name.from - 2))) return true;
    if (CLASS_WORD.test(before) || (before === "(" && after === ")") || /^[端轮]/.test(after)) return true;
  }
  const next = norm(after === "-" ? name.to + 1 : name.to);
  if (/^(?:go|c|spring)$/.test(word) && (NOT_A_PRODUCT.test(next) || (after === "-" && next === "to"))) return true;
  if (word === "word" && next === "of" && doc.language === "en") return true;
  const compound = before === "-" || /^\p{L}/u.test(before);
  if (word === "teams" && compound && !BEFORE_TEAMS.test(before) && doc.language !== "zh") return true;
  const opens = name.from === from || (name.from === from + 1 && doc.tokens[from].word.shape === "symbol");
  const { shape } = doc.tokens[name.from].word;
  const verb = doc.language !== "zh" && (shape === "lower" ? BEFORE_VERB.test(before) : opens && shape === "capital");
  return verb && after !== "" && doc.tokens[name.to].word.functionIn !== 0 && !MAY_FOLLOW_A_SUBJECT.test(after);
}

/** To work "with the marketing team" is no skill in marketing. */
export function namesColleagues({ tokens }: Doc, { from, to, proper }: Named): boolean {
  const head = tokens[tokens[to]?.word.norm === "-" ? to + 1 : to];
  if (proper || !head || !COLLEAGUES.test(head.word.norm)) return false;
  return tokens.slice(Math.max(0, from - 5), from).some(({ word }) => WITH.test(word.norm));
}

/** Spelt like a brand or an acronym, or a capitalised word that the vectors know only in pieces. */
export function looksLikeProduct({ tokens, language }: Doc, token: number): boolean {
  const { shape, norm } = tokens[token].word;
  if (shape === "han" || shape === "symbol" || shape === "number") return false;
  if (shape === "mixed" || (shape === "upper" && norm.length <= 5)) return true;
  if (language === "zh") return embeddedVectors().base.wordPieces(tokens[token].word).length > 1 || shape !== "lower";
  // German and Dutch compounds come in pieces too, but in long ones.
  const pieces = embeddedVectors().base.wordPieces(tokens[token].word).length;
  return shape !== "lower" && pieces > 1 && norm.length < (language === "en" ? 13 : 3.5 * pieces);
}

/** In Chinese any Latin word stands out. */
export const isCapitalised = ({ tokens, language }: Doc, { from }: Range): boolean =>
  language === "zh" || tokens[from].word.shape !== "lower";

export const precedesCoder = ({ tokens }: Doc, { to }: Range): boolean =>
  tokens.slice(to, to + 2).some(({ word }) => CODER.test(word.norm));

export const holdsCue = ({ tokens }: Doc, { from, to }: Range): boolean =>
  tokens.slice(from, to).some(({ word }) => SKILL_CUE.test(word.norm));

/** Without the tagger's word for it, it takes a capital, and a cue such as "experience" or another product nearby. */
export function readsAsProduct(doc: Doc, name: Named, others: Named[]): boolean {
  if (!isCapitalised(doc, name) || readsAsWord(doc, name)) return false;
  const sentence = sentenceOf(doc, name);
  const near = (reach: number): Range => ({
    from: Math.max(sentence.from, name.from - reach),
    to: Math.min(sentence.to, name.to + reach),
  });
  return (
    sentence.to - sentence.from <= name.to - name.from + 1 ||
    /^\p{Lu}{3,}$/u.test(doc.tokens[name.from].word.text) ||
    precedesCoder(doc, name) ||
    holdsCue(doc, near(5)) ||
    overlapping(others, near(3)).some((other) => other.proper && other.from !== name.from && isCapitalised(doc, other))
  );
}
