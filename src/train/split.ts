import { seeded, shuffled } from "../learn/random.ts";

type Grouped = { group?: string };

const DEV_SHARE = 0.1;

/** An example without a group is one by itself. */
export function groupsOf<T extends Grouped>(examples: T[]): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const [i, example] of examples.entries()) {
    const members = groups.get(example.group ?? i) ?? [];
    groups.set(example.group ?? i, members);
    members.push(example);
  }
  return [...groups.values()];
}

/** The groups in a random order; single examples, where there are fewer than `least` groups. */
function unitsOf<T extends Grouped>(examples: T[], least: number, seed: number): T[][] {
  const groups = groupsOf(examples);
  return shuffled(groups.length >= least ? groups : examples.map((example) => [example]), seeded(seed));
}

/** Splits off a tenth as dev data, or about `most`. Examples of one group, such as an employer, stay on one side. */
export function splitDev<T extends Grouped>(examples: T[], seed: number, most = Infinity): { train: T[]; dev: T[] } {
  const wanted = Math.min(most, DEV_SHARE * examples.length);
  const dev = new Set<T>();
  for (const unit of unitsOf(examples, 1 / DEV_SHARE, seed)) {
    if (dev.size >= wanted) break;
    if (unit.length <= Math.max(1, 2 * wanted)) for (const example of unit) dev.add(example);
  }
  return { train: examples.filter((example) => !dev.has(example)), dev: [...dev] };
}

/** Deals the examples into folds of about one size. Those of one group stay in one fold. */
export function splitFolds<T extends Grouped>(examples: T[], count: number, seed: number): T[][] {
  const folds = Array.from({ length: count }, (): T[] => []);
  for (const unit of unitsOf(examples, count, seed).sort((a, b) => b.length - a.length)) {
    const smallest = folds.reduce((best, fold) => (fold.length < best.length ? fold : best));
    for (const example of unit) smallest.push(example);
  }
  return folds;
}
