const SHORTEST_PART = 4;
const LINKS = ["", "s", "es", "n", "en", "e"];

/** A compound's first part as it might stand alone: "vertriebs" may be "vertrieb". */
export const withoutLink = (part: string): string[] =>
  LINKS.filter((link) => part.endsWith(link)).map((link) => part.slice(0, part.length - link.length));

/** Splits a folded German or Dutch compound into known words, longest head first; other words come back whole. */
export function splitCompound(word: string, isWord: (part: string) => boolean, depth = 3): string[] {
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const head = word.slice(cut);
    if (!isWord(head)) continue;
    const firsts = withoutLink(word.slice(0, cut)).filter((first) => first.length >= SHORTEST_PART);
    const known = firsts.find(isWord);
    if (known) return [known, head];
    for (const first of depth > 1 ? firsts : []) {
      const parts = splitCompound(first, isWord, depth - 1);
      if (parts.length > 1) return [...parts, head];
    }
  }
  return [word];
}
