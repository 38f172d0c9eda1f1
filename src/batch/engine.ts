import { setFlagsFromString } from "node:v8";

/** For processes of our own, never for a program that imports the library. */
export function tuneEngine(): void {
  // The pipeline has thousands of warm functions, and inlining them at the usual depth costs more than it wins back.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  // Nor is every warm function worth optimising. Later versions of V8 lack this flag, and have a cheaper tier instead.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=500000");
  // Left alone, V8 lets the heap reach four times what is alive, the more so the longer a run lasts.
  setFlagsFromString("--heap-growing-percent=50");
}
