import { expect, test } from "vitest";
import { candidateSpans, crfLoss, STATES, stepsOf } from "./crf.ts";
import { randomMatrix } from "./matrix.ts";
import { seeded } from "./random.ts";
import { expectGradient } from "./slope.fixture.ts";

const random = seeded(1);
const scores = randomMatrix(6, 2 * STATES, 1, random);
const transitions = randomMatrix(2, STATES ** 2, 0.5, random);

function* taggings(from, to) {
  if (from >= to) return yield [];
  yield* taggings(from + 1, to);
  for (let end = from + 1; end <= to; end++) for (const rest of taggings(end, to)) yield [{ from, to: end }, ...rest];
}

test("both gradients are the slope of the loss", async () => {
  const chains = [
    {
      from: 0,
      to: 4,
      label: 0,
      spans: [
        { from: 0, to: 3 },
        { from: 3, to: 4 },
      ],
    },
    { from: 0, to: 4, label: 1, spans: [] },
    { from: 4, to: 6, label: 1, spans: [{ from: 4, to: 6 }] },
  ];
  const loss = () => crfLoss(scores, transitions, chains, 0.5);
  await expectGradient(scores, loss().scores, () => loss().value);
  await expectGradient(transitions, loss().transitions, () => loss().value);
});

test("a span's chance is the summed probability of all taggings that have it", () => {
  const chain = { from: 1, to: 6, label: 1 };
  const all = [...taggings(1, 6)].map((spans) => ({
    spans,
    chance: Math.exp(-crfLoss(scores, transitions, [{ ...chain, spans }], 1).value),
  }));
  const chanceOf = (holds) => all.reduce((sum, { spans, chance }) => sum + (holds(spans) ? chance : 0), 0);
  expect(chanceOf(() => true)).toBeCloseTo(1, 6);
  const found = candidateSpans(scores, chain, stepsOf(transitions, 1));
  for (let from = 1; from < 6; from++) {
    for (let to = from + 1; to <= 6; to++) {
      const wanted = chanceOf((spans) => spans.some((span) => span.from === from && span.to === to));
      const candidate = found.find((span) => span.from === from && span.to === to);
      expect(candidate?.chance ?? 0).toBeCloseTo(wanted < 0.03 ? 0 : wanted, 6);
    }
  }
});
