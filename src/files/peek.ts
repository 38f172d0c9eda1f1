/** Reads ahead until the items' sizes add up to `limit`. Gives those items, and the whole sequence again. */
export async function peek<T>(
  items: AsyncIterable<T>,
  limit: number,
  sizeOf: (item: T) => number,
): Promise<[head: T[], all: AsyncIterable<T>]> {
  const iterator = items[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let size = 0; size < limit; ) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    size += sizeOf(next.value);
  }
  async function* all() {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, all()];
}

export async function peekText(text: AsyncIterable<string>, length: number): Promise<[string, AsyncIterable<string>]> {
  const [head, all] = await peek(text, length, (chunk) => chunk.length);
  return [head.join(""), all];
}
