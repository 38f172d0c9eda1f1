import { type Matrix, zeros } from "./matrix.ts";

/** Outside, then the beginning, inside and end of a span, and a span of a single token. */
const [O, B, I, E, S] = [0, 1, 2, 3, 4];
export const STATES = 5;

/** Tokens `from` up to `to`. */
export type Range = { from: number; to: number };

/** One label's chain over one sentence: its scores are columns `STATES * label` onwards. */
export type Chain = Range & { label: number };

/** `chance`: that exactly this is a span. `cover`: that its average token lies in some span. */
export type Candidate = Range & { chance: number; cover: number };

type Lattice = { emit: Float64Array; alpha: Float64Array; beta: Float64Array; logZ: number };

const LEAST_CHANCE = 0.03;
const SURELY_OUTSIDE = 5;

const allowed = (from: number, to: number): boolean => (from === B || from === I) === (to === I || to === E);

/** A label's row of `transitions` as factors, 0 for a step that no tagging takes. */
export const stepsOf = (transitions: Matrix, label: number): Float64Array =>
  Float64Array.from({ length: STATES * STATES }, (_, i) =>
    allowed(Math.floor(i / STATES), i % STATES) ? Math.exp(transitions.data[label * STATES * STATES + i]) : 0,
  );

let space: Omit<Lattice, "logZ"> = { emit: new Float64Array(), alpha: new Float64Array(), beta: new Float64Array() };

/**
 * Forward-backward, between two outside tokens. `emit` is scaled so that each row of `alpha` sums to 1.
 * The lattice holds until the next call.
 */
function lattice(scores: Matrix, { from, to, label }: Chain, steps: Float64Array): Lattice {
  const size = (to - from + 2) * STATES;
  if (space.emit.length < size)
    space = { emit: new Float64Array(2 * size), alpha: new Float64Array(2 * size), beta: new Float64Array(2 * size) };
  const { emit, alpha, beta } = space;
  const { data, columns } = scores;
  const last = size - STATES;
  for (let state = 0; state < STATES; state++)
    alpha[state] = emit[last + state] = beta[last + state] = Number(state === O);
  let logZ = 0;
  for (let at = STATES, offset = from * columns + label * STATES; at < size; at += STATES, offset += columns) {
    const before = at - STATES;
    let sum = 0;
    for (let next = 0; next < STATES; next++) {
      // Relative to the outside score, which then cancels in every probability.
      if (at < last) emit[at + next] = next === O ? 1 : Math.exp(data[offset + next] - data[offset]);
      const reach =
        next === I || next === E
          ? alpha[before + B] * steps[B * STATES + next] + alpha[before + I] * steps[I * STATES + next]
          : alpha[before + O] * steps[O * STATES + next] +
            alpha[before + E] * steps[E * STATES + next] +
            alpha[before + S] * steps[S * STATES + next];
      alpha[at + next] = reach * emit[at + next];
      sum += alpha[at + next];
    }
    const scale = 1 / sum;
    for (let next = 0; next < STATES; next++) {
      alpha[at + next] *= scale;
      emit[at + next] *= scale;
    }
    logZ += Math.log(sum);
  }
  for (let at = last; at > 0; at -= STATES) {
    const o = emit[at + O] * beta[at + O];
    const b = emit[at + B] * beta[at + B];
    const i = emit[at + I] * beta[at + I];
    const e = emit[at + E] * beta[at + E];
    const s = emit[at + S] * beta[at + S];
    for (let state = 0, row = 0; state < STATES; state++, row += STATES) {
      beta[at - STATES + state] =
        state === B || state === I
          ? steps[row + I] * i + steps[row + E] * e
          : steps[row + O] * o + steps[row + B] * b + steps[row + S] * s;
    }
  }
  return { emit, alpha, beta, logZ };
}

