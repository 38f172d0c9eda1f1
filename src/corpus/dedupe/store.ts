const PAGE_BYTES = 1 << 20;

export type Column = { push: (value: number) => void; at: (index: number) => number; values: () => Float64Array };

/** A growing list of numbers outside the JavaScript heap, whose limit millions of rows would reach. */
export function column(): Column {
  let values = new Float64Array(256);
  let count = 0;
  return {
    push(value) {
      if (count === values.length) {
        const old = values;
        values = new Float64Array(2 * count);
        values.set(old);
      }
      values[count++] = value;
    },
    at: (index) => values[index],
    values: () => values.subarray(0, count),
  };
}

export type ByteStore = { push: (bytes: Uint8Array) => void; at: (index: number) => Buffer };

/** A growing list of byte strings, in pages so that growing copies nothing. Each starts at a multiple of four. */
export function byteStore(): ByteStore {
  const pages: Buffer[] = [];
  const addresses = column();
  let used = PAGE_BYTES;
  return {
    push(bytes) {
      const size = 4 + 4 * Math.ceil(bytes.length / 4);
      if (used + size > PAGE_BYTES) {
        pages.push(Buffer.alloc(Math.max(size, PAGE_BYTES)));
        used = 0;
      }
      const page = pages[pages.length - 1];
      addresses.push((pages.length - 1) * PAGE_BYTES + used);
      page.writeUInt32LE(bytes.length, used);
      page.set(bytes, used + 4);
      used += size;
    },
    at(index) {
      const address = addresses.at(index);
      const page = pages[Math.floor(address / PAGE_BYTES)];
      const start = (address % PAGE_BYTES) + 4;
      return page.subarray(start, start + page.readUInt32LE(start - 4));
    },
  };
}
