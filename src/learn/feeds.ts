import { type Matrix, zeros } from "./matrix.ts";

export type Feeds = Record<string, Matrix<Float32Array | Int32Array>>;

const total = (lengths: number[]): number => lengths.reduce((sum, length) => sum + length, 0);

/** For `window`: rows `distance` apart are neighbours, but never across the end of a sequence. */
export function neighbourFeeds(name: string, lengths: number[], distance: number, training: boolean): Feeds {
  const rows = total(lengths);
  const data = new Int32Array(3 * rows);
  let first = 0;
  for (const length of lengths) {
    for (let row = first; row < first + length; row++) {
      data[3 * row] = row - distance >= first ? row - distance : -1;
      data[3 * row + 1] = row;
      data[3 * row + 2] = row + distance < first + length ? row + distance : -1;
    }
    first += length;
  }
  const feeds = { [name]: { rows, columns: 3, data } };
  if (!training) return feeds;
  // A row's gradient comes from the right slot of its left neighbour, and the other way round.
  const mirrored = data.map((row, i) => (row < 0 ? -1 : 3 * row + 2 - (i % 3)));
  return { ...feeds, [`${name}.mirrored`]: { rows, columns: 3, data: mirrored } };
}

/** For `pool` and `spread`: consecutive groups of rows. */
export function groupFeeds(name: string, lengths: number[]): Feeds {
  const rows = total(lengths);
  const [members, shares, groups] = [zeros(lengths.length, rows), zeros(lengths.length, 1), new Int32Array(rows)];
  let first = 0;
  lengths.forEach((length, group) => {
    members.data.fill(1, group * rows + first, group * rows + first + length);
    groups.fill(group, first, first + length);
    shares.data[group] = 1 / length;
    first += length;
  });
  return { [name]: { rows, columns: 1, data: groups }, [`${name}.members`]: members, [`${name}.shares`]: shares };
}
