import { spawn } from "node:child_process";
import { once } from "node:events";
import { MAIN, workspace } from "../cli/command.fixture.ts";

/** The built server on a free port of loopback. Pass an earlier one's `place` to start again on the same data. */
export async function startServer(flags: string[] = [], place = workspace()) {
  const child = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--threads", "1", ...flags], place.options);
  const exited = once(child, "exit");
  let log = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        log += chunk;
        const address = /(http:\S+)\n/.exec(log);
        if (address) resolve(address[1]);
      });
    }
    exited.then(() => reject(new Error(log)));
  });

  /** Sends a Buffer or a string as it is, and anything else as JSON. */
  async function call(method: string, path: string, body?: unknown, headers = {}) {
    const isRaw = typeof body === "string" || Buffer.isBuffer(body);
    const response = await fetch(url + path, { method, headers, body: isRaw ? body : JSON.stringify(body) });
    const isJson = response.headers.get("content-type")?.includes("json");
    const content = isJson ? await response.json() : Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, body: content };
  }
  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    await exited;
  }
  return { url, place, home: place.path("home"), call, stop, log: () => log };
}
