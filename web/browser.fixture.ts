import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));

/** In CI, a missing browser is a failure. */
export const skipsBrowser = !executablePath && !process.env.CI;

export function launchBrowser(): Promise<Browser> {
  if (!executablePath) throw new Error("No chromium is on PATH; install it, or set CHROMIUM_PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}
