import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { addTaxonomy } from "../add-taxonomy.ts";
import { toLines } from "../cli/command.fixture.ts";
import { collect, folderOf } from "../files/files.fixture.ts";
import { openJournal, readJournal } from "../files/journal.ts";
import { readRows } from "../files/read.ts";
import { checksumOf, writeModel } from "../learn/model-file.ts";
import { saveTaxonomies } from "../taxonomy/save.ts";
import { jobSerialiser, resultsOf } from "./job.ts";
import { runJob } from "./pool.ts";
import { listInputs, readPostings } from "./postings.ts";
import { runFiles } from "./run.ts";
import { rankTable } from "./table.ts";

const postings = (count) => toLines(Array.from({ length: count }, (_, i) => ({ title: `Köchin ${i}`, text: "Cook." })));
const INPUT = { "in/a.jsonl": `${postings(100)}{broken\n`, "in/b.jsonl": `${postings(200)}{broken\n` };

/** Runs that rank each row as its own title. `stopAt` is the number of rows after which one is stopped. */
function setUp(name = "out.jsonl", files = INPUT) {
  const folder = folderOf(files);
  const output = join(folder, name);
  const work = join(dirname(output), `.${basename(output)}.unfinished`);
  async function run({
    stopAt = Infinity,
    choices = {},
    paths = [join(folder, "in")],
    onChunk = () => {},
    ...options
  } = {}) {
    const [job, stop, notices] = [{ verb: "rank", options: choices }, new AbortController(), []];
    let computed = 0;
    async function* results(read, course) {
      const serialise = await jobSerialiser({ ...job, layout: { format: course.format, table: {} } });
      async function handle(rows) {
        computed += rows.length;
        await onChunk();
        const ranked = ({ posting, ...row }) => ({
          ...row,
          ranking: posting && [{ id: "c", label: posting.title, score: 1 }],
        });
        return resultsOf(rows.map(ranked), serialise);
      }
      yield* runJob(job, readPostings(paths, read), async () => ({ handle, room: () => 0, close() {} }), course);
    }
    const outcome = await runFiles(
      paths,
      {
        output,
        signal: stop.signal,
        onProgress: ({ rows }) => rows >= stopAt && stop.abort(),
        onNotice: (text) => notices.push(text),
        ...options,
      },
      { table: rankTable(), subject: { job, options: {} }, results },
    ).catch(({ code, message }) => ({ code, message }));
    return { ...outcome, computed, said: notices.join("\n") };
  }
  const result = () => [output, `${output}.manifest.json`].map((file) => fs.readFileSync(file, "latin1"));
  return { folder, output, work, run, result, path: (file) => join(folder, file) };
}

test.each(["jsonl", "json", "json.gz", "csv", "tsv.gz", "xlsx", "parquet"])(
  "%s is the same after two stops",
  async (format) => {
    const { run, result, output, work } = setUp(`out.${format}`);
    await run();
    const whole = result();
    expect(await collect(readRows(output))).toHaveLength(302);
    fs.writeFileSync(output, "earlier");
    expect((await run({ stopAt: 128 })).said).toMatch(/stopped after 128 rows.*--resume/);
    await run({ stopAt: 192, resume: true });
    expect(fs.readFileSync(output, "utf8")).toBe("earlier");
    expect(await run({ resume: true })).toMatchObject({ rows: 302, failed: 2, resumed: 192, computed: 110 });
    expect([result(), fs.existsSync(work)]).toEqual([whole, false]);
  },
);

test("an empty input gives a sound gzip file", async () => {
  const { run, output } = setUp("out.json.gz", { "in/a.jsonl": "" });
  await run();
  expect(String(gunzipSync(fs.readFileSync(output)))).toBe("[]\n");
});

test("whatever is cut, zeroed or added in the work files is done again", async () => {
  const { run, result, work, output } = setUp("out.csv.gz");
  await run();
  const whole = result();
  const damages = {
    cut: (bytes, at) => bytes.subarray(0, at),
    zeroed: (bytes, at) => bytes.fill(0, at),
    flipped: (bytes, at) => bytes.fill(bytes[at] ^ 1, at, at + 1),
    added: (bytes, at) => Buffer.concat([bytes, bytes.subarray(at)]),
  };
  const cases = fc.tuple(fc.constantFrom("journal", "data"), fc.constantFrom(...Object.values(damages)), fc.nat());
  for (const [name, damage, place] of fc.sample(cases, { seed: 1, numRuns: 24, unbiased: true })) {
    fs.rmSync(output);
    await run({ stopAt: 256 });
    const bytes = fs.readFileSync(join(work, name));
    fs.writeFileSync(join(work, name), damage(bytes, place % bytes.length));
    expect(await run({ resume: true })).toMatchObject({ rows: 302, failed: 2 });
    expect(result()).toEqual(whole);
  }
});

