import { sharedChunks } from "./chunks.ts";
import type { Sketch } from "./sketch.ts";
import { isSwapped } from "./slots.ts";

/** How much of the shorter text the common stretch must cover. */
const COVER = 0.65;
const COVER_BETWEEN_EMPLOYERS = 0.75;
const COVER_WITHOUT_TITLE = 0.85;
/** A shorter stretch is a stock phrase. */
const FEWEST_CHUNKS = 3;
/** Two employers may well write this much alike. */
const GENERIC_CHUNKS = 8;
/** About 1,000 letters: a text names its job within them. */
const LEAD_CHUNKS = 50;

type Words = Int32Array;

const isWithin = (a: Words, b: Words): boolean => a.every((word) => b.includes(word));
const overlap = (a: Words, b: Words): boolean => a.some((word) => b.includes(word));
/** One name is the other or a part of it; a missing name agrees with any. */
const agree = (a: Words, b: Words): boolean => isWithin(a, b) || isWithin(b, a);

function locationsAgree(a: Sketch, b: Sketch): boolean {
  if (!agree(a.state, b.state)) return false;
  const isPartOf = (one: Sketch, other: Sketch) =>
    (one.area.length === one.town.length || one.area.length === other.area.length) && isWithin(one.area, other.area);
  return agree(a.town, b.town) || isPartOf(a, b) || isPartOf(b, a);
}

function placesAgree(a: Sketch, b: Sketch): boolean {
  const titleIsElsewhere = (one: Sketch, other: Sketch) =>
    one.titlePlace.length > 0 &&
    other.area.length > 0 &&
    one.area.length + other.titlePlace.length === 0 &&
    !overlap(one.titlePlace, other.area);
  return (
    agree(a.titlePlace, b.titlePlace) && locationsAgree(a, b) && !titleIsElsewhere(a, b) && !titleIsElsewhere(b, a)
  );
}

const areTitled = (a: Sketch, b: Sketch): boolean => a.title.length > 0 && b.title.length > 0;

/** Whether two postings say that they are different jobs, however alike their texts are. */
export function conflict(a: Sketch, b: Sketch): boolean {
  if (areTitled(a, b) && !overlap(a.title, b.title)) return true;
  if (a.text === 0 && !agree(a.company, b.company)) return true;
  return !placesAgree(a, b) || isSwapped(a.slots, b.slots);
}

/** The best run of shared chunks less its gaps. A header or a footer lies outside it. */
function commonStretch(shared: boolean[]): number {
  let best = 0;
  let run = 0;
  for (const isShared of shared) {
    run = Math.max(0, run + (isShared ? 1 : -1));
    best = Math.max(best, run);
  }
  return best;
}

/** The share of the shorter text that the longer has too. */
function coverOf(shorter: Sketch, longer: Sketch): number {
  const shared = sharedChunks(shorter.chunks, longer.chunks);
  // Texts that end alike may share only a board's footer, so their own beginnings count against them.
  const endAlike = shorter.chunks.at(-1) === longer.chunks.at(-1);
  const stretch = commonStretch(shared) - (endAlike ? Math.max(shared.indexOf(true) - 1, 0) : 0);
  // A header or a cut spoils the chunk at that end.
  return stretch < FEWEST_CHUNKS ? 0 : stretch / (shared.length - 2);
}

/** With no titles to compare, any changed word near the start may be the title. */
function hasLeadOf(copy: Sketch, original: Sketch): boolean {
  const start = copy.openings.indexOf(original.openings[0]);
  if (start < 0) return false;
  const lead = original.chunks.subarray(start === 0 ? 0 : 1, Math.min(LEAD_CHUNKS, original.chunks.length - 2));
  return !sharedChunks(lead, copy.chunks).includes(false);
}

/** Whether one text is a copy of the other: whole, cut off, wrapped or lightly edited. */
export function isCopy(a: Sketch, b: Sketch): boolean {
  const [shorter, longer] = a.chunks.length <= b.chunks.length ? [a, b] : [b, a];
  const isOneEmployer = agree(a.company, b.company);
  if (!isOneEmployer && shorter.chunks.length < GENERIC_CHUNKS) return false;
  if (a.text === b.text) return a.text !== 0 || areTitled(a, b);
  const cover = coverOf(shorter, longer);
  if (areTitled(a, b)) return cover >= (isOneEmployer ? COVER : COVER_BETWEEN_EMPLOYERS);
  return cover >= COVER_WITHOUT_TITLE && hasLeadOf(longer, shorter);
}
