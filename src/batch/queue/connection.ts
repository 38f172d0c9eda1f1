import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis, type RedisOptions } from "ioredis";
import { MetierError } from "../../errors.ts";

export type Connection = {
  redis: Redis;
  /** Host and port: all of the URL that is ever printed. */
  name: string;
  /** What the server or the network said, without the password. */
  failure: (error: unknown) => MetierError;
};

const SCHEME = /^(?:redis|valkey)(s?):$/;
const [CONNECT_MS, RECONNECT_MS, LEAVE_MS] = [10_000, 500, 2000];

/** Strict, since a password with a bare `/`, `?` or `#` would otherwise pass for a host, and be printed. */
export function parseQueueUrl(text: string): RedisOptions & { host: string; port: number } {
  try {
    const url = new URL(text);
    const { protocol, hostname, port, pathname, search, hash } = url;
    const scheme = SCHEME.exec(protocol);
    if (scheme && hostname && /^\/?\d*$/.test(pathname) && !search && !hash) {
      const host = hostname.replace(/^\[|\]$/g, "");
      const password = decodeURIComponent(url.password) || process.env.METIER_QUEUE_PASSWORD;
      const username = decodeURIComponent(url.username);
      return {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        // As redis-cli reads it, a lone word before the @ is the password.
        ...(password ? { username, password } : { password: username }),
        ...(scheme[1] && { tls: isIP(host) ? {} : { servername: host } }),
      };
    }
  } catch {
    // Node's own error holds the whole URL.
  }
  // With a real scheme in it, the form would be masked like any URL that is printed.
  const form = "SCHEME://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], where SCHEME is redis, or rediss for TLS";
  throw new MetierError("BAD_OPTION", `--queue is no server's URL. Write ${form}, and percent-encode the password.`);
}

function remedyFor(message: string): string {
  if (/^(WRONGPASS|NOAUTH)/.test(message)) return "Give the right password, in the URL or in METIER_QUEUE_PASSWORD.";
  if (/DB index/.test(message)) return "End the URL in a lower number, or in none.";
  if (/^OOM/.test(message)) return "Give the server more memory.";
  if (/certificate/i.test(message)) return "Name the certificate's issuer in NODE_EXTRA_CA_CERTS.";
  return "Check that Redis or Valkey runs there, and that the URL has rediss:// if and only if it uses TLS.";
}

/** Fails at once where the server can't be used. Later outages are waited out, with a notice. */
export async function connect(url: string, onNotice?: (message: string) => void): Promise<Connection> {
  const address = parseQueueUrl(url);
  const name = `${address.host}:${address.port}`;
  const reasonOf = (error: unknown): string => {
    const { message, code } = error as NodeJS.ErrnoException;
    const reason = (message || code || "no answer").split("\n")[0].replace(/\.$/, "");
    return address.password ? reason.replaceAll(address.password, "***") : reason;
  };
  // The cause stays behind: ioredis attaches the command, and so the password.
  const failure = (error: unknown): MetierError =>
    new MetierError(
      "QUEUE_FAILED",
      `Cannot use the queue at ${name} (${reasonOf(error)}). ${remedyFor(reasonOf(error))}`,
    );

  const redis = new Redis({ ...address, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      // A wrong database number shows only as this event, after which ioredis would go on in database 0.
      redis.once("ready", resolve).on("error", reject);
      redis.once("close", () => reject(new Error("the connection was closed")));
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MS);
    });
  } catch (error) {
    redis.disconnect();
    throw failure(error);
  } finally {
    clearTimeout(timer);
  }
  const said = new Set<string>();
  redis.on("error", (error) => {
    const reason = reasonOf(error);
    if (!said.has(reason)) onNotice?.(`Lost the queue at ${name} (${reason}). Waiting for it.`);
    said.add(reason);
  });
  redis.on("ready", () => {
    if (said.size > 0) onNotice?.(`The queue at ${name} is back.`);
    said.clear();
  });
  return { redis, name, failure };
}

/** Commands wait for a lost server for ever. A process that is leaving does not. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  const stop = new AbortController();
  await Promise.race([work, sleep(LEAVE_MS, undefined, stop)]).catch(() => {});
  stop.abort();
}

/** The server is starting or at a slow script, and will answer in a moment. */
export const isPassing = (error: unknown): boolean => /^(LOADING|BUSY) /.test((error as Error).message);
