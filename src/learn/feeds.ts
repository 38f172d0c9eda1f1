import { type Matrix, zeros } from "./matrix.ts";

export type Feeds = Record<string, Matrix<Float32Array | Int32Array>>;

const total = (lengths: number[]): number => lengths.reduce((sum, length) => sum + length, 0);

/** For `window`: rows `distance` apart are neighbours, but never across the end of a sequence. */
export function neighbourFeeds(name: string, lengths: number[], distance: number, training: boolean, size = 3): Feeds {
  const rows = total(lengths);
  const data = new Int32Array(size * rows);
  let first = 0;
  for (const length of lengths) {
    for (let row = first; row < first + length; row++) {
      for (let slot = 0, other = row - (size >> 1) * distance; slot < size; slot++, other += distance) {
        data[size * row + slot] = other >= first && other < first + length ? other : -1;
      }
    }
    first += length;
  }
  const slots = { rows, columns: size, data };
  return training ? windowFeeds(name, slots, rows) : { [name]: slots };
}

/** For `window` in training: the rows, of `rows` in all, that fill its slots. No row fills the same slot twice. */
export function windowFeeds(name: string, slots: Matrix<Int32Array>, rows: number): Feeds {
  const { columns, data } = slots;
  // A row's gradient comes from every slot that it fills.
  const mirrored = new Int32Array(columns * rows).fill(-1);
  for (let i = 0; i < data.length; i++) if (data[i] >= 0) mirrored[columns * data[i] + (i % columns)] = i;
  return { [name]: slots, [`${name}.mirrored`]: { rows, columns, data: mirrored } };
}

/** For `pool` and `spread`: consecutive groups of rows. `room` gives the zeros for the one large feed. */
export function groupFeeds(name: string, lengths: number[], room: typeof zeros = zeros): Feeds {
  const rows = total(lengths);
  const [members, shares, groups] = [room(lengths.length, rows), zeros(lengths.length, 1), new Int32Array(rows)];
  let first = 0;
  lengths.forEach((length, group) => {
    members.data.fill(1, group * rows + first, group * rows + first + length);
    groups.fill(group, first, first + length);
    shares.data[group] = 1 / length;
    first += length;
  });
  return { [name]: { rows, columns: 1, data: groups }, [`${name}.members`]: members, [`${name}.shares`]: shares };
}

/** For `maxPool`, and all that `groupFeeds` is for. No group may be empty. */
export function peakFeeds(name: string, lengths: number[]): Feeds {
  const columns = Math.max(...lengths);
  const data = new Int32Array(lengths.length * columns);
  let first = 0;
  lengths.forEach((length, group) => {
    for (let i = 0; i < columns; i++) data[group * columns + i] = first + Math.min(i, length - 1);
    first += length;
  });
  return { ...groupFeeds(name, lengths), [`${name}.rows`]: { rows: lengths.length, columns, data } };
}
