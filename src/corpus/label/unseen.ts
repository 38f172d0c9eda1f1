import { MetierError } from "../../errors.ts";
import { calibrated, fitCalibration, rounded } from "../../learn/calibrate.ts";
import { checkOptions } from "../../options.ts";
import { recentOutcomes } from "./calibration.ts";
import { checkShare } from "./create.ts";
import { type Item, settle } from "./settle.ts";
import type { Store } from "./store.ts";

export type AutoAcceptOptions = {
  /** The share of the postings accepted unseen that should be right. */
  precision: number;
  /** Only counts them. */
  dryRun?: boolean;
};

/** `precision` is an estimate, and null where no posting is sure enough. */
export type AutoAccepted = { postings: number; precision: number | null };

const LEAST_ANSWERS = 30;
const LEAST_CHANCE = 0.5;

const UNTOUCHED = `SELECT * FROM items WHERE state = 'open' AND chance >= ?
  AND NOT EXISTS (SELECT 1 FROM answers a WHERE a.item = items.item AND a.proposal = items.proposal)`;

/** Accepts the surest proposals, as many as keep their expected precision. They never train the classifier. */
export function acceptUnseen(store: Store, options: AutoAcceptOptions): AutoAccepted {
  checkOptions(options, ["precision", "dryRun"]);
  checkShare("precision", options.precision);
  if (store.settings.task === "spans") {
    throw new MetierError("BAD_OPTION", "Only classes are accepted unseen. For the tagger's spans, run extract.");
  }
  return store.write(() => {
    // Only answers to proposals as sure as these say how good they are.
    const calibrations = recentOutcomes(store, LEAST_CHANCE).map((outcomes) =>
      outcomes.length >= LEAST_ANSWERS ? fitCalibration(outcomes) : undefined,
    );
    if (!calibrations.some(Boolean)) {
      const message = `Precision is estimated from ${LEAST_ANSWERS} answers or more to likely proposals. Answer more first.`;
      throw new MetierError("BAD_OPTION", message);
    }
    const ranked = store.all<Item>(UNTOUCHED, LEAST_CHANCE).map((item) => {
      const calibration = calibrations[item.tier];
      return { item, chance: calibration ? calibrated(item.chance as number, calibration) : 0 };
    });
    let [postings, right] = [0, 0];
    for (const { item, chance } of ranked.sort((a, b) => b.chance - a.chance)) {
      if (chance < LEAST_CHANCE || right + chance < options.precision * (postings + 1)) break;
      postings++;
      right += chance;
      if (!options.dryRun) settle(store, { ...item, unseen: item.proposal, sureness: chance });
    }
    return { postings, precision: postings > 0 ? rounded(right / postings) : null };
  });
}

/** Puts what was accepted unseen back among the questions, and says how many that is. */
export const reopenUnseen = (store: Store): number =>
  store.write(() => {
    const items = store.all<Item>("SELECT * FROM items WHERE unseen NOT NULL");
    for (const item of items) settle(store, { ...item, unseen: null });
    return items.filter(({ state }) => state === "auto").length;
  });