/** Each token's state, between two outside tokens. */
export function statesOf({ from, to }: Range, spans: Range[]): Uint8Array {
  const states = new Uint8Array(to - from + 2);
  for (const span of spans) {
    const [first, last] = [span.from - from + 1, span.to - from];
    states.fill(I, first, last);
    states[first] = B;
    states[last] = first === last ? S : E;
  }
  return states;
}

/** The negative log likelihood of each chain's spans, which must not overlap, and its gradients, times `scale`. */
export function crfLoss(
  scores: Matrix,
  transitions: Matrix,
  chains: (Chain & { spans: Range[] })[],
  scale: number,
): { value: number; scores: Matrix; transitions: Matrix } {
  const result = {
    value: 0,
    scores: zeros(scores.rows, scores.columns),
    transitions: zeros(transitions.rows, STATES ** 2),
  };
  const allSteps = Array.from({ length: transitions.rows }, (_, label) => stepsOf(transitions, label));
  for (const chain of chains) {
    const steps = allSteps[chain.label];
    const { emit, alpha, beta, logZ } = lattice(scores, chain, steps);
    const gold = statesOf(chain, chain.spans);
    const pairs = result.transitions.data.subarray(chain.label * STATES ** 2);
    let goldScore = 0;
    for (let position = 1; position < gold.length; position++) {
      const at = position * STATES;
      const step = gold[position - 1] * STATES + gold[position];
      goldScore += Math.log(steps[step]);
      pairs[step] -= scale;
      for (let next = 0; next < STATES; next++) {
        const onward = scale * emit[at + next] * beta[at + next];
        for (let state = 0; state < STATES; state++) {
          pairs[state * STATES + next] += alpha[at - STATES + state] * steps[state * STATES + next] * onward;
        }
      }
      if (position === gold.length - 1) break;
      const offset = (chain.from + position - 1) * scores.columns + chain.label * STATES;
      goldScore += scores.data[offset + gold[position]] - scores.data[offset];
      for (let state = 0; state < STATES; state++) {
        result.scores.data[offset + state] =
          scale * (alpha[at + state] * beta[at + state] - Number(state === gold[position]));
      }
    }
    result.value += scale * (logZ - goldScore);
  }
  return result;
}

/** True where no token comes within `margin` of starting or ending a span. */
export function surelyEmpty({ data, columns }: Matrix, { from, to, label }: Chain, margin = SURELY_OUTSIDE): boolean {
  for (let offset = from * columns + label * STATES; offset < to * columns; offset += columns) {
    if (Math.max(data[offset + B], data[offset + E], data[offset + S]) > data[offset] - margin) return false;
  }
  return true;
}

/** Every span of a chain that is at all likely. */
export function candidateSpans(scores: Matrix, chain: Chain, steps: Float64Array): Candidate[] {
  if (surelyEmpty(scores, chain)) return [];
  const { emit, alpha, beta } = lattice(scores, chain, steps);
  const found: Candidate[] = [];
  const inside = (at: number): number => 1 - alpha[at + O] * beta[at + O];
  for (let from = chain.from; from < chain.to; from++) {
    let at = (from - chain.from + 1) * STATES;
    let covered = inside(at);
    const alone = alpha[at + S] * beta[at + S];
    if (alone >= LEAST_CHANCE) found.push({ from, to: from + 1, chance: alone, cover: covered });
    let open = alpha[at + B];
    for (let to = from + 2, state = B; to <= chain.to && open * beta[at + state] >= LEAST_CHANCE; to++, state = I) {
      at += STATES;
      covered += inside(at);
      const chance = open * steps[state * STATES + E] * emit[at + E] * beta[at + E];
      if (chance >= LEAST_CHANCE) found.push({ from, to, chance, cover: covered / (to - from) });
      open *= steps[state * STATES + I] * emit[at + I];
    }
  }
  return found;
}

/** Takes ranges in the given order, leaving out each that overlaps one already taken. */
export function withoutOverlaps<T extends Range>(ranges: T[]): T[] {
  const kept: T[] = [];
  for (const range of ranges) if (kept.every(({ from, to }) => range.to <= from || to <= range.from)) kept.push(range);
  return kept;
}
