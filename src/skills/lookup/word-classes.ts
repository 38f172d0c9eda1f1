import type { Doc } from "../../text/doc.ts";
import { LANGUAGES, type Language } from "../../text/languages/index.ts";
import type { Sentence } from "../../text/sentences.ts";

export type WordClass = "noun" | "adjective" | "determiner" | "punctuation" | "other";

/** `verbal` also holds adverbs and pronouns; `beforeVerb` are the words that a verb follows. */
type Grammar = Record<"determiner" | "adjective" | "verbal" | "beforeVerb", RegExp>;

const NONE = /^$/;
const GRAMMARS: Record<Language, Grammar> = {
  en: {
    determiner: /^(?:an?|the|this|these|those|your|our|their|its|all|any|some|each)$/,
    adjective:
      /...(?:ive|ous|ful|less|[ai]ble|ical|ional|ial|ic)$|^(?:good|strong|great|excellent|new|high|basic|solid|deep|relevant|fluent|other|written|verbal|oral)$/,
    verbal:
      /..(?:[^p]ly|[^e]ed|i[sz]e|ify)$|^(?:it|us|do|does|if|so|also|well|very|more|when|where|what|how|here|there|than|up|out|may|get|make|take|ensure|provide|develop|maintain|manage|create|include)$/,
    beforeVerb: /^(?:to|will|would|can|must|should|you|we|they|who)$/,
  },
  de: {
    determiner: /^(?:d(?:er|ie|as|en|em|es)|(?:k?ein|dein|ihr|unser|dies|all)e?[mnrs]?)$/,
    adjective:
      /..(?:ig|lich|isch|iv|ell|al|bar|sam|haft|los|iert|end|voll|stark)(?:e[mnrs]?)?$|^(?:gut|sicher|hoh|neu|agil|erst)e[mnrs]?$/,
    verbal: NONE,
    beforeVerb: NONE,
  },
  nl: {
    determiner: /^(?:de|het|een|deze|dit|onze|ons|jouw|uw|alle)$/,
    adjective:
      /..(?:ig|lijk|isch|ief|iev|eel|baar|end|loos|vol|gericht)e?$|^(?:goed|sterk|ruim|nieuw|hoog|hog|groot|grot)e?$/,
    verbal:
      /..(?:eren|eert|eerd)$|^(?:zich|er|dan|nog|wel|zeer|graag|kan|kun|kunt|kunnen|wil|wilt|ga|gaat|zal|waar|wat|hoe|mee|samen)$/,
    beforeVerb: /^(?:te|jij|wij|we)$/,
  },
  zh: {
    determiner: NONE,
    adjective: /^(?:良好|优秀|较强|扎实|丰富|相关|基本|一定|常用|主流)$/,
    // Most verbs of two characters serve as nouns too; these only introduce a skill.
    verbal:
      /^(?:\p{sc=Han}|负责|熟悉|熟练|掌握|精通|了解|具有|具备|进行|参与|完成|能够|使用|优先|以上|我们|根据|通过|包括)$/u,
    beforeVerb: NONE,
  },
};

/** Parts of speech from closed word classes, endings and capitals: npm has no good tagger for German or Dutch. */
export function wordClasses({ tokens, language: found }: Doc, { from, to }: Sentence): WordClass[] {
  const language = found ?? "en";
  const grammar = GRAMMARS[language];
  return tokens.slice(from, to).map(({ word }, i): WordClass => {
    const { norm, shape, functionIn } = word;
    if (shape === "symbol") return "punctuation";
    if (grammar.determiner.test(norm)) return "determiner";
    if (shape === "upper" || shape === "mixed") return "noun";
    if (shape === "number" || shape === "address" || functionIn & (1 << LANGUAGES.indexOf(language))) return "other";
    const before = i > 0 ? tokens[from + i - 1].word : undefined;
    if (shape === "capital" && before && before.shape !== "symbol") return "noun";
    if (grammar.adjective.test(norm)) return "adjective";
    if (language === "de") return shape === "capital" ? "noun" : "other";
    return grammar.verbal.test(norm) || (before && grammar.beforeVerb.test(before.norm)) ? "other" : "noun";
  });
}
