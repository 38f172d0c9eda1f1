import type { Answer, LabelSpan } from "./types.ts";

/** A stored answer. `label` is the class that it names, by "yes" or by picking; `spans` is JSON. */
export type Vote = {
  item: number;
  proposal: number;
  reviewer: string;
  verdict: Answer["verdict"];
  label: number | null;
  spans: string | null;
  confidence: number | null;
};

/** `pending` has too few votes, and `disputed` a tie. */
export type Decision =
  { outcome: "accepted"; label: number | null } | { outcome: "pending" | "disputed" | "rejected" | "unclear" };

export function groupsOf<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const told = (votes: Vote[]): Vote[] => votes.filter(({ verdict }) => verdict !== "unsure");

export const spansOf = ({ spans }: Vote): LabelSpan[] => JSON.parse(spans ?? "[]");

/** Each span that someone marked, once for each who did. */
const marksOf = (votes: Vote[]): LabelSpan[][] => [
  ...groupsOf(votes.flatMap(spansOf), ({ start, end, label }) => `${start} ${end} ${label}`).values(),
];

export const majoritySpans = (votes: Vote[]): LabelSpan[] =>
  marksOf(votes)
    .filter((marks) => 2 * marks.length > told(votes).length)
    .map(([span]) => span)
    .sort((a, b) => a.start - b.start || b.end - a.end);

/** The majority on one question. "Can't tell" abstains, unless it is the majority. */
export function decide(all: Vote[], wanted: number): Decision {
  if (all.length < wanted) return { outcome: "pending" };
  const votes = told(all);
  if (2 * votes.length < all.length) return { outcome: "unclear" };
  if (votes[0].spans !== null) {
    const isTied = marksOf(votes).some((marks) => 2 * marks.length === votes.length);
    return isTied ? { outcome: "disputed" } : { outcome: "accepted", label: null };
  }
  for (const [label, same] of groupsOf(votes, ({ label }) => label)) {
    if (label !== null && 2 * same.length > votes.length) return { outcome: "accepted", label };
  }
  const against = votes.filter(({ verdict }) => verdict !== "yes");
  return { outcome: 2 * against.length > votes.length ? "rejected" : "disputed" };
}
