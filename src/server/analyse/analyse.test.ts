import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseLines, toLines, workspace } from "../../cli/command.fixture.ts";
import { invented } from "../../train/classifier.fixture.ts";
import { startServer } from "../server.fixture.ts";

const TEXT = "<p>Du führst die <b>Buchhaltung</b> mit DATEV und erstellst die Monatsabschlüsse für unsere Kunden.</p>";
const FILE = gzipSync(
  toLines([
    { id: "0110", title: "Bürokaufmann", text: TEXT, company: "Lindenau", region: "Nord" },
    { id: "2", title: "Nurse", text: "You care for patients on our ward.", company: "Tarnwick", region: "Süd" },
    { id: "3", title: "", text: "", region: "West" },
  ]),
);

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(
    ["--max-upload", "1"],
    workspace({ "jobs.jsonl.gz": FILE, "coded.jsonl": toLines(invented(30, 1)) }),
  );
});
afterAll(() => server.stop());

const upload = (name: string, body: unknown) =>
  server.call("POST", `/api/analyses?name=${encodeURIComponent(name)}`, body);

async function analysed(settings: object) {
  const path = `/api/analyses/${(await upload("../jobs.jsonl.gz", FILE)).body.id}`;
  const get = async (rest = "") => (await server.call("GET", path + rest)).body;
  await server.call("POST", `${path}/run`, settings);
  await expect.poll(async () => (await get()).progress, { timeout: 100_000 }).toBeUndefined();
  return { path, get };
}

test("a file gives the command's records, and its corrections survive a killed server", async () => {
  const { path, get } = await analysed({ keep: ["region"] });
  const { stdout } = server.place.metier("extract jobs.jsonl.gz --keep region");
  expect(String(await get("/download?format=jsonl"))).toBe(stdout);

  const correct = (place, code) => server.call("PUT", `${path}/rows/${place}`, { scheme: "isco-08", code });
  const answers = await Promise.all([
    correct(0, "0110"),
    correct(1, "2221"),
    correct(1, "0000"),
    correct(2, "0110"),
    correct(3, "0110"),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 400, 409, 404]);
  expect((await get()).corrected).toBe(2);
  await correct(1, null);
  await server.stop("SIGKILL");
  server = await startServer(["--max-upload", "1"], server.place);

  const ids = async (query) => (await get(`/rows?${query}`)).entries.map(({ id }) => id);
  expect(await ids("only=corrected")).toEqual(["0110"]);
  expect(await ids("code=01")).toEqual(["0110"]);
  expect(await ids("search=BURO+datev")).toEqual(["0110"]);
  expect(await ids("only=failed")).toEqual(["3"]);
  expect(await ids("language=en")).toEqual(["2"]);
  expect(await ids("order=confidence")).toEqual(["2", "0110", "3"]);
  const [first, second] = parseLines(String(await get("/download?format=jsonl")));
  expect(first.occupations["isco-08"].code).toBe("0110");
  expect(first.corrected_from).toEqual({ "isco-08": parseLines(stdout)[0].occupations["isco-08"].code });
  expect(second).toEqual(parseLines(stdout)[1]);

  const { text, marks } = (await get("/rows/0")).shown;
  expect(marks.map(({ start, end }) => text.slice(start, end))).toEqual(
    first.mentions.filter(({ field }) => field === "text").map((mention) => mention.text),
  );
  expect(marks).not.toEqual([]);
  await server.call("DELETE", path);
  expect(readdirSync(join(server.home, "analyses"))).toEqual([]);
});

test("columns can be named and left out, and a wrong one is told", async () => {
  const named = await analysed({ columns: { location: "region", company: null, id: null }, dedupe: true });
  const [entry] = (await named.get("/rows")).entries;
  expect([entry.id, entry.location, entry.company]).toEqual(["1", "Nord", undefined]);
  const wrong = await analysed({ columns: { text: "body" } });
  expect((await wrong.get()).error).toMatch(/^jobs.jsonl.gz: it has no column "body"/);
});

test("a trained classifier ranks, codes and is corrected under its own name", async () => {
  mkdirSync(join(server.home, "models"));
  server.place.metier("train classifier coded.jsonl --label label --method svm -o home/models/trade");
  const ranked = await server.call("POST", "/api/rank", { postings: [{ title: "Nurse" }], model: "trade" });
  const code = ranked.body.records[0].ranking.at(-1).id;
  const { path, get } = await analysed({ models: ["trade"] });
  expect((await server.call("PUT", `${path}/rows/1`, { scheme: "trade", code })).status).toBe(200);
  expect(String(await get("/download?format=csv"))).toMatch(new RegExp(`yes,trade:.*,${code},`));
});

test("a file that can't be read is refused by its name, and nothing of it stays", async () => {
  const before = (await server.call("GET", "/api/analyses")).body.length;
  expect((await upload("cv.pdf", "%PDF-1.7")).body.error.message).toMatch(/^cv.pdf: this is a PDF/);
  expect((await upload("none.csv", "")).body.error.message).toMatch(/^none.csv has no rows/);
  expect((await upload("large.csv", "x".repeat(1_000_001))).status).toBe(413);
  expect(readdirSync(join(server.home, "analyses"))).toHaveLength(before);
  expect((await server.call("GET", "/api/analyses/..%2Ftaxonomies")).status).toBe(404);
});
