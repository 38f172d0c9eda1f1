import { embeddedVectors } from "../learn/vectors.ts";
import { loadCoder } from "./coder.ts";
import type { Evidence } from "./coder-network.ts";

export type BuiltInCoder = Awaited<ReturnType<typeof loadCoder>>;

let shared: Promise<BuiltInCoder> | undefined;

/** Loaded once in a process, and asked once about a posting however many schemes want its answer. */
export function builtInCoder(): Promise<BuiltInCoder> {
  shared ??= loadCoder(embeddedVectors().tuned).then((coder) => {
    const answers = new WeakMap<Evidence, Promise<Float32Array>>();
    return {
      ...coder,
      chances(evidence) {
        const answer = answers.get(evidence) ?? coder.chances(evidence);
        answers.set(evidence, answer);
        return answer;
      },
    };
  });
  return shared;
}
