import { fork } from "node:child_process";
import { type ErrorCode, MetierError } from "../errors.ts";
import { packaged } from "../paths.ts";

/** An exported function `(input, report)` whose input, result and reported progress are plain data. */
export type Chore = (input: never, report: never) => Promise<unknown>;

export type Order = { module: string; name: string; input: unknown; urgent?: boolean };
export type Reply = { progress: unknown } | { result: unknown } | { code: ErrorCode; message: string };

type ProgressOf<F extends Chore> = Parameters<F>[1] extends (progress: infer P) => void ? P : never;

/**
 * Runs a long chore in a process of its own, at low priority, so that requests go first. `signal` ends it at once.
 * An `urgent` one, which a user is waiting for, keeps the server's priority.
 * `module` is a file in or below this folder, without its extension.
 */
export function runApart<F extends Chore>(
  [module, name]: [module: string, name: string],
  input: Parameters<F>[0],
  {
    signal,
    urgent,
    onProgress,
  }: { signal?: AbortSignal; urgent?: boolean; onProgress?: (progress: ProgressOf<F>) => void } = {},
): Promise<Awaited<ReturnType<F>>> {
  return new Promise((resolve, reject) => {
    // Its standard error is dropped, since a crash may quote a posting.
    const child = fork(packaged("dist/server/apart-main.js"), {
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
      killSignal: "SIGKILL",
      signal,
    });
    let last: Exclude<Reply, { progress: unknown }> = {
      code: "WORKER_FAILED",
      message: "The work stopped unexpectedly. If memory ran out, start the server with fewer --threads.",
    };
    child.on("message", (reply: Reply) => {
      if ("progress" in reply) onProgress?.(reply.progress as ProgressOf<F>);
      else last = reply;
    });
    child.on("error", () => {});
    // Only now are its files closed.
    child.on("close", () => {
      if ("result" in last) resolve(last.result as Awaited<ReturnType<F>>);
      else reject(new MetierError(last.code, signal?.aborted ? "The work was cancelled." : last.message));
    });
    child.send({ module, name, input, urgent } satisfies Order);
  });
}
