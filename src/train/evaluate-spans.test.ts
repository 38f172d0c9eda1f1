import fc from "fast-check";
import { expect, test } from "vitest";
import { overlaps } from "../text/offsets.ts";
import { columnSums } from "./evaluate-measures.ts";
import { measureSpans } from "./evaluate-spans.ts";
import { type LabelledSpan, sharedCharacters, spanKey } from "./span-scores.ts";

const span = fc
  .tuple(fc.nat(30), fc.integer({ min: 1, max: 9 }), fc.constantFrom("skill", "knowledge"))
  .map(([start, length, label]): LabelledSpan => ({ start, end: start + length, label }));
const spans = fc.uniqueArray(span, { selector: spanKey, maxLength: 12 });

test("wrong edges and shared characters are those of comparing every pair", () => {
  const property = fc.property(spans, spans, (gold, given) => {
    const found = given.filter(({ label }) => gold.some((other) => other.label === label));
    const without = (own: LabelledSpan[], others: LabelledSpan[]) =>
      own.filter((one) => !others.map(spanKey).includes(spanKey(one)));
    const near = (own: LabelledSpan[], others: LabelledSpan[]) =>
      without(own, others).filter((a) => without(others, own).some((b) => a.label === b.label && overlaps(a, b)))
        .length;
    const { details } = measureSpans([{ text: "x".repeat(40), doc: "", gold, found }]);
    expect(details.wrong_edges).toEqual({ missed: near(gold, found), extra: near(found, gold) });

    const inAll = (...sides: LabelledSpan[][]) =>
      [...Array(40).keys()].filter((at) =>
        sides.every((side) => side.some(({ start, end }) => start <= at && at < end)),
      ).length;
    expect(sharedCharacters({ gold, found })).toEqual({
      hits: inAll(gold, found),
      found: inAll(found),
      gold: inAll(gold),
    });
  });
  fc.assert(property, { seed: 1 });
});

test("a text's spans are not each compared with all the others", () => {
  function looksAt(count: number): number {
    let looks = 0;
    const watched = (length: number) =>
      Array.from({ length: count }, (_, i) => ({
        label: "skill",
        end: 5 * i + length,
        get start() {
          looks++;
          return 5 * i;
        },
      }));
    measureSpans([{ text: "word ".repeat(count), doc: "", gold: watched(4), found: watched(3) }]);
    return looks;
  }
  expect(looksAt(2000)).toBeLessThan(15 * looksAt(200));
});

test("a row that is drawn twice counts twice", () => {
  const table = [
    [1, 0, 2],
    [0, 0, 0],
    [0, 5, 0.5],
  ];
  expect([...columnSums(table, 3, (row) => row.entries())([2, 0, 1, 2])]).toEqual([1, 10, 3]);
});
