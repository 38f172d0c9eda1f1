const ARRAYS = { F32: Float32Array, I8: Int8Array, U8: Uint8Array, I32: Int32Array } as const;
type Dtype = keyof typeof ARRAYS;

export type StoredTensor = { shape: number[]; data: Float32Array | Int8Array | Uint8Array | Int32Array };
type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

export function encodeTensors(tensors: Record<string, StoredTensor>): Buffer {
  const header: Header = {};
  const parts: Uint8Array[] = [];
  let offset = 0;
  // The format allows no padding between tensors: the widest go first, so that all are aligned.
  const ordered = Object.entries(tensors).sort(([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT);
  for (const [name, { shape, data }] of ordered) {
    const dtype = Object.entries(ARRAYS).find(([, type]) => data instanceof type)?.[0] as Dtype;
    header[name] = { dtype, shape, data_offsets: [offset, offset + data.byteLength] };
    parts.push(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    offset += data.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(8 + 8 * Math.ceil(json.length / 8), " ");
  head.writeBigUInt64LE(BigInt(head.length - 8));
  json.copy(head, 8);
  return Buffer.concat([head, ...parts]);
}

/** Views into `file` where they are aligned. Tensors of other element types are left out. */
export function decodeTensors(file: Buffer): Record<string, StoredTensor> {
  const body = 8 + Number(file.readBigUInt64LE());
  const header: Header = JSON.parse(file.toString("utf8", 8, body));
  const tensors: Record<string, StoredTensor> = {};
  for (const [name, { dtype, shape, data_offsets }] of Object.entries(header)) {
    const type = ARRAYS[dtype as Dtype];
    if (!type) continue;
    const view = file.subarray(body + data_offsets[0], body + data_offsets[1]);
    const bytes = view.byteOffset % type.BYTES_PER_ELEMENT ? new Uint8Array(view) : view;
    const length = bytes.length / type.BYTES_PER_ELEMENT;
    tensors[name] = { shape, data: new type(bytes.buffer as ArrayBuffer, bytes.byteOffset, length) };
  }
  return tensors;
}
