import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { MetierError } from "../errors.ts";
import { checkCount, checkList, checkOptions } from "../options.ts";

export type ServeOptions = {
  /** 127.0.0.1 by default. Any address but loopback needs a token. */
  host?: string;
  /** 0 takes a free one. */
  port?: number;
  token?: string;
  /** Further names that clients may call the server by, such as a proxy's. */
  allowHosts?: string[];
  /** All cores by default. */
  threads?: number;
  /** Used in every extraction, beside those that a request names. */
  taxonomies?: string[];
  /** Folders that `train` wrote, likewise. */
  models?: string[];
  /** Megabytes of a JSON body. */
  maxBody?: number;
  /** Megabytes of an uploaded file. */
  maxUpload?: number;
  /** Postings that may wait. */
  maxQueue?: number;
};

export type Server = { url: string; close: () => Promise<void> };

export const SERVE_DEFAULTS = { host: "127.0.0.1", port: 8750, maxBody: 10, maxUpload: 2000, maxQueue: 2000 };

const LISTS = ["allowHosts", "taxonomies", "models"] as const;
const COUNTS = ["threads", "maxBody", "maxUpload", "maxQueue"] as const;
/** How long requests under way may take once the server closes, in milliseconds. */
const GRACE = 3000;

/** Starts the page and the API. It resolves once the models are loaded and the port is open. */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  checkOptions(options, ["host", "port", "token", ...LISTS, ...COUNTS]);
  for (const name of LISTS) checkList(name, options[name]);
  for (const name of COUNTS) checkCount(name, options[name]);
  checkCount("port", options.port, 0);
  const setting = <Name extends keyof typeof SERVE_DEFAULTS>(name: Name) =>
    (options[name] ?? SERVE_DEFAULTS[name]) as (typeof SERVE_DEFAULTS)[Name];
  const [host, port] = [setting("host"), setting("port")];
  const { token, allowHosts = [], threads = availableParallelism(), taxonomies = [], models = [] } = options;

  const [{ getRequestListener }, { createApp }, { isLoopback }, { startWorkers }, { extractJob }] = await Promise.all([
    import("@hono/node-server"),
    import("./app.ts"),
    import("./guards.ts"),
    import("./workers.ts"),
    import("./jobs.ts"),
  ]);
  if (!token && (!isLoopback(host) || allowHosts.length > 0)) {
    throw new MetierError("BAD_OPTION", "Other machines could reach this server. Give --token, or set METIER_TOKEN.");
  }

  const limits = { body: setting("maxBody") * 1e6, upload: setting("maxUpload") * 1e6, queue: setting("maxQueue") };
  const always = { taxonomies, models: models.map((folder) => resolve(folder)) };
  const [workers, closing] = [await startWorkers(threads, limits.queue), new AbortController()];
  setMaxListeners(0, closing.signal);
  const app = createApp({ limits, threads, workers, always, closing: closing.signal }, { host, token, allowHosts });
  // A large upload over a slow line takes longer than Node's five minutes.
  const server = createServer({ requestTimeout: 3_600_000 }, getRequestListener(app.fetch));
  try {
    await workers.warm(await extractJob({}, always));
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await workers.close();
    if (error instanceof MetierError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const fault = code === "EADDRINUSE" ? "is in use" : `can't be opened (${code})`;
    throw new MetierError("CANNOT_LISTEN", `Port ${port} of ${host} ${fault}. Choose another --port or --host.`);
  }

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      closing.abort();
      const timer = setTimeout(() => server.closeAllConnections(), GRACE);
      await new Promise((closed) => server.close(closed));
      clearTimeout(timer);
      await workers.close();
    },
  };
}
