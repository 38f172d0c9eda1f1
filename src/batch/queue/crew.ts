import { MetierError } from "../../errors.ts";
import type { Report } from "./keys.ts";

export type Crew = {
  /** Takes the latest reports by worker, and tells the user what has changed. */
  update: (reports: [string, Report][], now: number) => void;
  /** Of the workers that take the work. */
  threads: () => number;
};

/** Workers report twice a second. All times are the coordinator's, so clocks need not agree. */
const [SILENCE_MS, FIRST_WORD_MS] = [5000, 1500];

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Keeps track of the workers that a run has. */
export function watchCrew(server: string, started: number, onNotice?: (message: string) => void): Crew {
  const heard = new Map<string, Report & { at: number }>();
  const reasons = new Set<string>();
  let [threads, state] = [0, ""];

  function update(reports: [string, Report][], now: number): void {
    for (const [worker, report] of reports) {
      const { name, refusal, wrongCall } = report;
      heard.set(worker, { ...report, at: now });
      if (refusal === undefined || reasons.has(refusal)) continue;
      if (wrongCall) throw new MetierError("BAD_OPTION", refusal);
      reasons.add(refusal);
      onNotice?.(`The worker ${name} refuses the work. ${refusal}`);
    }
    for (const [worker, { at }] of heard) if (now - at > SILENCE_MS) heard.delete(worker);
    const willing = [...heard.values()].filter(({ refusal }) => refusal === undefined);
    threads = willing.reduce((sum, worker) => sum + worker.threads, 0);
    const refusing = heard.size - willing.length;
    let message = `${counted(willing.length, "worker")} with ${counted(threads, "thread")}`;
    if (willing.length === 0) {
      if (now - started < FIRST_WORD_MS) return;
      message = refusing
        ? `No worker at ${server} takes the work (${refusing} refusing). Waiting for one that does.`
        : `No worker is at ${server}. Waiting for one: start \`metier worker --queue URL\`.`;
    }
    if (message !== state) onNotice?.(message);
    state = message;
  }
  return { update, threads: () => threads };
}
