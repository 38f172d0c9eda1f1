import { topRows } from "../../taxonomy/nearest.ts";
import { isGiven, type Pattern, patternsOf } from "./patterns.ts";
import { addTo, type Use } from "./tally.ts";

/** `needs` is the evidence at which a term is accepted; a term that is far from the seeds has none. */
export type Candidate = { uses: Use[]; seed: boolean; needs?: number };

/** `evidence` is the mean score of the patterns over a term's uses. */
export type Found = { candidate: number; round: number; evidence: number; patterns: Pattern[] };

export type Round = { round: number; patterns: number; accepted: number };

const MOST_ROUNDS = 10;
/** Green stops below 20 new terms; a short list goes on until it grows by less than this share. */
const [FEW_TERMS, FEW_SHARE] = [20, 0.05];
/** What Hearst's patterns score until the terms say more, and their part in a use: they must suffice alone. */
const [GIVEN_SCORE, GIVEN_PART] = [0.5, 0.6];
/** A handful of postings lack the other phrases against which a pattern stands out, so this many are supposed. */
const SUPPOSED_PHRASES = 300;
/** Far terms only show what else a pattern finds, and this many are enough for that. */
const FAR_SAMPLE = 8000;
const SHOWN_PATTERNS = 3;

/** A candidate's patterns by number, the part of its evidence that each can give, and how many candidates it stands for. */
type Row = Omit<Candidate, "uses"> & { candidate: number; weight: number; ids: Int32Array; parts: Float32Array };

function matchPatterns(candidates: Candidate[]): { names: Pattern[]; rows: Row[] } {
  const isFar = ({ seed, needs }: Candidate): boolean => !seed && needs === undefined;
  const stride = Math.ceil(candidates.filter(isFar).length / FAR_SAMPLE);
  const numbers = new Map<Pattern, number>();
  const rows = candidates.flatMap((given, candidate): Row[] => {
    const { uses, seed, needs } = given;
    const weight = isFar(given) ? stride : 1;
    if (candidate % weight !== 0) return [];
    const parts = new Map<number, number>();
    for (const patterns of uses.map(patternsOf)) {
      for (const pattern of patterns) {
        if (!numbers.has(pattern)) numbers.set(pattern, numbers.size);
        // One use more than there are, so that a term with few must match better.
        addTo(
          parts,
          numbers.get(pattern) as number,
          (isGiven(pattern) ? GIVEN_PART : 1 / patterns.length) / (uses.length + 1),
        );
      }
    }
    return [
      { candidate, seed, needs, weight, ids: Int32Array.from(parts.keys()), parts: Float32Array.from(parts.values()) },
    ];
  });
  return { names: [...numbers.keys()], rows };
}

/** For each pattern, how many of these candidates it matches, and its share of all their matches. */
function profileOf(rows: Row[], patterns: number): { terms: Uint32Array; shares: Float64Array; size: number } {
  const [terms, shares] = [new Uint32Array(patterns), new Float64Array(patterns)];
  let [size, total] = [0, 0];
  for (const { ids, parts, weight } of rows) {
    size += weight;
    for (let i = 0; i < ids.length; i++) {
      terms[ids[i]] += weight;
      shares[ids[i]] += weight * parts[i];
      total += weight * parts[i];
    }
  }
  return { terms, size, shares: shares.map((share) => share / (total || 1)) };
}

/** Green's bootstrapping, with scored patterns. Gives the new terms in the order of their rounds. */
export function bootstrap(candidates: Candidate[], onRound?: (round: Round) => void): Found[] {
  const { names, rows } = matchPatterns(candidates);
  const seeds = rows.filter(({ seed }) => seed);
  let open = rows.filter(({ seed, needs }) => !seed && needs !== undefined);
  const [all, close, seeded] = [rows, [...seeds, ...open], seeds].map((some) => profileOf(some, names.length));

  /** A pattern's score is the part of its matches among the known terms that chance would not explain. */
  function scorePatterns(accepted: Row[]): Float64Array {
    const learnt = profileOf(accepted, names.length);
    return Float64Array.from(names, (name, id) => {
      const floor = isGiven(name) ? GIVEN_SCORE : 0;
      const support = seeded.terms[id] + learnt.terms[id];
      // A pattern whose finds are no closer to the original seeds than any phrase is would lead away from them.
      if (support === 0 || close.terms[id] / all.terms[id] < close.size / all.size) return floor;
      // The seeds keep half of the say, however many terms have joined them.
      const share = accepted.length > 0 ? (seeded.shares[id] + learnt.shares[id]) / 2 : seeded.shares[id];
      const chance = (all.shares[id] * all.size) / (all.size + SUPPOSED_PHRASES);
      return Math.max(floor, (1 - chance / share) * (support / (support + 0.5)));
    });
  }

  const found: Found[] = [];
  const accepted: Row[] = [];
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const scores = scorePatterns(accepted);
    const before = found.length;
    open = open.filter((row) => {
      const gains = row.parts.map((part, i) => part * scores[row.ids[i]]);
      const evidence = gains.reduce((sum, gain) => sum + gain, 0);
      if (evidence < (row.needs as number)) return true;
      const patterns = topRows(gains, SHOWN_PATTERNS, 0).map((i) => names[row.ids[i]]);
      found.push({ candidate: row.candidate, round, evidence, patterns });
      accepted.push(row);
      return false;
    });
    const added = found.length - before;
    onRound?.({ round, patterns: scores.filter((score) => score > 0).length, accepted: added });
    if (added < Math.min(FEW_TERMS, Math.max(1, FEW_SHARE * found.length))) break;
  }
  return found;
}
