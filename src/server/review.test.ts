import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { parseLines } from "../cli/command.fixture.ts";
import { addProject, addTrades, answerRightly, POSTINGS, throughDraft } from "./review.fixture.ts";
import { startServer } from "./server.fixture.ts";

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
  await addTrades(server);
  await addProject(server, { name: "ads", overlap: 0.2, reviewers: 2 });
});
afterAll(() => server.stop());

const status = async () => (await server.call("GET", "/api/projects/ads/status")).body;

test("five reviewers work at once, rounds run by themselves, and confirmed answers survive a kill", async () => {
  const names = ["a", "b", "c", "d", "e"];
  const confirmed = await Promise.all(names.map((name) => answerRightly(server, "ads", name, 12)));
  expect(confirmed).toEqual([12, 12, 12, 12, 12]);
  await vi.waitUntil(async () => (await status()).round > 1, 60_000);
  await answerRightly(server, "ads", "a", 1);
  await server.stop("SIGKILL");
  server = await startServer([], server.place);

  const { answers, accepted, agreement } = await status();
  expect(answers).toBe(61);
  expect(agreement.items).toBeGreaterThan(0);
  const rows = parseLines((await server.call("GET", "/api/projects/ads/export")).body.toString());
  expect(rows).toHaveLength(accepted);
  expect(rows.map(({ code }) => code)).toEqual(rows.map(({ id }) => POSTINGS[id].label));
});

test("refuses paths, a name in use and a file without postings, and tells no path", async () => {
  const create = async (body) => (await server.call("POST", "/api/projects", { draft: "none", ...body })).status;
  expect(await create({ name: "../up" })).toBe(400);
  expect(await create({ name: "new", model: "../tagger", task: "spans" })).toBe(400);
  expect(await create({ name: "ads" })).toBe(409);
  expect((await server.call("GET", "/api/projects/..%2Fads/status")).status).toBe(400);
  expect((await server.call("GET", "/api/projects/absent")).status).toBe(404);

  const { message } = await throughDraft(server, "projects", { name: "new" }, "sums.csv", "a,b\n1,2\n3,4\n");
  expect(message).toMatch(/^sums\.csv/);
  expect((await server.call("GET", "/api/projects")).body.map(({ name }) => name)).toEqual(["ads"]);
});

test("a project's file keeps its answers, and a project that is made again has none", async () => {
  const copy = readFileSync(`${server.home}/projects/ads.sqlite`);
  await server.call("DELETE", "/api/projects/ads");
  await throughDraft(server, "projects", { name: "copy" }, "from-a-colleague.db", copy);
  expect((await server.call("GET", "/api/projects/copy/status")).body.answers).toBe(61);
  await addProject(server, { name: "ads" });
  expect((await status()).answers).toBe(0);
  expect((await server.call("GET", "/api/projects/ads/export")).status).toBe(409);
});
