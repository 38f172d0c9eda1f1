import { isPlace, withoutChinesePlaces } from "../../occupations/places.ts";
import { cleanTitle } from "../../occupations/title.ts";
import { HAN } from "../../text/chinese.ts";
import { cleanText } from "../../text/clean.ts";
import type { Doc } from "../../text/doc.ts";
import { foldLetters, foldScript } from "../../text/fold.ts";
import { wordOf } from "../../text/words.ts";
import { PLACE_CUES, REPOST_MARK } from "./cues.ts";
import { hashWord, placeWords, splitWords } from "./names.ts";

/** Two titles are the same if they share a key. `place` holds the hashed words of a place that the title names. */
export type Title = { keys: number[]; place: number[] };

const LONGEST_TITLE = 1000;
/** `cleanTitle` misses Chinese noise that touches a Latin letter, as in "急招Java". */
const SCRIPT_CHANGE = new RegExp(`(?<=[${HAN}])(?=[a-z])|(?<=[a-z]{2})(?=[${HAN}])`, "gi");
const CUES = new Set(PLACE_CUES.filter((cue) => cue !== "in" && cue !== "te"));

/** `cleanTitle` drops noise and places alike; this finds the places among what it dropped. */
function droppedPlaces(words: string[], kept: string[], location: string): string[] {
  const places: string[] = [];
  let isAnnounced = false;
  for (const [i, word] of words.entries()) {
    if (kept.includes(word)) continue;
    const pair = `${word} ${words[i + 1]}`;
    const rest = withoutChinesePlaces(word, false);
    if (CUES.has(word.toLowerCase())) isAnnounced = true;
    else if (rest !== word) places.push(word.replace(rest, " "));
    else if (isPlace(pair, location, true) || isPlace(`${words[i - 1]} ${word}`, location, true)) places.push(word);
    else if (isPlace(word, location, true) || (isAnnounced && /^\p{Lu}./u.test(word))) places.push(word);
  }
  return placeWords(places.join(" "));
}

export function readTitle(title: string, location: string, company: string[]): Title {
  const folded = foldScript(cleanText(title.slice(0, LONGEST_TITLE)).text)
    .replace(REPOST_MARK, " ")
    .replace(SCRIPT_CHANGE, " ");
  const written = splitWords(folded);
  if (written.length === 0) return { keys: [], place: [] };
  // `cleanTitle` reads only these two fields, and tokens would cost more than all the rest.
  const kept = splitWords(cleanTitle({ text: folded, folded } as Doc, location));
  const norms = kept.map((word) => wordOf(word).norm);
  const forms = [
    norms.join(""),
    kept
      .map((word) => wordOf(word).stem)
      .sort()
      .join(""),
    // What is dropped depends on the location field, which a copy may lack.
    foldLetters(written.join("")),
    ` ${norms.join(" ")} `.replace(` ${company.join(" ")} `, "").replaceAll(" ", ""),
  ];
  return {
    keys: [...new Set(forms)].filter(Boolean).map(hashWord),
    place: droppedPlaces(written, kept, location).map(hashWord),
  };
}
