import { appendFileSync, cpSync } from "node:fs";
import { describe, test } from "vitest";
import { parseLines } from "../../cli/command.fixture.ts";
import { manifestPath } from "../../files/manifest-name.ts";
import { extractFiles, startWorker, trainClassifier } from "../../index.ts";
import { tinyEncoder } from "../../learn/encoder.fixture.ts";
import { invented } from "../../train/classifier.fixture.ts";
import { cluster, localRun, postings, until } from "./cluster.fixture.ts";
import { skipsQueue } from "./server.fixture.ts";

// Side by side, since each mostly waits. On a busy machine, each then takes as long as all.
describe.skipIf(skipsQueue).concurrent("through a queue", { timeout: 360_000 }, () => {
  test("two runs wait for a worker with few chunks out, give the local bytes, and leave nothing", async (context) => {
    const { expect } = context;
    const { server, start, ask, contents } = await cluster(context, postings(400), "--requirepass", "s3/cret");
    const url = `redis://:s3%2Fcret@127.0.0.1:${server.port}/3`;
    const calls = ["extract jobs.jsonl --keep batch --labels de", "rank jobs.jsonl --taxonomy isco-08 --top 3"];
    const runs = calls.map((call) => start(`${call} --queue ${url}`));
    for (const run of runs) await run.says(/No worker is at 127\.0\.0\.1:\d+\. Waiting/);
    const waiting = await ask(
      async (redis) => Promise.all((await redis.keys("*:chunks")).map((key) => redis.hlen(key))),
      url,
    );
    expect(waiting).toEqual([3, 3]);
    expect(await contents(url)).toContain("DATEV");

    const worker = start(`worker --queue valkey://127.0.0.1:${server.port}/3 --threads 1`, {
      METIER_QUEUE_PASSWORD: "s3/cret",
    });
    for (const [i, run] of runs.entries()) {
      const local = start(`${calls[i]} --threads 1`);
      expect([await run.status, await local.status]).toEqual([0, 0]);
      expect(run.stdout).toBe(local.stdout);
    }
    expect(await contents(url)).not.toContain("DATEV");
    await until(async () => (await ask((redis) => redis.dbsize(), url)) === 0);
    worker.child.kill("SIGTERM");
    expect(await worker.status).toBe(0);
    expect([...runs, worker].map(({ stderr }) => stderr).join()).not.toContain("cret");
  });

  test("a killed worker's chunk goes to another", async (context) => {
    const rows = postings(200, { 70: "WAITS" });
    const { coordinator, worker, reached, open } = await cluster(context, rows);
    const [run, first] = [coordinator(), worker()];
    await reached();
    first.child.kill("SIGKILL");
    open();
    worker();
    context.expect(await run.status).toBe(0);
    context.expect(run.stdout).toBe(await localRun(rows));
  });

  test("a server restarts with an old snapshot, and with nothing", async (context) => {
    const rows = postings(400, { 70: "WAITS" });
    const { server, coordinator, worker, reached, open, ask, contents } = await cluster(context, rows);
    const run = coordinator();
    const back = (times) => run.says(new RegExp(`(is back.*){${times}}`, "s"));
    worker();
    await reached();
    await server.restart(() => run.says(/Lost the queue/));
    await back(1);
    await until(async () => (await contents()).includes("WAITS"));
    await ask((redis) => redis.save());
    await server.restart(async () => {
      await run.says(/is back.*Lost the queue/s);
      open();
    });
    await back(2);
    context.expect(await run.status).toBe(0);
    context.expect(run.stdout).toBe(await localRun(rows));
    context.expect(await contents()).not.toContain("DATEV");
  });

  test.for([
    ["CRASHES", "", /stopped/],
    ["HANGS", "--timeout 1", /No result came in 1 s/],
  ])("only a row that %s becomes an error record", async ([mark, args, reason], context) => {
    const rows = postings(mark === "HANGS" ? 2 : 10, { 1: mark });
    const { coordinator, worker } = await cluster(context, rows);
    const run = coordinator();
    worker(args);
    context.expect(await run.status).toBe(3);
    const [records, local] = [parseLines(run.stdout), parseLines(await localRun(rows))];
    const error = { code: "WORKER_FAILED", message: context.expect.stringMatching(reason) };
    context.expect(records).toEqual(local.with(1, { id: "job1", source: local[1].source, error }));
  });

  test("a worker with other models refuses, and one with copies in other places takes the work", async (context) => {
    const { expect } = context;
    const { server, path, read } = await cluster(context, postings(5));
    appendFileSync(path("jobs.jsonl"), '{"title": "Cook", "batch": 1e999}\n');
    await trainClassifier(invented(30, 1), { output: path("trade"), method: "svm" });
    cpSync(path("trade"), path("copy"), { recursive: true });
    const encoder = tinyEncoder();
    cpSync(encoder, path("encoder"), { recursive: true });
    const taxonomies = [{ name: "own", concepts: ["DATEV", "menus"] }];
    const options = { models: [path("trade")], encoder, taxonomies, keep: ["batch"] };
    const [told, said] = [[], []];
    const run = extractFiles([path("jobs.jsonl")], {
      ...options,
      output: path("queued.csv"),
      queue: server.url,
      onNotice: (message) => told.push(message),
    });
    const workers = [
      await startWorker({ queue: server.url, threads: 1, encoder, onNotice: (text) => said.push(text) }),
    ];
    context.onTestFinished(() => Promise.all(workers.map(({ close }) => close())));
    await until(() => /takes the work \(1 refusing\)/.test(told.join()));
    for (const notices of [told, said])
      expect(notices.join()).toMatch(/refuses the work.*no copy of the model "trade"/);

    workers.push(
      await startWorker({ queue: server.url, threads: 1, models: [path("copy")], encoder: path("encoder") }),
    );
    expect(await run).toMatchObject({ rows: 6, failed: 0 });
    await extractFiles([path("jobs.jsonl")], { ...options, output: path("local.csv") });
    expect(read("queued.csv")).toBe(read("local.csv"));
  });

  test("Ctrl-C takes the postings out of the server, and a late answer stays out", async (context) => {
    const { coordinator, worker, reached, open, contents, ask } = await cluster(
      context,
      postings(200, { 70: "WAITS" }),
    );
    const run = coordinator("extract jobs.jsonl -o out.jsonl");
    const taker = worker();
    await reached();
    run.child.kill("SIGINT");
    context.expect(await run.status).toBe(130);
    context.expect(await contents()).not.toContain("DATEV");
    open();
    await taker.says(/left after/);
    await until(async () => (await ask((redis) => redis.dbsize())) === 0);
  });

  test("a killed coordinator goes on with --resume, which also clears away what it left", async (context) => {
    const { expect } = context;
    const rows = postings(520, { 400: "WAITS" });
    const { server, start, reached, open, read, contents } = await cluster(context, rows, "--requirepass", "hunter2");
    const url = server.url.replace("//", "//:hunter2@");
    const call = `extract jobs.jsonl -o out.jsonl --queue ${url}`;
    const first = start(call);
    start(`worker --queue ${url} --threads 1`, { NODE_OPTIONS: "-r ./faults.cjs" });
    await reached();
    first.child.kill("SIGKILL");
    await first.status;
    expect(await contents(url)).toContain("WAITS");
    open();
    const second = start(`${call} --resume`);
    expect(await second.status).toBe(0);
    expect(second.stderr).toMatch(/[1-9]\d* done earlier/);
    expect(read("out.jsonl")).toBe(await localRun(rows));
    expect(await contents(url)).not.toContain("DATEV");
    expect(read(manifestPath("out.jsonl")) + second.stderr).not.toContain("hunter");
  });
});
