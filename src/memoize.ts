/** Caches a pure function of a string, and starts afresh at `limit` entries so that memory stays flat. */
export function memoize<T>(compute: (key: string) => T, limit: number): (key: string) => T {
  const cache = new Map<string, T>();
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined) return known;
    if (cache.size >= limit) cache.clear();
    // V8 keeps a whole posting alive behind a slice of it, so the key is copied.
    const copy = ` ${key}`.slice(1);
    const value = compute(copy);
    cache.set(copy, value);
    return value;
  };
}
