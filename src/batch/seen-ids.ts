/** cyrb53: 53 bits, so that two of five million ids collide in about one run of a thousand. Never 0. */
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

function insert(slots: Float64Array, key: number): boolean {
  let at = key & (slots.length - 1);
  while (slots[at] !== 0 && slots[at] !== key) at = (at + 1) & (slots.length - 1);
  const isNew = slots[at] === 0;
  slots[at] = key;
  return isNew;
}

/** Gives a function that says whether it has met an id before. It keeps hashes: a Set of ids would grow tenfold. */
export function seenIds(): (id: string) => boolean {
  let slots = new Float64Array(1024);
  let count = 0;
  return (id) => {
    if (!insert(slots, hash(id))) return true;
    if (++count > 0.75 * slots.length) {
      const old = slots;
      slots = new Float64Array(2 * old.length);
      for (const key of old) if (key !== 0) insert(slots, key);
    }
    return false;
  };
}
