import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file or folder that ships in the package. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const packageVersion = (): string => JSON.parse(readFileSync(packaged("package.json"), "utf8")).version;
