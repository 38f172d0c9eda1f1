import { availableParallelism, totalmem } from "node:os";

/** What a process takes with a transformer, and with the embedded models alone. */
const [ACCURATE_BYTES, PLAIN_BYTES] = [1.7e9, 0.45e9];
const MEMORY_SHARE = 0.75;

/** A container's limit, where there is one. */
const memoryOfMachine = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** As many threads as there are cores, or as fit into memory. */
export function defaultThreads(
  { accurate, encoder }: { accurate?: boolean; encoder?: string } = {},
  cores: number = availableParallelism(),
  memory: number = memoryOfMachine(),
): number {
  const each = accurate || encoder !== undefined ? ACCURATE_BYTES : PLAIN_BYTES;
  return Math.max(1, Math.min(cores, Math.floor((MEMORY_SHARE * memory) / each)));
}
