import Tinypool from "tinypool";
import { MetierError } from "../errors.ts";
import { packaged } from "../paths.ts";
import type { Actions, Order, Outcome } from "./review-actions.ts";

type Values<Name extends keyof Actions> = Parameters<Actions[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type Result<Name extends keyof Actions> = Awaited<ReturnType<Actions[Name]>>;

export type Desk = {
  ask: <Name extends keyof Actions>(path: string, action: Name, ...values: Values<Name>) => Promise<Result<Name>>;
  /** Lets go of a project's file. */
  close: (path: string) => Promise<unknown>;
};

const IDLE_MS = 15 * 60_000;

/** A process that works on projects, one order after the other: SQLite blocks. It starts when it is first needed. */
export function createDesk(closing: AbortSignal): Desk {
  const pool = new Tinypool({
    filename: packaged("dist/server/review-actions.js"),
    runtime: "child_process",
    serialization: "advanced",
    execArgv: [],
    env: process.env as Record<string, string>,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });
  pool.on("error", () => {});
  closing.addEventListener("abort", () => void pool.destroy().catch(() => {}));

  async function send(order: Order) {
    const outcome: Outcome = await pool.run(order);
    if ("code" in outcome) throw new MetierError(outcome.code, outcome.message);
    return outcome.result as never;
  }
  return {
    ask: (path, action, ...values) => send({ path, action, values }),
    close: async (path) => pool.threads.length > 0 && send({ path, action: "close", values: [] }),
  };
}
