import { lastAtMost } from "../../text/offsets.ts";

/** Hashes lie below this: small enough for V8 to keep them in a list without allocating. */
export const HASHES = 2 ** 30;
/** Up to this many different things are counted exactly, and more to about 6%. */
const KEPT = 256;
const RECENT_SLOTS = 2 ** 23;

/** Puts a hash into a sorted list of the smallest, and says where; -1 if it is there already or too large. */
export function keepSmallest(hashes: number[], hash: number, most = KEPT): number {
  if (hashes.length === most && hash >= hashes[most - 1]) return -1;
  let at = lastAtMost(hashes.length, (i) => hashes[i], hash);
  if (hashes[at] === hash) return -1;
  if (hashes[at] < hash) at++;
  hashes.splice(at, 0, hash);
  if (hashes.length > most) hashes.pop();
  return at;
}

/** How many different hashes a list of the smallest has met. */
export const distinct = (hashes: number[]): number =>
  hashes.length < KEPT ? hashes.length : Math.max(KEPT, Math.round(((KEPT - 1) * HASHES) / hashes[KEPT - 1]));

/** Gives a function that says whether it has met a hash. Its size is fixed: after millions, it forgets the rarer ones. */
export function recentHashes(): (hash: number) => boolean {
  const slots = new Int32Array(RECENT_SLOTS);
  return (hash) => {
    const slot = hash & (RECENT_SLOTS - 1);
    const met = slots[slot] === hash;
    slots[slot] = hash;
    return met;
  };
}
