import { inspect } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { toLines, workspace } from "../../cli/command.fixture.ts";
import { extractFiles } from "../../file-verbs.ts";
import { postings } from "./cluster.fixture.ts";
import { connect, parseQueueUrl } from "./connection.ts";
import { freePort, skipsQueue, startServer } from "./server.fixture.ts";

async function expectRefusal(url, code, message) {
  const error = await connect(url).catch((error) => error);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(inspect(error, { depth: 9 })).not.toContain("hunter");
}

test.each([
  ["redis://queue.test", { host: "queue.test", port: 6379, db: 0 }],
  ["valkeys://ann:a%40b@queue.test:7/2", { port: 7, db: 2, username: "ann", password: "a@b", tls: {} }],
  ["rediss://word@[::1]", { host: "::1", password: "word", tls: {} }],
])("%s is read", (url, address) => expect(parseQueueUrl(url)).toMatchObject(address));

test.each([
  "http://:hunter2@127.0.0.1",
  "redis://:hunter/2@127.0.0.1",
  "redis://hunter:2/x@127.0.0.1",
  "redis://hunter#2@127.0.0.1",
  "redis://:hunter%@127.0.0.1",
  "redis://127.0.0.1?password=hunter2",
  "",
])("%j is refused, and not repeated", (url) => {
  expect(() => parseQueueUrl(url)).toThrow(/^(?!.*hunter).*percent-encode/);
});

test("a URL in the wrong place loses its password", () => {
  const { metier } = workspace();
  for (const args of ["extract a.csv --queu=redis://:hunter2@127.0.0.1", "extract redis://:hunter2@127.0.0.1"])
    expect(metier(args).stderr).toMatch(/^(?!.*hunter).*\*\*\*@127/s);
});

test("the command shows the whole form of a URL", () => {
  const { stderr } = workspace().metier("worker --queue 127.0.0.1");
  expect(stderr).toContain("://[[USER]:PASSWORD@]HOST");
});

test("no server", async () =>
  expectRefusal(`redis://:hunter2@127.0.0.1:${await freePort()}`, "QUEUE_FAILED", /127\.0\.0\.1:\d+ .*ECONNREFUSED/));

describe.skipIf(skipsQueue)("a server", () => {
  test("refuses a wrong or missing password, and a database that it lacks", async () => {
    const { port, stop } = await startServer("--requirepass", "hunter2");
    onTestFinished(stop);
    await expectRefusal(`redis://:hunter3@127.0.0.1:${port}`, "QUEUE_FAILED", /right password/);
    await expectRefusal(`redis://127.0.0.1:${port}`, "QUEUE_FAILED", /right password/);
    await expectRefusal(`redis://:hunter2@127.0.0.1:${port}/99`, "QUEUE_FAILED", /DB index.*lower number/);
  });

  test("that is full fails the run", async () => {
    const { url, stop } = await startServer("--maxmemory", "1");
    onTestFinished(stop);
    const { path } = workspace({ "jobs.jsonl": toLines(postings(3)) });
    const run = extractFiles([path("jobs.jsonl")], { queue: url, output: path("out.jsonl") });
    await expect(run).rejects.toThrow(/OOM.*more memory/);
  });
});
