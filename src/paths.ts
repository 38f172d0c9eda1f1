import { fileURLToPath } from "node:url";

/** A file or folder that ships in the package. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
