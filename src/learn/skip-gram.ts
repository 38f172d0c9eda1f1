import { chanceOf } from "./calibrate.ts";
import { type Matrix, randomMatrix, zeros } from "./matrix.ts";
import { seeded } from "./random.ts";

export type SkipGramOptions = {
  /** Rows of the table, and for each word the rows that it is the mean of. */
  rows: number;
  parts: number[][];
  columns: number;
  /** Where a word's neighbours are read. Each offset has its own outputs, so the vectors learn word order too. */
  offsets: number[];
  epochs: number;
  seed: number;
};

const [NEGATIVES, RATE, COMMON, OUTPUT_WORDS] = [4, 0.04, 3e-4, 30_000];

/** Skip-gram with negative sampling. `sentences` holds word numbers, the commonest word being 0. */
export function trainSkipGram(sentences: Int32Array[], options: SkipGramOptions): Matrix {
  const { parts, columns, offsets, epochs } = options;
  const random = seeded(options.seed);
  const counts = new Float64Array(parts.length);
  for (const sentence of sentences) for (const word of sentence) counts[word]++;
  const total = counts.reduce((sum, count) => sum + count, 0);
  const targets = Math.min(OUTPUT_WORDS, parts.length);
  const noise = Int32Array.from(
    Array.from(counts.subarray(0, targets)).flatMap((count, word) => Array(Math.ceil(count ** 0.75)).fill(word)),
  );
  const table = randomMatrix(options.rows, columns, 0.3 / columns, random);
  const [inputs, outputs] = [table.data, zeros(targets * offsets.length, columns).data];
  const [hidden, change] = [new Float32Array(columns), new Float32Array(columns)];

  const contrast = (target: number, label: number, rate: number): void => {
    const at = target * columns;
    let score = 0;
    for (let i = 0; i < columns; i++) score += hidden[i] * outputs[at + i];
    const step = rate * (label - chanceOf(score));
    for (let i = 0; i < columns; i++) {
      change[i] += step * outputs[at + i];
      outputs[at + i] += step * hidden[i];
    }
  };
  const learn = (sentence: Int32Array, position: number, rate: number): void => {
    const rows = parts[sentence[position]];
    hidden.fill(0);
    change.fill(0);
    for (const row of rows) for (let i = 0; i < columns; i++) hidden[i] += inputs[row * columns + i] / rows.length;
    offsets.forEach((offset, slot) => {
      const neighbour = sentence[position + offset];
      if (!(neighbour < targets)) return;
      contrast(neighbour * offsets.length + slot, 1, rate);
      for (let n = 0; n < NEGATIVES; n++)
        contrast(noise[Math.floor(random() * noise.length)] * offsets.length + slot, 0, rate);
    });
    for (const row of rows) for (let i = 0; i < columns; i++) inputs[row * columns + i] += change[i];
  };

  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const sentence of sentences) {
      const rate = RATE * (1 - seen / (epochs * total));
      seen += sentence.length;
      for (let position = 0; position < sentence.length; position++) {
        if (random() ** 2 < (COMMON * total) / counts[sentence[position]]) learn(sentence, position, rate);
      }
    }
  }
  return table;
}
