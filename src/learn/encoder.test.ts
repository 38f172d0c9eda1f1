import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderOf } from "../taxonomy/importers/publishers.fixture.ts";
import { tinyEncoder } from "./encoder.fixture.ts";
import { fetchEncoder, loadEncoder } from "./encoder.ts";
import { rowOf } from "./matrix.ts";

async function serveHub(listener: RequestListener): Promise<void> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
}

test("a text has the same vector alone and in a batch, however long it is", async () => {
  const { encode } = await loadEncoder(tinyEncoder());
  const texts = [
    "weld",
    "sell",
    "a",
    "drive a van",
    "x".repeat(90),
    "y ".repeat(900),
    "",
    ...Array(41).fill("forklift"),
  ];
  const together = await encode(texts);
  for (const [i, text] of texts.entries()) expect((await encode([text])).data).toEqual(rowOf(together, i));
  expect(rowOf(together, 0)).not.toEqual(rowOf(together, 1));
  expect(together.data.every(Number.isFinite)).toBe(true);
});

test("the checksum follows the files, and RoBERTa counts its positions from further on", async () => {
  const folders = [tinyEncoder(1), tinyEncoder(1), tinyEncoder(2), tinyEncoder(1, { model_type: "xlm-roberta" })];
  const [first, same, other, roberta] = await Promise.all(folders.map((folder) => loadEncoder(folder)));
  expect(same.checksum).toBe(first.checksum);
  expect(other.checksum).not.toBe(first.checksum);
  expect(await roberta.encode(["weld"])).not.toEqual(await first.encode(["weld"]));
});

test("a wrong folder gives one line that says what to put where", async () => {
  const cut = tinyEncoder();
  truncateSync(join(cut, "model.safetensors"), 5000);
  for (const folder of [
    folderOf(),
    cut,
    tinyEncoder(1, { model_type: "t5" }),
    tinyEncoder(1, { num_hidden_layers: 2 }),
  ]) {
    const { code, message } = await loadEncoder(folder).catch((error) => error);
    expect(code).toBe("BAD_MODEL");
    expect(message).toMatch(/^.*Download config.json, .*MiniLM.*$/);
    expect(message).toContain(`put them in ${folder}`);
  }
});

test("an encoder is fetched once", async () => {
  const [source, folder, asked]: [string, string, string[]] = [tinyEncoder(), join(folderOf(), "new"), []];
  await serveHub(({ url = "" }, response) => {
    asked.push(url);
    response.end(readFileSync(join(source, basename(url))));
  });
  await fetchEncoder("some/bert", folder);
  await fetchEncoder("some/bert", folder);
  expect(asked).toEqual(
    ["config.json", "tokenizer.json", "model.safetensors"].map((file) => `/some/bert/resolve/main/${file}`),
  );
  expect((await loadEncoder(folder)).checksum).toBe((await loadEncoder(source)).checksum);
});

test.each<[string, RequestListener]>([
  ["a missing file", (_, response) => response.writeHead(404).end()],
  ["a login page", (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Log in</p>")],
  ["no answer", (request) => request.socket.destroy()],
  [
    "a cut-off file",
    (_, response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
  ],
])("%s leaves nothing behind, and names the remedy", async (_, listener) => {
  await serveHub(listener);
  const folder = folderOf();
  await expect(fetchEncoder("some/bert", folder)).rejects.toThrow(`/some/bert and put them in ${folder}`);
  expect(readdirSync(folder)).toEqual([]);
});
