import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { addTaxonomy } from "../add-taxonomy.ts";
import type { Progress } from "./download.ts";
import { ESCO_DE, ESCO_EN, folderOf, ONET, zip } from "./importers/publishers.fixture.ts";

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mirror/`;
}

const ZIPS: Record<string, Uint8Array> = {
  "/mirror/ESCO dataset - v1.2.1 - classification - en - csv.zip": zip(ESCO_EN),
  "/mirror/ESCO dataset - v1.2.1 - classification - de - csv.zip": zip(ESCO_DE),
  "/mirror/db_30_1_text.zip": zip(ONET),
};

test("ESCO and O*NET are downloaded, with progress", async () => {
  const baseUrl = await serve(({ url = "" }, response) => response.end(ZIPS[decodeURIComponent(url)]));
  const progress: Progress[] = [];
  const options = { home: folderOf(), baseUrl, onProgress: (step: Progress) => progress.push(step) };
  expect(await addTaxonomy("esco", [], { ...options, languages: ["en", "de"] })).toMatchObject([
    { name: "esco-skills", version: "1.2.1", languages: ["de", "en"] },
    { name: "esco-occupations" },
  ]);
  expect(await addTaxonomy("onet", [], options)).toMatchObject([{ version: "30.1" }, { name: "onet-skills" }]);
  const size = ZIPS["/mirror/db_30_1_text.zip"].length;
  expect(progress).toContainEqual({ step: "download", subject: "db_30_1_text.zip", done: size, total: size });
});

test.each<[string, RequestListener, RegExp]>([
  ["a missing file", (_, response) => response.writeHead(404).end(), /answered 404/],
  ["a web page", (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("Sign in"), /web page/],
  [
    "a dropped connection",
    (_, response) => response.writeHead(200, { "content-length": 999 }).write("PK", () => response.destroy()),
    /download failed .* fetch it yourself/,
  ],
])("%s is named, and stores nothing", async (_, listener, message) => {
  const home = folderOf();
  await expect(addTaxonomy("onet", [], { home, baseUrl: await serve(listener) })).rejects.toMatchObject({
    code: "DOWNLOAD_FAILED",
    message: expect.stringMatching(message),
  });
  expect(readdirSync(home)).toEqual([]);
});
