import { constants, getPriority, setPriority } from "node:os";
import { MetierError } from "../errors.ts";
import type { Order, Reply } from "./apart.ts";

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;

// It outlives a killed server otherwise.
process.on("disconnect", () => process.exit());

async function replyTo({ module, name, input, urgent }: Order): Promise<Reply> {
  try {
    if (!urgent) setPriority(Math.min(getPriority() + PRIORITY_BELOW_NORMAL, PRIORITY_LOW));
    const chore = (await import(`./${module}.js`))[name];
    return { result: await chore(input, (progress: unknown) => process.send?.({ progress })) };
  } catch (error) {
    if (error instanceof MetierError) return { code: error.code, message: error.message };
    const { code, name: kind } = error as NodeJS.ErrnoException;
    return {
      code: "WORKER_FAILED",
      message: `The work failed (${code ?? kind}). Check the free disk space and memory.`,
    };
  }
}

process.once("message", async (order: Order) => process.send?.(await replyTo(order), () => process.exit()));
