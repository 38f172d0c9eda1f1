import { tmpdir } from "node:os";
import { resolve, sep } from "node:path";
import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { type ErrorCode, MetierError } from "../errors.ts";
import { packaged } from "../paths.ts";
import { metierHome } from "../taxonomy/store.ts";

export const STATUS = {
  BAD_REQUEST: 400,
  UNAUTHORISED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  INTERNAL: 500,
  BUSY: 503,
} as const;

export type Fault = { code: string; message: string };

/** Throw it from a route. A `MetierError` is answered in the same form. */
export const refusal = (code: keyof typeof STATUS, message: string): HTTPException =>
  new HTTPException(STATUS[code], { message, cause: code });

const SERVER_FAULTS: ErrorCode[] = ["UNWRITABLE_FILE", "UNSUPPORTED_PLATFORM", "WORKER_FAILED"];

/** Leaves only the last name of each path in the server's folders. */
export function withoutPaths(message: string, folders: string[] = []): string {
  const roots = [metierHome(), packaged(""), tmpdir(), ...folders].map((folder) => resolve(folder) + sep);
  const escaped = roots.sort((a, b) => b.length - a.length).map((root) => root.replace(/[^\w ]/g, "\\$&"));
  return message
    .replace(new RegExp(`(?:${escaped.join("|")})(?:[^\\s/\\\\]+[/\\\\])*`, "g"), "")
    .replaceAll(metierHome(), "the data folder");
}

/** What a client may hear of an error. Of an unforeseen one only the place is logged: its message may quote a posting. */
export function faultOf(error: unknown, folders?: string[]): Fault {
  if (error instanceof HTTPException) return { code: String(error.cause ?? "BAD_REQUEST"), message: error.message };
  if (error instanceof MetierError) return { code: error.code, message: withoutPaths(error.message, folders) };
  const { name, message, stack = "" } = error as Error;
  console.error(`metier: unexpected ${name}${stack.slice(stack.indexOf(message) + message.length)}`);
  return { code: "INTERNAL", message: "The server failed at this. Its terminal says where." };
}

function statusOf(error: Error): HTTPException["status"] {
  if (error instanceof HTTPException) return error.status;
  if (!(error instanceof MetierError) || SERVER_FAULTS.includes(error.code)) return 500;
  return error.code === "TOO_LARGE" ? 413 : 400;
}

export const answerError =
  (folders: string[]): ErrorHandler =>
  (error, c) => {
    const status = statusOf(error);
    if (status === 503) c.header("Retry-After", "1");
    if (status === 401) c.header("WWW-Authenticate", "Bearer");
    return c.json({ error: faultOf(error, folders) }, status);
  };
