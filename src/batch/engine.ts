import { setFlagsFromString } from "node:v8";

/**
 * For processes of our own, never for a program that imports the library. The pipeline has thousands of warm functions,
 * and inlining them at V8's usual depth costs more compiler time than a run of many minutes wins back.
 */
export const tuneEngine = (): void => setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
