import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { sum } from "../../src/train/evaluate-measures.ts";
import type { Setup } from "../harness.ts";

/** Peak resident megabytes of the largest process, and of all at one moment. */
export type Peaks = { largest: number; all: number };
export type Use = Peaks & { cpu: number };

const [TICKS_A_SECOND, SAMPLE_MS] = [100, 100];

/** Empty once the process has gone. Only Linux has these files. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

const family = (pid: number): number[] => [
  pid,
  ...(procFile(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number).flatMap(family),
];

/** A process's own CPU seconds, and those of its children that have ended. */
function cpuOf(pid: number): { own: number; ended: number } {
  const ticks = procFile(pid, "stat")
    .replace(/^.*\) /, "")
    .split(" ")
    .slice(11, 15)
    .map(Number);
  const [own, ended] = [0, 2].map((at) => (ticks[at] + ticks[at + 1] || 0) / TICKS_A_SECOND);
  return { own, ended };
}

const familyCpu = (pid: number): number => sum(family(pid).map(cpuOf), ({ own, ended }) => own + ended);

/** Samples a process and its descendants until `work` is done. `peaks` grows meanwhile. */
async function peaksDuring(pid: number, work: Promise<unknown>, peaks: Peaks = { largest: 0, all: 0 }): Promise<Peaks> {
  function sample(): void {
    const statuses = family(pid).map((member) => procFile(member, "status"));
    const [highest, present] = [/VmHWM:\s*(\d+)/, /VmRSS:\s*(\d+)/].map((field) =>
      statuses.map((status) => Number(field.exec(status)?.[1] ?? 0) / 1024),
    );
    peaks.largest = Math.max(peaks.largest, ...highest);
    peaks.all = Math.max(peaks.all, peaks.largest, sum(present, Number));
  }
  const timer = setInterval(sample, SAMPLE_MS);
  await work.finally(() => clearInterval(timer));
  sample();
  return peaks;
}

/** What a running process and its descendants use during `work`. */
export async function useDuring(pid: number, work: () => Promise<unknown>): Promise<Use> {
  const before = familyCpu(pid);
  return { ...(await peaksDuring(pid, work())), cpu: familyCpu(pid) - before };
}

/** Runs a command, with its standard output dropped. No other child of this process may end meanwhile. */
export async function useOf(
  { scratch }: Setup,
  [program, ...args]: string[],
  onSaid?: (line: string, soFar: Peaks) => void,
): Promise<Use> {
  const before = cpuOf(process.pid).ended;
  const env = { ...process.env, METIER_HOME: scratch };
  const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  const [said, peaks] = [[] as string[], { largest: 0, all: 0 }];
  createInterface(child.stderr).on("line", (line) => {
    said.push(line);
    onSaid?.(line, { ...peaks });
  });
  await peaksDuring(child.pid as number, once(child, "close"), peaks);
  if (child.exitCode !== 0) throw new Error(`${args.join(" ")} failed: ${said.slice(-20).join("\n")}`);
  return { ...peaks, cpu: cpuOf(process.pid).ended - before };
}
