import { expect, test } from "vitest";
import { calibrated, calibrationError, fitCalibration } from "./calibrate.ts";
import { seeded } from "./random.ts";

test("finds the distortion of overconfident chances, and undoes it", () => {
  const [random, truth] = [seeded(1), { slope: 0.5, shift: -0.4 }];
  const outcomes = Array.from({ length: 5000 }, random).map((chance) => ({
    chance,
    right: random() < calibrated(chance, truth),
  }));
  const fitted = fitCalibration(outcomes);
  expect(fitted.slope).toBeCloseTo(0.5, 1);
  expect(fitted.shift).toBeCloseTo(-0.4, 1);
  expect(calibrationError(outcomes)).toBeGreaterThan(0.08);
  expect(
    calibrationError(outcomes.map(({ chance, right }) => ({ chance: calibrated(chance, fitted), right }))),
  ).toBeLessThan(0.03);
});

test("changes nothing without outcomes", () => {
  expect(fitCalibration([])).toEqual({ slope: 1, shift: 0 });
});
