/** cyrb53: 53 bits, so that five million ids give a false repeat in about one run of two thousand. Never 0. */
function hash(text: string): number {
  let low = 0xdeadbeef;
  let high = 0x41c6ce57;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 2654435761);
    high = Math.imul(high ^ text.charCodeAt(index), 1597334677);
  }
  low = Math.imul(low ^ (low >>> 16), 2246822507) ^ Math.imul(high ^ (high >>> 13), 3266489909);
  high = Math.imul(high ^ (high >>> 16), 2246822507) ^ Math.imul(low ^ (low >>> 13), 3266489909);
  return 2 ** 32 * (high & 0x1fffff) + (low >>> 0) || 1;
}

/** 8 MB, of which a short run touches a few pages. */
const SLOTS = 2 ** 20;
export const MOST_IDS = 0.75 * SLOTS;

/**
 * Gives a function that says whether it has met an id before. It keeps hashes, and beyond `MOST_IDS` a new one takes an
 * older one's place: memory stays flat, and a repeat of a distant row may be missed.
 */
export function seenIds(): (id: string) => boolean {
  const slots = new Float64Array(SLOTS);
  let count = 0;
  return (id) => {
    const key = hash(id);
    const home = key & (SLOTS - 1);
    let at = home;
    while (slots[at] !== 0 && slots[at] !== key) at = (at + 1) & (SLOTS - 1);
    if (slots[at] === key) return true;
    if (count++ < MOST_IDS) slots[at] = key;
    else if (at !== home) slots[home] = key;
    return false;
  };
}
