const WORD = "\\p{L}[\\p{L}-]*";
/** A word, a slash and what follows it: "Koch/Köchin", "Hausarzt/-ärztin", "Lehrer/in", "Angestellte/r". */
const SLASHED = new RegExp(`(${WORD})(?<!-)/(-?)((?:in|r)(?=-)|${WORD})`, "gu");
const BRACKETED = /\((e?r?)\/(in|e)\)/g;
const FEMININE = /(in|innen|frau|e|es|ess|ster|vrouw)$/;
/** Female last parts that look unlike the male ones. */
const COUNTERPARTS: Record<string, RegExp> = {
  frau: /(mann|herr)$/,
  frauen: /männer$/,
  dame: /herr$/,
  schwester: /(pfleger|bruder)$/,
  mutter: /vater$/,
  woman: /man$/,
  vrouw: /(man|heer)$/,
};

/** As long as the text, so that positions carry over. */
const stem = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** "Koch" and "Köchin", but not "Import" and "Export". */
function startAlike(male: string, female: string): boolean {
  const shared = Math.min(4, male.length - 1);
  return shared > 1 && stem(male).slice(0, shared) === stem(female).slice(0, shared);
}

function wordForms(word: string, isLastPart: boolean, other: string): [male: string, female: string] | undefined {
  if (other === "r" || other === "er") return [word + other, word];
  if (other === "in" || other === "innen") return [word, word.replace(/e$/, "") + other];
  if (other === "e") return [word, `${word}e`];
  const male = Object.hasOwn(COUNTERPARTS, other) ? COUNTERPARTS[other] : undefined;
  if (male?.test(word)) return [word, word.replace(male, other)];
  if (/^pfleger$/i.test(other) && /schwester$/i.test(word)) return [word.replace(/schwester$/i, other), word];
  if (!FEMININE.test(other)) return undefined;
  if (!isLastPart || startAlike(word, other)) return startAlike(word, other) ? [word, other] : undefined;
  const starts = [5, 4, 3].map((length) => stem(word).lastIndexOf(stem(other).slice(0, length)));
  const start = starts.find((at) => at > 0);
  return start ? [word, word.slice(0, start) + other] : undefined;
}

/** "Technischer Redakteur/Technische Redakteurin": the title is given twice in full. */
function halves(title: string): string[] | undefined {
  const parts = title.split(/(?<!-)\/(?!-)/).map((part) => part.trim());
  if (parts.length < 2 || parts.some((part) => /^(in|innen|r|e)\b(?!\p{L})|\/-/u.test(part))) return undefined;
  const [male, female] = parts.map((part) => part.split(" ").length);
  return startAlike(parts[0], parts[1]) && (male === female || (male > 1 && female > 1)) ? parts : undefined;
}

/** The single forms in a title that packs both genders, the male one first; none where there is nothing to unpack. */
export function genderForms(title: string): string[] {
  if (!title.includes("/")) return [];
  const form = (gender: 0 | 1) =>
    title
      .replace(BRACKETED, (_, ...endings) => endings[gender])
      .replace(SLASHED, (both, word, hyphen, other) => wordForms(word, hyphen === "-", other)?.[gender] ?? both);
  return halves(title) ?? [...new Set([form(0), form(1)])].filter((name) => name !== title);
}

/** The single forms where the title packs both genders, else the title. */
export function singleForms(title: string): string[] {
  const forms = genderForms(title);
  return forms.length > 0 ? forms : [title];
}
