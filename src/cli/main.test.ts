import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { MAIN, parseLines, toLines, workspace } from "./command.fixture.ts";
import { describeRecord } from "./view.ts";

const JOBS = [
  { title: "Cook", text: "You prepare hot meals and have experience in menu planning." },
  { title: "Buchhalter", text: "Sie erstellen Monatsabschlüsse und kennen DATEV." },
  { title: "Lasser", text: "Je hebt ervaring met TIG-lassen en leest tekeningen." },
  { title: "前端工程师", text: "熟悉React和TypeScript，负责页面开发。" },
];
const many = (count) =>
  Array.from({ length: count }, (_, i) => ({
    id: `job${i}`,
    ...JOBS[i % 4],
    text: JOBS[i % 4].text.repeat(1 + (i % 3)),
  }));

test("any number of threads gives the same bytes, in the order of the input", () => {
  const { metier } = workspace({ "jobs.jsonl": toLines(many(500)) });
  const [one, two] = [1, 2].map((threads) => metier(`extract jobs.jsonl --threads ${threads}`));
  expect([one.status, two.status]).toEqual([0, 0]);
  expect(two.stdout).toBe(one.stdout);
  const records = parseLines(one.stdout);
  expect(records.map(({ id, source }) => [id, source.row])).toEqual(many(500).map(({ id }, i) => [id, i + 1]));
  expect(one.stderr).toMatch(/500 rows in .*0 failed/);
  const alone = parseLines(metier("extract -", toLines(many(500).slice(-1))).stdout);
  expect({ ...alone[0], source: 0 }).toEqual({ ...records[499], source: 0 });
});

test("bad rows become error records, and past --max-errors the status is 3", () => {
  const lines = [
    JSON.stringify(JOBS[0]),
    "{broken",
    '{"title": "", "note": "x"}',
    JSON.stringify({ text: "a ".repeat(2_600_000) }),
    JSON.stringify(JOBS[1]),
  ];
  const { metier, path } = workspace({ "jobs.jsonl": lines.join("\n") });
  expect(metier("extract jobs.jsonl -o out.jsonl").status).toBe(3);
  const records = parseLines(readFileSync(path("out.jsonl"), "utf8"));
  expect(records.map(({ error }) => error?.code)).toEqual([
    undefined,
    "BROKEN_ROW",
    "EMPTY_POSTING",
    "TOO_LARGE",
    undefined,
  ]);
  expect(records[2].error.message).toMatch(/^jobs\.jsonl, row 3: /);
  expect(metier("extract jobs.jsonl --max-errors 3").status).toBe(0);
});

test("CSV in and out, with kept columns", () => {
  const { metier, path } = workspace({ "jobs.csv": "Stellentitel;Beschreibung;Kreis\nBäcker;Sie backen Brot.;Süd\n" });
  expect(metier("extract jobs.csv -o out.csv --keep Kreis").stderr).toContain("Stellentitel");
  expect(readFileSync(path("out.csv"), "utf8")).toMatch(/Kreis"?\r?\n.*Bäcker.*7512.*Süd/);
});

test("rank lists unit groups, best first", () => {
  const { metier } = workspace({ "jobs.jsonl": toLines(JOBS) });
  const records = parseLines(metier("rank jobs.jsonl --taxonomy isco-08").stdout);
  expect(records[2]).toMatchObject({ id: "3", ranking: { length: 100, 0: { id: "7212" } } });
});

test("dedupe and extract --dedupe agree, also on standard input", () => {
  const text =
    "You prepare hot meals for ninety guests a day, order the stock, plan the menus with the manager and keep the kitchen clean and safe.";
  const rows = toLines([
    { id: "a", title: "Cook", text },
    JOBS[1],
    { id: "c", title: "Cook (m/f/d)", text: `<p>${text}</p>` },
  ]);
  const { metier } = workspace({ "jobs.jsonl": rows, "old.jsonl": toLines([{ id: "old", title: "Cook", text }]) });
  const originals = (args, input) =>
    parseLines(metier(args, input).stdout).map((record) => record.error?.code ?? record.duplicate_of);
  expect(originals("dedupe jobs.jsonl")).toEqual([null, null, "a"]);
  expect(originals("extract - --dedupe", rows)).toEqual([null, null, "a"]);
  expect(originals("extract jobs.jsonl --min-length 120 --against old.jsonl")).toEqual(["old", "TOO_SHORT", "old"]);
  expect(metier("dedupe jobs.jsonl --min-length 120").status).toBe(0);
});

test.each([
  ["extract none.csv", 1, /none\.csv/],
  ["extract jobs.jsonl --text body", 2, /body.*text/],
  ["extract jobs.jsonl -o jobs.jsonl", 2, /input/],
  ["extract jobs.jsonl -o out.docx", 2, /\.parquet/],
  ["extract jobs.jsonl --model damaged -o out.jsonl", 1, /damaged.*again/],
  ["extract jobs.jsonl --threads 0", 2, /threads/],
  ["extract jobs.jsonl --taxonomy none", 2, /none/],
  ["extract jobs.jsonl --colour", 2, /--colour/],
  ["rank jobs.jsonl", 2, /isco-08/],
  ["dedupe jobs.jsonl --against jobs.jsonl", 2, /both/],
])("%s fails in one line, and changes no file", (args, status, message) => {
  const files = { "jobs.jsonl": toLines(many(400)), "out.jsonl": "earlier" };
  const { metier, path, folder } = workspace(files);
  mkdirSync(path("damaged"));
  writeFileSync(path("damaged/model.json"), "{");
  const run = metier(args);
  expect([run.status, run.stdout]).toEqual([status, ""]);
  expect(run.stderr.trim().split("\n").at(-1)).toMatch(message);
  expect(run.stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder).sort()).toEqual(["damaged", "jobs.jsonl", "out.jsonl"]);
  for (const [name, content] of Object.entries(files)) expect(readFileSync(path(name), "utf8")).toBe(content);
});

test("an interrupted run leaves the earlier output, and nothing else", async () => {
  const { options, folder, path } = workspace({ "out.jsonl": "earlier" });
  const child = spawn(process.execPath, [MAIN, "extract", "-", "-o", "out.jsonl", "--threads", "1"], options);
  child.stdin.on("error", () => {}).write(toLines(many(500)));
  while (readdirSync(folder).length < 2) await setTimeout(20);
  await setTimeout(200);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect(readdirSync(folder)).toEqual(["out.jsonl"]);
  expect(readFileSync(path("out.jsonl"), "utf8")).toBe("earlier");
});

test("the terminal's view shows a record, without its control characters", () => {
  const record = {
    id: "1",
    title: "Cook\x1b]0;x\x07",
    skills: [{ label: "baking", evidence: "stated" }],
    offer: { salary: { min: null, max: 9, currency: "EUR", period: "hour" } },
  };
  expect(describeRecord(record)).toBe("1  Cook ]0;x \n  skills    baking\n  offer     up to 9 EUR per hour");
});
