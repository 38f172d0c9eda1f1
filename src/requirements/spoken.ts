import type { Form } from "../record.ts";
import { LANGUAGE_NAMES, SAYS_LANGUAGE } from "./cues/language-names.ts";
import { type Fields, type Line, labelAbove, labelsOf, linesAbout } from "./lines.ts";
import { after, before, type Match, matcherOf } from "./matcher.ts";
import { asks, isBlurb, needOf, statedNeed, subjectOf } from "./need.ts";

const NAMES = matcherOf(LANGUAGE_NAMES);
const JOINT = "(?:[,/&+、和及或与]|and|or|und|oder|sowie|bzw\\.?|als auch|en|of|als|in|het|de|der)";
/** What stands between the names of one list: "Deutsch- und Englisch", "English (C1) or French". */
const IN_LIST = new RegExp(`^-?(?: ?\\([^()]{0,30}\\))?(?: ?${JOINT}){0,4} ?$`);

function listsIn({ text }: Line): Match[][] {
  const lists: Match[][] = [];
  for (const name of NAMES.all(text)) {
    const list = lists.at(-1);
    if (list && IN_LIST.test(text.slice(list[list.length - 1].end, name.start))) list.push(name);
    else lists.push([name]);
  }
  return lists;
}

/** A list names languages, not countries, if no noun follows it and the line asks for something. */
function spokenIn(line: Line): Match[] {
  const { text, cues } = line;
  return listsIn(line).flatMap((list) => {
    const span = { start: list[0].start, end: list[list.length - 1].end };
    if (cues.notSpokenBefore.test(before(text, span))) return [];
    const spoken = cues.speaking.test(`${labelAbove(line, 25)} ${text}`);
    const wanted = (spoken && subjectOf(line, span) !== "employer") || needOf(line, span);
    if (!wanted || (isBlurb(line) && !statedNeed(line, span) && !asks(line))) return [];
    const names = cues.languageAfter.test(after(text, span, 30))
      ? list
      : list.filter((name) => SAYS_LANGUAGE.test(name.text) || (text[name.end] === "," && spoken));
    return names.filter((name) => needOf(line, name) !== "waived");
  });
}

/** ISO 639-1 codes of the languages that a posting requires or prefers, in the order of their mention. */
export function readSpoken({ title, text }: Fields, form: Form): string[] | null {
  const lines = [...labelsOf(form.degree), ...linesAbout(title, "spoken"), ...linesAbout(text, "spoken")];
  const codes = new Set(lines.flatMap(spokenIn).map((name) => name.label));
  return codes.size > 0 ? [...codes] : null;
}
