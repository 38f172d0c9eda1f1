import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { parseLines, toLines, workspace } from "../cli/command.fixture.ts";
import { plainName } from "./request.ts";
import { startServer } from "./server.fixture.ts";

const POSTINGS = [
  { id: "a", title: "Data engineer", text: "<p>You write Python and SQL. 3 years of experience. Quokka-7731.</p>" },
  { id: "b", title: "Pflegefachkraft (m/w/d)", text: "Ihre Aufgaben: Wundversorgung und Pflegedokumentation." },
  { id: "c", title: "会计", text: "熟练使用Excel，编制财务报表。" },
];

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  const place = workspace({ "in.jsonl": toLines(POSTINGS), "own.csv": "id,label\nq,Quokka-7731\n" });
  server = await startServer(["--max-body", "1", "--max-queue", "200"], place);
});
afterAll(() => server.stop());

const extract = (body: unknown) => server.call("POST", "/api/extract", body);
const withoutSource = (records) => records.map(({ source: _, ...record }) => record);

/** `fetch` sets some headers itself, and always ends its body. */
const statusOf = (headers: object, send = (asking) => asking.end(), method = "GET", path = "/api/health") =>
  new Promise((resolve, reject) => {
    const asking = request(server.url + path, { method, headers, agent: false }, ({ statusCode }) => {
      resolve(statusCode);
      asking.destroy();
    });
    send(asking.on("error", reject));
  });

describe("extract and rank", () => {
  test("give the command's records, alone or batched with other requests", async () => {
    const expected = withoutSource(parseLines(server.place.metier("extract in.jsonl").stdout));
    expect(withoutSource((await extract({ postings: POSTINGS })).body.records)).toEqual(expected);
    const many = Array.from({ length: 30 }, (_, i) => i % 3);
    const answers = await Promise.all(many.map((i) => extract({ postings: [POSTINGS[i]] })));
    expect(withoutSource(answers.map(({ body }) => body.records[0]))).toEqual(many.map((i) => expected[i]));
  });

  test("answer as the OpenAPI document says, and a bad posting fails alone", async () => {
    const { paths } = (await server.call("GET", "/api/openapi.json")).body;
    const postings = [{ ...POSTINGS[0], id: 7, date: null }, {}, { id: "x", title: 5 }, null];
    for (const path of ["/api/extract", "/api/rank"]) {
      const { body } = await server.call("POST", path, { postings });
      z.fromJSONSchema(paths[path].post.responses[200].content["application/json"].schema).parse(body);
      expect(body.records.map(({ id, error }) => [id, error?.code])).toEqual([
        ["7", undefined],
        ["2", "EMPTY_POSTING"],
        ["x", "BAD_POSTING"],
        ["4", "BAD_POSTING"],
      ]);
    }
  });

  test("keep each request's options apart", async () => {
    const rank = (options) => server.call("POST", "/api/rank", { postings: [POSTINGS[1]], ...options });
    const answers = await Promise.all([rank({ top: 2 }), rank({ top: 3, level: 1 }), rank({ top: 2 })]);
    const lengths = answers.map(({ body }) => body.records[0].ranking.map(({ id }) => id.length));
    expect(lengths).toEqual([
      [4, 4],
      [1, 1, 1],
      [4, 4],
    ]);
  });

  test("see a taxonomy that is added while the server runs", async () => {
    const body = { postings: [POSTINGS[0]], taxonomies: ["own"] };
    expect((await extract(body)).body.error.code).toBe("UNKNOWN_TAXONOMY");
    server.place.metier("taxonomy add csv own.csv --name own");
    expect((await extract(body)).body.records[0].skills).toContainEqual(expect.objectContaining({ id: "q" }));
  });

  test.each([
    "{Quokka-7731",
    { postings: "Quokka-7731" },
    { postings: [], taxonomys: [] },
    { postings: [], encoder: "folder" },
    { postings: [], models: ["../home"] },
    { postings: [], models: ["absent"] },
    { postings: [], taxonomies: ["./own.csv"] },
  ])("refuse %j", async (body) => {
    const { status, body: answer } = await extract(body);
    expect(status).toBe(400);
    expect(answer.error.message).not.toContain(server.place.folder);
    expect(server.log()).not.toContain("Quokka");
  });
});

describe("limits", () => {
  test("a large body gets 413 before it has all come", async () => {
    const post = (headers, send) => statusOf(headers, send, "POST", "/api/extract");
    expect(await post({ "Content-Length": 1_000_001 }, (asking) => asking.flushHeaders())).toBe(413);
    expect(await post({}, (asking) => asking.write(" ".repeat(1_100_000)))).toBe(413);
    expect((await extract({ postings: Array(201).fill({}) })).status).toBe(413);
  });

  test("a full queue gives 503, and a short request overtakes a long one", async () => {
    const long = { ...POSTINGS[0], text: POSTINGS[0].text.repeat(20) };
    const order: string[] = [];
    const slow = extract({ postings: Array(190).fill(long) }).then(() => order.push("long"));
    await expect
      .poll(async () => (await server.call("GET", "/api/health")).body.queue, { interval: 5 })
      .toBeGreaterThan(0);
    const refused = await extract({ postings: Array(200).fill(POSTINGS[0]) });
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
    order.push((await extract({ postings: [POSTINGS[0]] })).body.records[0].id);
    await slow;
    expect(order).toEqual(["a", "long"]);
    expect((await server.call("GET", "/api/health")).body).toMatchObject({ status: "ok", queue: 0 });
  });
});

describe("access", () => {
  test("only the server's own Host and Origin pass", async () => {
    expect(await statusOf({ Host: "localhost:80" })).toBe(200);
    expect(await statusOf({ Origin: server.url })).toBe(200);
    for (const headers of [
      { Host: "other.example" },
      { Host: "127.0.0.1.other.example" },
      { Origin: "http://other.example" },
      { Origin: "http://127.0.0.1" },
      { Origin: "null" },
      { "Sec-Fetch-Site": "cross-site" },
    ])
      expect(await statusOf(headers)).toBe(403);
  });

  test("another address needs a token, and a port in use is one line", () => {
    const open = server.place.metier("serve --host 0.0.0.0 --port 0");
    expect([open.status, open.stderr]).toEqual([2, expect.stringContaining("--token")]);
    const taken = server.place.metier(`serve --threads 1 --port ${new URL(server.url).port}`);
    expect([taken.status, taken.stderr]).toEqual([1, expect.stringMatching(/^metier: .* is in use.*\n$/)]);
  });

  test("a token comes as a bearer, or once in the address and then as a cookie", async () => {
    const guarded = await startServer(["--token", "sesame"]);
    try {
      const status = async (headers) => (await guarded.call("GET", "/api/health", undefined, headers)).status;
      expect([await status({}), await status({ Authorization: "Bearer sesam" })]).toEqual([401, 401]);
      expect(await status({ Authorization: "Bearer sesame" })).toBe(200);
      const { headers } = await fetch(`${guarded.url}/?token=sesame`, { redirect: "manual" });
      expect(await status({ Cookie: headers.get("set-cookie")?.split(";")[0] })).toBe(200);
    } finally {
      await guarded.stop();
    }
  });

  test("an upload's name is never a path", () => {
    const names = ["../../a.csv", "C:\\b\\März.xlsx", "..", "-", "nul.txt", "a\0b.csv"];
    expect(names.map((name) => plainName(name))).toEqual([
      "a.csv",
      "März.xlsx",
      "upload",
      "upload",
      "_nul.txt",
      "a_b.csv",
    ]);
  });
});
