/** A probability's log odds become `slope * logOdds + shift`. */
export type Calibration = { slope: number; shift: number };
export type Outcome = { chance: number; right: boolean };

export const UNCALIBRATED: Calibration = { slope: 1, shift: 0 };

const logOdds = (chance: number): number => Math.log((chance + 1e-6) / (1 - chance + 1e-6));

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const calibrated = (chance: number, { slope, shift }: Calibration): number =>
  chanceOf(slope * logOdds(Math.min(1, chance)) + shift);

export const rounded = (confidence: number): number => Math.round(confidence * 1000) / 1000;

/** Platt scaling by damped Newton steps, drawn slightly towards no change so that a few outcomes give a sane answer. */
export function fitCalibration(outcomes: Outcome[]): Calibration {
  const fitted = { ...UNCALIBRATED };
  for (let round = 0; round < 100; round++) {
    let [gSlope, gShift, hSlope, hBoth, hShift] = [fitted.slope - 1, fitted.shift, 1, 0, 1];
    for (const { chance, right } of outcomes) {
      const [x, p] = [logOdds(Math.min(1, chance)), calibrated(chance, fitted)];
      gSlope += (p - Number(right)) * x;
      gShift += p - Number(right);
      hSlope += p * (1 - p) * x * x;
      hBoth += p * (1 - p) * x;
      hShift += p * (1 - p);
    }
    const determinant = hSlope * hShift - hBoth ** 2;
    const [dSlope, dShift] = [hShift * gSlope - hBoth * gShift, hSlope * gShift - hBoth * gSlope];
    const divisor = Math.max(determinant, 4 * Math.abs(dSlope), 4 * Math.abs(dShift));
    fitted.slope -= dSlope / divisor;
    fitted.shift -= dShift / divisor;
  }
  return { slope: rounded(fitted.slope), shift: rounded(fitted.shift) };
}

/** By how much confidence exceeds accuracy, summed in each of ten equal ranges of confidence. */
export function calibrationGaps(outcomes: Outcome[]): Float64Array {
  const gaps = new Float64Array(10);
  for (const { chance, right } of outcomes) gaps[Math.min(9, Math.floor(chance * 10))] += chance - Number(right);
  return gaps;
}

export const meanGap = (gaps: Float64Array, outcomes: number): number =>
  gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / (outcomes || 1);

/** The mean gap between confidence and accuracy. */
export const calibrationError = (outcomes: Outcome[]): number => meanGap(calibrationGaps(outcomes), outcomes.length);
