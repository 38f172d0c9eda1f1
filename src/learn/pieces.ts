/** A unigram subword model. Short pieces at the start of a word carry `START`; longer ones stand anywhere. */
export type Pieces = { list: string[]; ids: Map<string, number>; costs: Float32Array };

export const START = "▁";
export const UNKNOWN = 0;
const LONGEST = 24;
const UNKNOWN_COST = 30;

/** From four letters on, a word and the same part of a compound share their row. Chinese has no word starts. */
export const pieceKey = (text: string, initial: boolean): string =>
  initial && text.length < 4 && /^[a-z]/.test(text) ? START + text : text;

export function indexPieces(list: string[], costs: Float32Array): Pieces {
  const ids = new Map<string, number>();
  for (let id = 0; id < list.length; id++) ids.set(list[id], id);
  return { list, ids, costs };
}

/** The cheapest split of a folded word; a word that is itself a piece stays whole. */
export function segment({ ids, costs }: Pieces, word: string): number[] {
  const whole = ids.get(pieceKey(word, true));
  if (whole !== undefined) return [whole];
  const steps = [{ cost: 0, from: 0, id: UNKNOWN }];
  for (let end = 1; end <= word.length; end++) {
    let best = { cost: steps[end - 1].cost + UNKNOWN_COST, from: end - 1, id: UNKNOWN };
    for (let from = Math.max(0, end - LONGEST); from < end; from++) {
      const id = ids.get(pieceKey(word.slice(from, end), from === 0));
      if (id === undefined) continue;
      const cost = steps[from].cost + costs[id];
      if (cost < best.cost) best = { cost, from, id };
    }
    steps.push(best);
  }
  const found: number[] = [];
  for (let end = word.length; end > 0; end = steps[end].from) found.push(steps[end].id);
  return found.reverse();
}
