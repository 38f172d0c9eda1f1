import type { Progress } from "../batch/run.ts";

/** Posting text must not move the cursor or retitle the window. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, " ");

/** A queue's URL in the wrong place is echoed as a file's name or an unknown option. */
export const withoutPasswords = (text: string): string => text.replace(/((?:redis|valkey)s?:\/+).*@/gi, "$1***@");

const CLEAR = "\r\x1b[K";

/** One line on standard error, in place of any progress line. */
export function say(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR : ""}${withoutPasswords(printable(message))}\n`);
}

/** `toLocaleString` would add the loading of locale data to every start. */
export const count = (value: number): string => String(Math.round(value)).replace(/\B(?=(?:\d{3})+$)/g, ",");

export function duration(seconds: number): string {
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A terminal gets one changing line; a log gets a line now and then. */
export function progressPrinter(): (progress: Progress) => void {
  let start = { time: performance.now(), rows: 0, fraction: 0 };
  const { isTTY } = process.stderr;
  let shown = start.time;
  return ({ rows, failed, fraction, resumed }) => {
    const now = performance.now();
    // The rows of an earlier run say nothing of this one's pace.
    if (resumed && start.rows === 0) [start, shown] = [{ time: now, rows, fraction }, now];
    if (now - shown < (isTTY ? 200 : 5000)) return;
    shown = now;
    const seconds = (now - start.time) / 1000;
    const parts = [`${count(rows)} rows`, `${count((rows - start.rows) / seconds)} a second`];
    if (failed > 0) parts.push(`${count(failed)} failed`);
    if (fraction > start.fraction)
      parts.push(
        `${Math.floor(100 * fraction)}%`,
        `${duration((seconds * (1 - fraction)) / (fraction - start.fraction))} left`,
      );
    process.stderr.write(isTTY ? CLEAR + parts.join(", ") : `${parts.join(", ")}\n`);
  };
}