test.each(["ready", "manifest"])(
  "a run that is killed before it moves its %s file into place loses nothing",
  async (step) => {
    const { run, result, work, output } = setUp();
    await run();
    const whole = result();
    fs.mkdirSync(work);
    fs.renameSync(`${output}.manifest.json`, join(work, "manifest"));
    if (step === "ready") fs.renameSync(output, join(work, "ready"));
    expect(await run({ resume: true })).toMatchObject({ rows: 302, failed: 2, computed: 0 });
    expect([result(), fs.existsSync(work)]).toEqual([whole, false]);
  },
);

describe("--resume", () => {
  test("starts afresh where there is nothing, or the output has changed, and does nothing where all is done", async () => {
    const { run, output } = setUp("in/out.jsonl");
    expect(await run({ resume: true })).toMatchObject({ computed: 302, said: expect.stringMatching(/afresh/) });
    expect(await run({ resume: true })).toMatchObject({ rows: 302, failed: 2, computed: 0 });
    expect(await run()).toMatchObject({ code: "OUTPUT_IS_INPUT" });
    fs.rmSync(output);
    expect(await run({ resume: true })).toMatchObject({ rows: 302, computed: 302 });
    const other = setUp();
    await other.run();
    fs.truncateSync(other.output, 100);
    expect(await other.run({ resume: true })).toMatchObject({ computed: 302 });
  });

  test("names what differs, and keeps the work", async () => {
    const { run, path } = setUp();
    vi.stubEnv("METIER_HOME", path("home"));
    onTestFinished(() => vi.unstubAllEnvs());
    const train = (size) => writeModel(path("coder"), { kind: "classifier", settings: { size }, weights: {} });
    const add = (label) => {
      fs.writeFileSync(path("own.csv"), `id,label\n1,${label}\n`);
      return addTaxonomy("csv", [path("own.csv")], { name: "own" });
    };
    await Promise.all([train(1), add("baking")]);
    const choices = { model: path("coder"), taxonomy: "own", top: 3 };
    await run({ choices, stopAt: 64 });
    const refused = async (reason, options = {}) =>
      expect(await run({ choices, resume: true, ...options })).toMatchObject({
        code: "CANNOT_RESUME",
        message: expect.stringMatching(reason),
      });

    await refused(/--top was 3 and is 4 now/, { choices: { ...choices, top: 4 } });
    await refused(/another order/, { paths: [path("in/b.jsonl"), path("in/a.jsonl")] });
    await Promise.all([train(2), add("frying")]);
    await refused(/"classifier coder" differs, the taxonomy "own" differs;/);
    await Promise.all([train(1), add("baking")]);
    fs.writeFileSync(path("in/c.jsonl"), postings(1));
    fs.writeFileSync(path("in/b.jsonl"), INPUT["in/b.jsonl"].replace("199", "991"));
    await refused(/b.jsonl" differs, .*c.jsonl" is new;/);
    fs.rmSync(path("in/c.jsonl"));
    fs.writeFileSync(path("in/b.jsonl"), INPUT["in/b.jsonl"]);
    expect(await run({ choices: { ...choices, accurate: false }, resume: true, threads: 3 })).toMatchObject({
      resumed: 64,
    });
  });

  test("refuses the work of another version", async () => {
    const { run, work } = setUp();
    await run({ stopAt: 64 });
    const { heading } = await readJournal(work);
    await (await openJournal(work, { heading: { ...heading, metier: "0.0.1" } })).close();
    expect((await run({ resume: true })).message).toMatch(/version .*, not 0\.0\.1/);
  });

  test.each([
    [{ output: undefined }, /standard output/],
    [{ output: "/dev/null" }, /null cannot/],
    [{ output: { write() {}, finish() {}, abort() {} } }, /Output object/],
    [{ paths: ["-"] }, /standard input/],
  ])("is refused for streams: %o", async (options, reason) => {
    expect(await setUp().run({ ...options, resume: true })).toMatchObject({
      code: "CANNOT_RESUME",
      message: expect.stringMatching(reason),
    });
  });
});

