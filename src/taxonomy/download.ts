import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { MetierError } from "../errors.ts";
import { MAX_UNPACKED_BYTES } from "./importers/sources.ts";

/** `done` and `total` are bytes of a download; a server need not give the total. */
export type Progress = { step: "download" | "read" | "index"; subject: string; done?: number; total?: number };

export type DownloadOptions = {
  languages?: string[];
  /** The folder on a mirror that holds the publisher's files under their own names. */
  baseUrl?: string;
  onProgress?: (progress: Progress) => void;
};

const PUBLISHERS = {
  esco: {
    url: "https://ec.europa.eu/esco/download",
    variable: "METIER_ESCO_URL",
    files: (languages = ["en", "de", "nl"]) =>
      languages.map((language) => `ESCO dataset - v1.2.1 - classification - ${language} - csv.zip`),
  },
  onet: {
    url: "https://www.onetcenter.org/dl_files/database",
    variable: "METIER_ONET_URL",
    files: () => ["db_30_1_text.zip"],
  },
};
const MAX_SILENCE_SECONDS = 60;

export const isDownloadable = (kind: string): kind is keyof typeof PUBLISHERS => Object.hasOwn(PUBLISHERS, kind);

async function fetchFile(url: string, path: string, report: (done: number, total?: number) => void): Promise<void> {
  const stop = new AbortController();
  const silence = setTimeout(
    () => stop.abort(new Error(`no answer for ${MAX_SILENCE_SECONDS} s`)),
    MAX_SILENCE_SECONDS * 1000,
  );
  try {
    const { ok, status, headers, body } = await fetch(url, { signal: stop.signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    if (headers.get("content-type")?.includes("html")) throw new Error("the server sent a web page, not a zip");
    const total = Number(headers.get("content-length")) || undefined;
    async function* counted(chunks: AsyncIterable<Uint8Array>) {
      let done = 0;
      for await (const chunk of chunks) {
        silence.refresh();
        done += chunk.length;
        if (done > MAX_UNPACKED_BYTES) throw new Error(`it is over ${MAX_UNPACKED_BYTES / 1e6} MB`);
        report(done, total);
        yield chunk;
      }
    }
    await pipeline(counted(body), createWriteStream(path));
  } finally {
    clearTimeout(silence);
    stop.abort();
  }
}

/** Fetches the publisher's zips into a folder, and gives their paths. */
export async function download(
  kind: keyof typeof PUBLISHERS,
  folder: string,
  { languages, baseUrl, onProgress }: DownloadOptions,
): Promise<string[]> {
  const publisher = PUBLISHERS[kind];
  const base = (baseUrl ?? (process.env[publisher.variable] || publisher.url)).replace(/\/$/, "");
  const paths: string[] = [];
  for (const file of publisher.files(languages)) {
    const url = `${base}/${encodeURIComponent(file)}`;
    const path = join(folder, file);
    try {
      await fetchFile(url, path, (done, total) => onProgress?.({ step: "download", subject: file, done, total }));
    } catch (cause) {
      // `fetch` hides the reason one level down.
      const { message, code } = ((cause as Error).cause ?? cause) as NodeJS.ErrnoException;
      const remedy = `try again, or fetch it yourself and run "metier taxonomy add ${kind} FILE"`;
      throw new MetierError("DOWNLOAD_FAILED", `${url}: the download failed (${message || code}); ${remedy}`, {
        cause,
      });
    }
    paths.push(path);
  }
  return paths;
}
