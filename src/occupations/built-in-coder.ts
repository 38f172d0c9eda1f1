import { embeddedVectors } from "../learn/vectors.ts";
import { loadCoder } from "./coder.ts";
import type { Evidence } from "./coder-network.ts";

export type BuiltInCoder = Awaited<ReturnType<typeof loadCoder>>;

let shared: Promise<BuiltInCoder> | undefined;

/** Loaded once in a process, and asked once about a posting however many schemes want its answer. */
export function builtInCoder(): Promise<BuiltInCoder> {
  shared ??= loadCoder(embeddedVectors().tuned).then((coder) => {
    let last: { evidence: Evidence; chances: Promise<Float32Array> } | undefined;
    return {
      ...coder,
      chances(evidence) {
        if (last?.evidence !== evidence) last = { evidence, chances: coder.chances(evidence) };
        return last.chances;
      },
    };
  });
  return shared;
}