describe("a run without --resume", () => {
  test("goes on with its own work, unless it is told to restart", async () => {
    const { run } = setUp();
    await run({ stopAt: 64 });
    expect(await run()).toMatchObject({ resumed: 64, said: expect.stringMatching(/resuming/) });
    await run({ stopAt: 64 });
    expect(await run({ restart: true })).toMatchObject({ computed: 302 });
  });

  test("drops a little of another command's work, and refuses to drop much", async () => {
    const { run } = setUp();
    const other = { choices: { top: 2 } };
    await run({ stopAt: 64 });
    expect(await run(other)).toMatchObject({
      computed: 302,
      said: expect.stringMatching(/dropping the 64 rows.*--top/),
    });
    vi.useFakeTimers({ toFake: ["Date"] });
    await run({ stopAt: 128, onChunk: () => vi.setSystemTime(Date.now() + 3_600_000) }).finally(() =>
      vi.useRealTimers(),
    );
    expect(await run(other)).toMatchObject({
      code: "UNFINISHED_WORK",
      message: expect.stringMatching(/120 min.*--restart/),
    });
    expect(await run({ resume: true })).toMatchObject({ resumed: 128 });
  });
});

test("a second run to one output is refused while the first lives", async () => {
  const { run, result } = setUp();
  await run();
  const whole = result();
  let second: unknown;
  const onChunk = async () => {
    second ??= await run({ restart: true });
  };
  expect(await run({ onChunk })).toMatchObject({ rows: 302 });
  expect([second, result()]).toMatchObject([{ code: "OUTPUT_IN_USE" }, whole]);
});

test("another machine's claim holds while it is touched, and a run that has lost its own stops", async () => {
  const { run, work } = setUp();
  const claim = join(work, "lock.elsewhere.7.7.a");
  fs.mkdirSync(work);
  fs.writeFileSync(claim, "");
  const beat = setInterval(() => fs.utimesSync(claim, new Date(), new Date()), 20);
  expect(await run().finally(() => clearInterval(beat))).toMatchObject({ code: "OUTPUT_IN_USE" });
  fs.utimesSync(claim, 0, 0);
  const onChunk = () =>
    fs.rmSync(
      join(
        work,
        fs.readdirSync(work).find((name) => name.startsWith("lock")),
      ),
    );
  expect(await run({ onChunk })).toMatchObject({ code: "OUTPUT_IN_USE", computed: 64 });
  expect(await run()).toMatchObject({ rows: 302 });
});

test("work files and manifest are as private as the output, and are no inputs", async () => {
  const { run, work, output, path } = setUp("out.parquet", { ...INPUT, "out.parquet": "", "own.manifest.json": "[]" });
  fs.chmodSync(output, 0o600);
  const modes = (...files) => files.map((file) => fs.statSync(file).mode & 0o777);
  await run();
  await run({ stopAt: 64 });
  const files = [output, `${output}.manifest.json`, ...fs.readdirSync(work).map((name) => join(work, name))];
  expect(modes(...files)).toEqual(Array(5).fill(0o600));
  const listed = await listInputs([path("."), `${output}.manifest.json`]);
  expect(listed.map((file) => basename(file))).toEqual(["a.jsonl", "b.jsonl", "out.parquet", "own.manifest.json"]);
});

test("the manifest has each file's columns and counts", async () => {
  const csv = "Stellentitel;Beschreibung;Datum\nKoch;;gestern\nBäcker;Sie backen.;05.03.2024\na;b;c;d\n";
  const { run, result, output, path } = setUp("out.csv", { ...INPUT, "in/c.csv": csv });
  await run();
  const manifest = JSON.parse(result()[1]);
  expect(manifest.inputs[2]).toEqual({
    file: path("in/c.csv"),
    bytes: Buffer.byteLength(csv),
    sha256: checksumOf(csv),
    columns: { title: ["Stellentitel"], text: ["Beschreibung"], date: ["Datum"] },
    ...{ rows: 3, errors: 1, empty_texts: 1, unread_dates: 1 },
  });
  expect(manifest).toMatchObject({
    totals: { rows: 305, errors: 3 },
    output: { sha256: checksumOf(fs.readFileSync(output)) },
  });
  expect(manifest.notices.map(({ text }) => text)).toContainEqual(expect.stringMatching(/^ESCO\. .*Commission\.$/));

  const { said } = await run({ onChunk: () => fs.appendFileSync(path("in/a.jsonl"), "\n") });
  expect([said, JSON.parse(result()[1]).inputs[0].sha256]).toEqual([expect.stringMatching(/changed during/), null]);
});

test("the manifest has an added taxonomy's terms", async () => {
  const { run, result, path } = setUp();
  vi.stubEnv("METIER_HOME", path("home"));
  onTestFinished(() => vi.unstubAllEnvs());
  const terms = { version: "2", licence: "CC BY 4.0" };
  const concepts = [{ id: "1", names: { en: ["baking"] } }];
  const guild = { name: "guild", of: "skills", concepts, ...terms, notice: "By the guild." };
  await saveTaxonomies([guild], "esco", async () => {}, {});
  await run({ choices: { taxonomy: "guild" } });
  expect(JSON.parse(result()[1]).notices.at(-1)).toEqual({ for: "guild", ...terms, text: "By the guild." });
});
