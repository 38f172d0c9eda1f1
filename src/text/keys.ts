/**
 * Strings that are looked up letter by letter, without building a string: a filter over the hashes of all their
 * prefixes, which is small enough for the processor's cache, and chains of the keys that share a hash.
 */
export type Keys = { filter: Uint8Array; firsts: Int32Array; nexts: Int32Array; hashes: Int32Array };

export const [PREFIX, WHOLE] = [1, 2];
export const EMPTY_HASH = 1;

export const nextHash = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 15);

export function hashOn(start: number, text: string): number {
  let hash = start;
  for (let i = 0; i < text.length; i++) hash = nextHash(hash, text.charCodeAt(i));
  return hash;
}

const slotOf = (filter: Uint8Array, hash: number): number => (hash >>> 2) & (filter.length - 1);

/** `PREFIX` is missing where no key starts like this, and `WHOLE` where none ends here. Neither proves the opposite. */
export const flagsAt = ({ filter }: Keys, hash: number): number => filter[slotOf(filter, hash)] >> (2 * (hash & 3));

export function indexKeys(count: number, keyAt: (place: number) => string): Keys {
  const filter = new Uint8Array(2 ** Math.ceil(Math.log2(8 * count + 64)));
  const [firsts, nexts, hashes] = [filter.length / 4, count, count].map((size) => new Int32Array(size).fill(-1));
  for (let place = count - 1; place >= 0; place--) {
    const key = keyAt(place);
    let hash = EMPTY_HASH;
    for (let i = 0; i < key.length; i++) {
      hash = nextHash(hash, key.charCodeAt(i));
      filter[slotOf(filter, hash)] |= (i === key.length - 1 ? PREFIX | WHOLE : PREFIX) << (2 * (hash & 3));
    }
    hashes[place] = hash;
    nexts[place] = firsts[hash & (firsts.length - 1)];
    firsts[hash & (firsts.length - 1)] = place;
  }
  return { filter, firsts, nexts, hashes };
}

/** The first place after `after` whose key has this hash, or -1. The caller compares the key itself. */
export function placeOf({ firsts, nexts, hashes }: Keys, hash: number, after = -1): number {
  let place = after < 0 ? firsts[hash & (firsts.length - 1)] : nexts[after];
  while (place >= 0 && hashes[place] !== hash) place = nexts[place];
  return place;
}
