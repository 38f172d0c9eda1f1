import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { MAIN, toLines, workspace } from "../cli/command.fixture.ts";
import { seeded } from "../learn/random.ts";
import { echoArguments } from "./resume.fixture.ts";

const rows = (count) =>
  Array.from({ length: count }, (_, i) =>
    i % 97 === 5
      ? "{broken\n"
      : toLines([{ title: `Köchin ${(i * 7919) % 1009}`, text: `You plan ${i % 300} menus in Excel.` }]),
  ).join("");

const resultOf = (path) => [path, `${path}.manifest.json`].map((file) => readFileSync(file, "latin1"));

async function until(condition) {
  while (!condition()) await sleep(2);
}

test.each(["jsonl", "csv.gz", "parquet"])(
  "a run to %s that is killed again and again ends the same",
  async (format) => {
    const { options, path, folder } = workspace({ "in.jsonl": rows(6000), [`b.${format}`]: "earlier" });
    const start = (settings) => spawn(process.execPath, echoArguments(settings, "in.jsonl"), options);
    await once(start({ output: `a.${format}`, quiet: true }), "exit");
    const [random, whole] = [seeded(format.length), resultOf(path(`a.${format}`))];
    let kills = 0;
    for (let status: number | null = null; status !== 0; ) {
      const child = start({ output: `b.${format}`, resume: kills > 0 });
      let chunks = 6 + Math.floor(50 * random());
      child.stdout.on("data", (text) => {
        chunks -= String(text).split("\n").length - 1;
        if (chunks <= 0) child.kill("SIGKILL");
      });
      [status] = await once(child, "exit");
      if (status === null) kills++;
      expect([0, null]).toContain(status);
      expect(["earlier", whole[0]]).toContain(readFileSync(path(`b.${format}`), "latin1"));
    }
    expect(kills).toBeGreaterThan(0);
    expect(resultOf(path(`b.${format}`))).toEqual(whole);
    expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
  },
);

test.each(["jsonl", "xlsx"])("a run to %s that reaches the limit of a file goes on", (format) => {
  const { options, path } = workspace({ "in.jsonl": rows(3000) });
  const run = (limit, settings) =>
    spawnSync(
      "sh",
      [
        "-c",
        `ulimit -f ${limit}; exec "$@"`,
        "sh",
        process.execPath,
        ...echoArguments({ ...settings, quiet: true }, "in.jsonl"),
      ],
      { ...options, encoding: "utf8" },
    );
  run("unlimited", { output: `a.${format}` });
  const full = run(40, { output: `b.${format}` });
  expect([full.status, existsSync(path(`b.${format}`))]).toEqual([1, false]);
  expect(full.stderr).toMatch(/stopped after .*--resume\nUNWRITABLE_FILE .*raise the limit\n$/);
  const { resumed, computed, failed } = JSON.parse(run("unlimited", { output: `b.${format}`, resume: true }).stdout);
  expect([resumed > 0, resumed + computed, failed]).toEqual([true, 3000, 31]);
  expect(resultOf(path(`b.${format}`))).toEqual(resultOf(path(`a.${format}`)));
});

test("the command goes on after Ctrl-C and after a worker's death, on other threads", async () => {
  const { options, path, metier } = workspace({ "in.jsonl": rows(1100) });
  const call = "extract in.jsonl --long --dedupe --keep text --max-errors 10";
  const journal = path(".b.csv.unfinished/journal");
  const chunksDone = () => (existsSync(journal) ? readFileSync(journal, "utf8").split("\n").length - 2 : 0);
  async function interrupted(flags, stop) {
    const before = chunksDone();
    const child = spawn(process.execPath, [MAIN, ...`${call} -o b.csv ${flags}`.split(" ")], options);
    const said = child.stderr.toArray();
    await until(() => chunksDone() > before || child.exitCode !== null);
    stop(child);
    return [(await once(child, "exit"))[0], (await said).join("")];
  }
  const told = expect.stringMatching(/stopped after \d+ rows.*--resume/);
  expect(await interrupted("--threads 1", (child) => child.kill("SIGINT"))).toEqual([130, told]);
  const killWorker = ({ pid }) =>
    process.kill(Number.parseInt(spawnSync("pgrep", ["-P", String(pid)]).stdout.toString(), 10), "SIGKILL");
  expect(await interrupted("--threads 2 --resume", killWorker)).toEqual([1, told]);

  const [resumed, whole] = [metier(`${call} -o b.csv --threads 1 --resume`), metier(`${call} -o a.csv --threads 1`)];
  expect([resumed.status, whole.status]).toEqual([3, 3]);
  expect(resumed.stderr).toMatch(/1,100 rows in .*, 12 failed \(\d+ done earlier\)/);
  expect(resultOf(path("b.csv"))).toEqual(resultOf(path("a.csv")));

  const { mtimeMs } = statSync(path("b.csv"));
  expect(metier(`${call} -o b.csv --resume`)).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/nothing to do/),
  });
  writeFileSync(path("in.jsonl"), rows(1100).replace("Excel", "Exzel"));
  expect(metier(`${call} -o b.csv --resume --contacts`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--contacts was not given.*"in.jsonl" differs/),
  });
  expect(statSync(path("b.csv")).mtimeMs).toBe(mtimeMs);
});
