import { softmax } from "../learn/matrix.ts";
import type { Vectors } from "../learn/vectors.ts";
import type { Evidence } from "./coder-network.ts";
import { throughIsco } from "./isco-links.ts";
import type { SchemeIndex } from "./scheme-index.ts";
import { createSignals } from "./signals.ts";

const WEIGHTS = { title: 8, text: 6, name: 1.5, lead: 1.8, cover: 1.2, isco: 0.3 };
const FLOOR = 1e-4;

export async function createMatcher(index: SchemeIndex, vectors: Vectors) {
  const signalsOf = await createSignals(index, vectors);
  return async (evidence: Evidence, iscoChances: Float32Array): Promise<Float32Array> => {
    const { title, text, name, lead, cover } = await signalsOf(evidence);
    const w = WEIGHTS;
    return softmax(
      throughIsco(index, iscoChances).map(
        (c, at) =>
          w.title * title[at] +
          w.text * text[at] +
          w.name * name[at] +
          w.lead * lead[at] +
          w.cover * cover[at] +
          w.isco * Math.log(c + FLOOR),
      ),
    );
  };
}
