import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const executable = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => [join(folder, "valkey-server"), join(folder, "redis-server")])
  .find((path) => existsSync(path));

/** In CI, a missing server is a failure. */
export const skipsQueue = !executable && !process.env.CI;

export type QueueServer = {
  port: number;
  url: string;
  /** Kills the server, and starts it again in the same folder and on the same port. */
  restart: (meanwhile: () => Promise<unknown>) => Promise<void>;
  stop: () => Promise<void>;
};

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** A server of its own on a free loopback port. It saves nothing, unless the settings say so. */
export async function startServer(...settings: string[]): Promise<QueueServer> {
  if (!executable) throw new Error("Neither valkey-server nor redis-server is on PATH; install one");
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "metier-queue-"))];
  const args = ["--port", `${port}`, "--bind", "127.0.0.1", "--dir", folder, "--save", "", ...settings];
  let child: ChildProcess;
  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      let log = "";
      child = spawn(executable, args).on("exit", () => reject(new Error(`The server stopped: ${log}`)));
      child.stdout?.on("data", (data) => {
        log += data;
        if (/ready to accept/i.test(log)) resolve();
      });
    });
  const kill = async (): Promise<unknown> => child.kill("SIGKILL") && once(child, "exit");
  await start();
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    async restart(meanwhile) {
      await kill();
      await meanwhile();
      await start();
    },
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
