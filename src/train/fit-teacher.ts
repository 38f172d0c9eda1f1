import { initialize, type Parameters } from "../learn/backprop.ts";
import { STATES, statesOf } from "../learn/crf.ts";
import type { Encoder } from "../learn/encoder.ts";
import { fitNetwork, type Training } from "../learn/fit.ts";
import { crossEntropy, crossEntropySlope } from "../learn/losses.ts";
import { zeros } from "../learn/matrix.ts";
import { type Random, seeded } from "../learn/random.ts";
import type { Vectors } from "../learn/vectors.ts";
import { type TeacherShape, teacherInput, teacherNetwork } from "../skills/teacher-network.ts";
import { groupLessons, type Lesson, lessonBatcher, lessonsOf, type Prepared } from "./tagger-batches.ts";

export type TeacherTraining = Pick<Training, "epochs" | "seed" | "checkpoint" | "onEpoch"> & {
  /** One epoch's examples, and the share of their sentences without a span that is read. */
  sets: (epoch: number) => { examples: Prepared[]; blanks: number }[];
  shape: TeacherShape;
  vectors: Vectors;
  encoder: Encoder;
};

const BATCH_TOKENS = 300;
const DROPOUT = 0.1;
const RATES = { dense: 0.0009, decay: 0.05, sparse: 0.02 };

function sentenceLessons(example: Prepared, blanks: number, random: Random): Lesson[] {
  return lessonsOf(example, random).flatMap((lesson) =>
    lesson.sentences
      .filter(({ from }) => {
        const targets = lesson.targets.get(from);
        return targets && (targets.some((spans) => spans.length > 0) || random() < blanks);
      })
      .map((sentence) => ({ ...lesson, sentences: [sentence] })),
  );
}

/** Fine-tunes a transformer to tell each token's state. What it gives back is the adapters and the layers on top. */
export function fitTeacher({ sets, shape, vectors, encoder, ...training }: TeacherTraining): Promise<Parameters> {
  const output = teacherNetwork(shape, vectors, encoder, DROPOUT);
  const frozen = encoder.bert.weights;
  const batchOf = lessonBatcher(shape, vectors);
  return fitNetwork({
    ...training,
    output,
    frozen,
    slope: crossEntropySlope(output, STATES),
    parameters: {
      ...initialize(output, seeded(training.seed), frozen),
      spellings: zeros(shape.spellings.rows, shape.spellings.columns),
    },
    rates: RATES,
    batches(random, epoch) {
      const lessons = sets(epoch).flatMap(({ examples, blanks }) =>
        examples.flatMap((example) => sentenceLessons(example, blanks, random)),
      );
      return groupLessons(lessons, BATCH_TOKENS, random).map((group) => () => {
        const { feeds, bags, chains } = batchOf(group, random);
        const wanted = zeros(feeds.words.rows, output.width);
        const states: number[][] = [];
        for (const chain of chains) {
          for (const [i, state] of statesOf(chain, chain.spans).subarray(1, -1).entries()) {
            const choice = (chain.from + i) * shape.labels.length + chain.label;
            states[choice] = [state];
            wanted.data[choice * STATES + state] = 1;
          }
        }
        return {
          feeds: { ...feeds, ...teacherInput(group, encoder), wanted },
          bags,
          loss: ({ data }) => crossEntropy({ rows: states.length, columns: STATES, data }, states),
        };
      });
    },
  });
}
