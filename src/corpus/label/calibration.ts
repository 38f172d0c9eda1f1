import { type Calibration, calibrated, fitCalibration, type Outcome, UNCALIBRATED } from "../../learn/calibrate.ts";
import type { Store } from "./store.ts";

/** For a first proposal, a second, and later ones: a classifier that was wrong about a posting is often wrong again. */
export type Calibrations = Calibration[];

export const NOT_CALIBRATED: Calibrations = [0, -0.5, -1].map((shift) => ({ ...UNCALIBRATED, shift }));

/** The calibration follows the classifier as it improves. */
const RECENT_ANSWERS = 300;

export const tierOf = (rejections: number): number => Math.min(rejections, NOT_CALIBRATED.length - 1);

export const probabilityOf = (calibrations: Calibrations, chance: number, rejections: number): number =>
  calibrated(chance, calibrations[tierOf(rejections)]);

/** How each tier's latest proposals from `least` up fared. Each was made before its answer, so they are a fair test. */
export const recentOutcomes = (store: Store, least = 0): Outcome[][] =>
  NOT_CALIBRATED.map((_, tier) =>
    store
      .all<{ chance: number; verdict: string }>(
        `SELECT chance, verdict FROM answers WHERE chance >= ? AND tier = ? AND verdict != 'unsure'
         ORDER BY answer DESC LIMIT ?`,
        ...[least, tier, RECENT_ANSWERS],
      )
      .map(({ chance, verdict }) => ({ chance, right: verdict === "yes" })),
  );

export const calibrationsOf = (store: Store): Calibrations =>
  recentOutcomes(store).map((outcomes, tier) =>
    outcomes.length < 20 ? NOT_CALIBRATED[tier] : fitCalibration(outcomes),
  );
