import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type Batch, backpropagator, type Differentiation, type Parameters } from "./backprop.ts";
import type { Node } from "./graph.ts";
import { dequantize } from "./matrix.ts";
import { readModel, writeModel } from "./model-file.ts";
import { descend, type Rates } from "./optimizer.ts";
import { type Random, seeded } from "./random.ts";

export type EpochReport = { epoch: number; epochs: number; loss: number; score?: number; seconds: number };

export type Training = Differentiation & {
  output: Node;
  parameters: Parameters;
  rates: Rates;
  epochs: number;
  seed: number;
  /** One epoch's batches, each built only when it is called. */
  batches: (random: Random, epoch: number) => (() => Batch)[];
  /** A score on dev data, higher being better. The best epoch is kept. */
  evaluate?: (parameters: Parameters) => Promise<number>;
  /** Epochs without a better score before training stops. */
  patience?: number;
  /** A folder that is written after each epoch. A run with the same `key` goes on from it. */
  checkpoint?: { folder: string; key: string };
  onEpoch?: (report: EpochReport) => void;
};

type Position = { key: string; epoch: number; step: number; bestEpoch: number; bestScore: number | null };
type Snapshot = Record<"parameters" | "state" | "best", Parameters>;

const WARM_UP_STEPS = 100;

const copy = (parameters: Parameters): Parameters =>
  Object.fromEntries(Object.entries(parameters).map(([name, matrix]) => [name, dequantize(matrix)]));

function restore({ checkpoint, parameters }: Training): [Position, Snapshot] {
  const snapshot: Snapshot = { parameters: {}, state: {}, best: {} };
  const saved = checkpoint && existsSync(checkpoint.folder) && readModel<Position>(checkpoint.folder, "checkpoint");
  if (!saved || saved.settings.key !== checkpoint.key) {
    const start = { key: checkpoint?.key ?? "", epoch: 0, step: 0, bestEpoch: 0, bestScore: null };
    return [start, { ...snapshot, parameters: copy(parameters) }];
  }
  for (const [path, table] of Object.entries(saved.weights)) {
    const [group, name] = path.split("/");
    snapshot[group as keyof Snapshot][name] = dequantize(table);
  }
  return [saved.settings, snapshot];
}

async function save(folder: string, settings: Position, snapshot: Snapshot): Promise<void> {
  const entries = Object.entries(snapshot).flatMap(([group, matrices]) =>
    Object.entries(matrices).map(([name, matrix]) => [`${group}/${name}`, matrix]),
  );
  await writeModel(folder, { kind: "checkpoint", settings, weights: Object.fromEntries(entries) });
}

/** The training loop of every network. Rates warm up, then fall in a line to nothing. */
export async function fitNetwork(training: Training): Promise<Parameters> {
  const { epochs, checkpoint, patience = Infinity } = training;
  const [at, snapshot] = restore(training);
  while (at.epoch < epochs && at.epoch - at.bestEpoch <= patience) {
    const started = performance.now();
    // Seeded by epoch, so that a resumed run ends with the weights of an unbroken one.
    const random = seeded(training.seed * 1000 + at.epoch);
    const differentiate = await backpropagator(training.output, random, training);
    const batches = training.batches(random, at.epoch);
    let loss = 0;
    for (const [i, build] of batches.entries()) {
      const found = await differentiate(snapshot.parameters, build());
      const pace = Math.min(
        ++at.step / Math.min(WARM_UP_STEPS, batches.length),
        1 - (at.epoch + i / batches.length) / epochs,
      );
      descend(snapshot.parameters, snapshot.state, found, at.step, training.rates, pace);
      loss += found.loss / batches.length;
      // The runtime's outputs are freed, and signals heard, only when the event loop turns.
      await new Promise(setImmediate);
    }
    at.epoch++;
    const score = await training.evaluate?.(snapshot.parameters);
    if (score === undefined || at.bestScore === null || score >= at.bestScore) {
      [at.bestEpoch, at.bestScore] = [at.epoch, score ?? null];
      if (score !== undefined) snapshot.best = copy(snapshot.parameters);
    }
    if (checkpoint) await save(checkpoint.folder, at, snapshot);
    training.onEpoch?.({ epoch: at.epoch, epochs, loss, score, seconds: (performance.now() - started) / 1000 });
  }
  if (checkpoint) await rm(checkpoint.folder, { recursive: true, force: true });
  return at.bestScore === null ? snapshot.parameters : snapshot.best;
}
