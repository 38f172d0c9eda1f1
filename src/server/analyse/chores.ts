import { runApart } from "../apart.ts";
import { refusal } from "../refusal.ts";

/** Each is a process with its own memory. */
const MOST_CHORES = 6;

/** The chores under way, by analysis, so that they can be stopped before its files go. */
export function createChores(closing: AbortSignal) {
  const running = new Set<{ id: string; stop: AbortController; ended: Promise<unknown> }>();

  const of =
    (id: string): typeof runApart =>
    (chore, input, options = {}) => {
      if (running.size >= MOST_CHORES) throw refusal("BUSY", "The server is busy with other files. Try again soon.");
      const stop = new AbortController();
      const signal = AbortSignal.any([stop.signal, closing, ...(options.signal ? [options.signal] : [])]);
      const result = runApart(chore, input, { urgent: true, ...options, signal });
      const entry = { id, stop, ended: result.catch(() => {}).then((): unknown => running.delete(entry)) };
      running.add(entry);
      return result;
    };

  async function stop(id: string): Promise<void> {
    const own = [...running].filter((entry) => entry.id === id);
    for (const entry of own) entry.stop.abort();
    await Promise.all(own.map(({ ended }) => ended));
  }
  return { of, stop };
}

export type Chores = ReturnType<typeof createChores>;
