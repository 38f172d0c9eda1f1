import { constants, getPriority, setPriority } from "node:os";
import { MetierError } from "../errors.ts";
import type { Order, Reply } from "./apart.ts";

// It outlives a killed server otherwise.
process.on("disconnect", () => process.exit());
setPriority(Math.min(getPriority() + constants.priority.PRIORITY_BELOW_NORMAL, constants.priority.PRIORITY_LOW));

async function replyTo({ module, name, input }: Order): Promise<Reply> {
  try {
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
