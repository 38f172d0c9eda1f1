const ENDING = /(\p{L}+)\/-?(innen|in|e|r|n)(?![\p{L}-])/gu;
const PAIRED_ENDING = /(\p{L}*)(mann|man|leiter|pfleger|herr)\/-?(frau|woman|vrouw|schwester|dame)(?!\p{L})/giu;
const WORD_PAIR = /(\p{L}[\p{L}-]*\p{L})\/(\p{L}[\p{L}-]*)/gu;
const FEMININE = /(in|frau|schwester|dame|euse|e|es|ess|ster|vrouw)$/;

const stem = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** "Koch" and "Köchin", but not "Import" and "Export". */
function arePair(male: string, female: string): boolean {
  const shared = Math.min(4, male.length - 1);
  return male !== female && shared > 1 && stem(male).slice(0, shared) === stem(female).slice(0, shared);
}

/** "Technischer Redakteur/Technische Redakteurin": the title is given twice in full. */
function halves(title: string): string[] | undefined {
  const parts = title.split(/(?<!-)\/(?!-)/).map((part) => part.trim());
  if (parts.length < 2 || !arePair(parts[0], parts[1])) return undefined;
  const [male, female] = parts.map((part) => part.split(" ").length);
  return male === female || (male > 1 && female > 1) ? parts : undefined;
}

/** The single forms in a title that packs both genders, the male one first; none where there is nothing to unpack. */
export function genderForms(title: string): string[] {
  if (!title.includes("/")) return [];
  const form = (female: boolean) =>
    title
      .replace(PAIRED_ENDING, (_, start, his, hers) => start + (female ? hers : his))
      // "Angestellte/r" gives the female form first, "Lehrer/in" the male one.
      .replace(ENDING, (_, word, ending) => (female === (ending === "r") ? word : word + ending))
      .replace(WORD_PAIR, (both, his, hers) =>
        arePair(his, hers) && FEMININE.test(hers) ? (female ? hers : his) : both,
      );
  return halves(title) ?? [...new Set([form(false), form(true)])].filter((name) => name !== title);
}
