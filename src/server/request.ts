import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Context as Exchange } from "hono";
import type { z } from "zod";
import { fileError } from "../files/file-error.ts";
import { refusal } from "./refusal.ts";

export const faultIn = ({ issues: [{ path, message }] }: z.ZodError): string =>
  path.length > 0 ? `${path.join(".")}: ${message}` : message;

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw refusal("BAD_REQUEST", faultIn(result.error));
  return result.data;
}

/** A body that states its size is refused unread; any other as soon as it passes the limit. */
async function* bodyOf(c: Exchange, limit: number, flag: string): AsyncGenerator<Buffer> {
  const tooLarge = () => refusal("TOO_LARGE", `This is over ${limit / 1e6} MB. Send less, or raise ${flag}.`);
  if (Number(c.req.header("content-length")) > limit) throw tooLarge();
  const incoming: IncomingMessage = c.env.incoming;
  let size = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) break;
      yield chunk;
    }
  } catch {
    throw refusal("BAD_REQUEST", "The body was cut off. Send it again.");
  }
  if (size > limit) throw tooLarge();
}

/** The JSON body, as the schema reads it. */
export async function readJson<Schema extends z.ZodType>(
  c: Exchange,
  schema: Schema,
  limit: number,
): Promise<z.output<Schema>> {
  const chunks: Buffer[] = [];
  for await (const chunk of bodyOf(c, limit, "--max-body")) chunks.push(chunk);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw refusal("BAD_REQUEST", "The body is not JSON in UTF-8.");
  }
  return checked(schema, value);
}

/** The last part of a client's file name, safe on any system. Its ending is kept, since it tells the format. */
export function plainName(name = ""): string {
  const last = (name.split(/[\\/]/).at(-1) ?? "").replace(/[\p{C}<>:"|?*]/gu, "_");
  const short = [...last].slice(-60).join("");
  return short.replace(/^[-. ]+|[. ]+$/g, "").replace(/^(?=(con|prn|aux|nul|(com|lpt)\d)(\.|$))/i, "_") || "upload";
}

/** Streams the body into `folder`, under the plain form of `?name=`. The page's `upload` sends such a request. */
export async function saveUpload(c: Exchange, folder: string, limit: number): Promise<{ name: string; path: string }> {
  const name = plainName(c.req.query("name"));
  const path = join(folder, name);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await pipeline(bodyOf(c, limit, "--max-upload"), createWriteStream(path));
  } catch (error) {
    await rm(path, { force: true });
    throw (error as NodeJS.ErrnoException).syscall ? fileError(error, name, "UNWRITABLE_FILE") : error;
  }
  return { name, path };
}
