import { tablesIn } from "../classify.ts";
import { seeded, shuffled } from "../learn/random.ts";
import { type Panel, panelChances, panelScorer } from "../occupations/classifier.ts";
import type { Member } from "../occupations/classifier-members.ts";
import type { ClassifierData, LabelledLesson } from "./classifier-data.ts";
import type { DevTrial } from "./classifier-judge.ts";
import { classWeights, type Lesson, totalWeight } from "./classifier-members.ts";
import { capacityOf, type Plan } from "./classifier-methods.ts";
import type { TrainClassifierOptions } from "./classifier-options.ts";
import type { PseudoLabel, Rule } from "./pseudo-labels.ts";
import type { Stages } from "./stages.ts";

/** One division of the labelled postings. */
export type Split = { name: string; train: Lesson[]; dev: LabelledLesson[] };

/** The steps of a round, each of which is kept on disk once it is done. */
export type Steps = {
  fit: (split: Split, round: number, plans: Plan[], labels: PseudoLabel[]) => Promise<Member[]>;
  test: (split: Split, members: Member[]) => Promise<DevTrial[]>;
  label: (split: Split, round: number, panel: Panel, earlier: PseudoLabel[]) => Promise<PseudoLabel[]>;
};

const ROUND_SIZE = 30_000;

export function stepsFor(data: ClassifierData, options: TrainClassifierOptions, rule: Rule, stages: Stages): Steps {
  const { seed = 1, roundSize = ROUND_SIZE, onEpoch, onProgress } = options;
  const { named, pool } = data;
  const [tables, classes] = [tablesIn(data.parts), data.classes.ids.length];
  const capacity = Math.min(roundSize, capacityOf(options) - data.labelled.length - named.length);
  const stageOf = (split: Split, round: number, step: string): string =>
    [pool.size() > 0 && `round ${round}`, split.name, step].filter(Boolean).join(", ");

  return {
    async fit(split, round, plans, labels) {
      const drawn = shuffled(labels, seeded(seed + round)).slice(0, capacity);
      const weight = rule.weight(totalWeight(split.train), drawn.length);
      const pseudo = drawn.map(({ index, target }) => ({ reading: pool.at(index), target, weight }));
      const course = {
        labelled: split.train,
        train: [...split.train, ...named, ...pseudo],
        dev: split.dev,
        classes,
        tables,
        seed,
        onEpoch,
      };
      const members: Member[] = [];
      for (const plan of plans) {
        const stage = stageOf(split, round, plan.name);
        const progress = (fraction: number) => onProgress?.(stage, fraction);
        members.push(
          await stages.once(stage, () =>
            plan.fit({ ...course, checkpoint: stages.checkpoint(stage), onProgress: progress }),
          ),
        );
      }
      return members;
    },

    async test({ train, dev }, members) {
      const [score, seen] = [await panelScorer(members, tables), classWeights([...train, ...named], classes)];
      const trials: DevTrial[] = [];
      for (const { reading, target, gold } of dev)
        trials.push({ scores: await score(reading), target: seen[target] > 0 ? target : -1, gold });
      return trials;
    },

    async label(split, round, panel, earlier) {
      const stage = stageOf(split, round, "labelling");
      const { integers } = await stages.once(stage, async () => {
        const chancesOf = await panelChances(panel, tables);
        const labels = await rule.next(earlier, {
          size: pool.size(),
          chancesOf: (index) => chancesOf(pool.at(index)),
          shares: classWeights(split.train, classes),
          capacity,
          random: seeded(seed + round),
          onProgress: (fraction) => onProgress?.(stage, fraction),
        });
        const column = (key: keyof PseudoLabel): Int32Array => Int32Array.from(labels, (label) => label[key]);
        return {
          kind: "pseudo-labels",
          settings: {},
          weights: {},
          integers: { index: column("index"), target: column("target") },
        };
      });
      return Array.from(integers.index, (index, i) => ({ index, target: integers.target[i] }));
    },
  };
}
