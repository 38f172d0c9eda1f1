import type { Workers } from "./workers.ts";

export type Limits = {
  /** Bytes of a JSON body. */
  body: number;
  /** Bytes of an uploaded file. */
  upload: number;
  /** Postings that are waiting or being worked on. */
  queue: number;
};

/** What every group of routes is given. */
export type Context = {
  limits: Limits;
  threads: number;
  workers: Workers;
  /** What the server was started with: taxonomies by name and models by folder, used in every extraction. */
  always: { taxonomies: string[]; models: string[] };
  /** Aborted when the server closes. */
  closing: AbortSignal;
};
