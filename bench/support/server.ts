import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import { metier, type Setup } from "../harness.ts";

export type Call = <T>(path: string, body?: string | Buffer) => Promise<T>;
export type Client = { call: Call; ask: (...request: Parameters<Call>) => Promise<IncomingMessage>; pid: number };

/** The clients share the cores with the server, so they use `node:http`, which costs far less than `fetch`. */
export async function withServer<T>(
  { scratch }: Setup,
  threads: string,
  use: (client: Client) => Promise<T>,
): Promise<T> {
  const [node, ...args] = metier("serve", "--port", "0", "--threads", threads);
  const server = spawn(node, args, {
    env: { ...process.env, METIER_HOME: scratch },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [agent, closed] = [new Agent({ keepAlive: true }), once(server, "close")];
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0];
    const ask: Client["ask"] = async (path, body) => {
      const asking = request(`${url}/api/${path}`, { method: body ? "POST" : "GET", agent }).end(body);
      const [answer] = await once(asking, "response");
      if (answer.statusCode >= 400) throw new Error(`${path}: ${JSON.stringify(await json(answer))}`);
      return answer;
    };
    return await use({ ask, call: async (...asked) => json(await ask(...asked)) as never, pid: server.pid as number });
  } finally {
    agent.destroy();
    server.kill();
    await closed;
  }
}
