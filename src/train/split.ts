import { seeded, shuffled } from "../learn/random.ts";

const DEV_SHARE = 0.1;

/** Splits off a tenth as dev data. Examples of one group, such as an employer, stay on one side. */
export function splitDev<T extends { group?: string }>(examples: T[], seed: number): { train: T[]; dev: T[] } {
  const groups = new Map<string | number, T[]>();
  for (const [i, example] of examples.entries()) {
    const members = groups.get(example.group ?? i) ?? [];
    groups.set(example.group ?? i, members);
    members.push(example);
  }
  const units = groups.size >= 1 / DEV_SHARE ? [...groups.values()] : examples.map((example) => [example]);
  const dev = new Set<T>();
  for (const unit of shuffled(units, seeded(seed))) {
    if (dev.size >= DEV_SHARE * examples.length) break;
    if (unit.length <= Math.max(1, 2 * DEV_SHARE * examples.length)) for (const example of unit) dev.add(example);
  }
  return { train: examples.filter((example) => !dev.has(example)), dev: [...dev] };
}
