import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { workspace } from "../../src/cli/command.fixture.ts";
import { readModel, writeModel } from "../../src/learn/model-file.ts";
import { packaged } from "../../src/paths.ts";
import { startServer } from "../../src/server/server.fixture.ts";
import { launchBrowser, skipsBrowser } from "../browser.fixture.ts";
import { openPage } from "./page.fixture.ts";

const csv = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

describe.skipIf(skipsBrowser)("the Library page", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  const asked = [];
  // A publisher that never finishes its answer.
  const publisher = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "Content-Length": 1000 }).write("PK");
  });
  beforeAll(async () => {
    await new Promise((listening) => publisher.listen(0, "127.0.0.1", listening));
    const place = workspace();
    place.options.env.METIER_ONET_URL = `http://127.0.0.1:${publisher.address().port}`;
    [server, browser] = await Promise.all([startServer([], place), launchBrowser()]);
  });
  afterAll(async () => {
    publisher.closeAllConnections();
    publisher.close();
    await Promise.all([server.stop(), browser.close()]);
  });

  test("adds, uses and removes a list of one's own", async () => {
    const { page, faults } = await openPage(browser, server.url, "library");
    const form = page.getByRole("region", { name: "Add a taxonomy" });
    await form.locator("[type=file]").setInputFiles(csv("twice.csv", "id,label,parent\n1,Welding,9\n"));
    await form.getByRole("button", { name: "Add taxonomy" }).click();
    const problem = await form.getByRole("alert").textContent();
    expect(problem).toContain("twice.csv");
    expect(problem).not.toContain(server.home);

    await form.locator("[type=file]").setInputFiles(csv("our skills.csv", "id,label\n1,Glass blowing\n2,Welding\n"));
    await form.getByRole("button", { name: "Add taxonomy" }).click();
    await page.getByLabel("Use our-skills").check();
    expect(await page.locator(".entry", { hasText: "our-skills" }).textContent()).toContain("2 concepts");
    await page.reload();
    expect(await page.locator(".in-use").textContent()).toContain("our-skills");

    await page.getByLabel("Remove our-skills").click();
    await page.getByLabel("Really remove our-skills").click();
    await page.locator(".in-use", { hasNotText: "our-skills" }).waitFor();
    expect(readdirSync(`${server.home}/taxonomies`)).toEqual([]);
    expect(readdirSync(`${server.home}/drafts`)).toEqual([]);
    expect(faults).toEqual([]);
  });

  test("shows a download, and cancels it", async () => {
    const { page } = await openPage(browser, server.url, "library");
    await page.getByLabel("Kind").selectOption("onet");
    await page.getByRole("button", { name: "Download from" }).click();
    await page.getByText("Downloading db_").waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.locator(".working").waitFor({ state: "detached" });
    expect(asked).toHaveLength(1);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("takes a trained model's folder, which requests can then name", async () => {
    const folder = server.place.path("our tagger");
    const tagger = readModel(packaged("models/tagger"), "tagger");
    tagger.settings.base.folder = "base";
    await writeModel(folder, tagger, "# A <b>card</b>");
    cpSync(packaged("models/base"), `${folder}/base`, { recursive: true });

    const { page, faults } = await openPage(browser, server.url, "library");
    await page.locator("[webkitdirectory]").setInputFiles(folder);
    await page.getByRole("button", { name: "Add model" }).click();
    await page.getByLabel("Use our-tagger").check();
    expect(await page.locator(".entry pre").textContent()).toBe("# A <b>card</b>");
    expect(existsSync(`${server.home}/models/our-tagger/base/model.json`)).toBe(true);
    const request = { postings: [{ text: "You know Python." }], models: ["our-tagger"] };
    expect((await server.call("POST", "/api/extract", request)).status).toBe(200);

    await page.getByLabel("Remove our-tagger").click();
    await page.getByLabel("Really remove our-tagger").click();
    await page.getByText("None yet").waitFor();
    expect((await server.call("POST", "/api/extract", request)).status).toBe(400);
    expect(faults).toEqual([]);
  });

  test("lets no name lead to a path on the server", async () => {
    const { call, home } = server;
    const { id } = (await call("POST", "/api/drafts")).body;
    const send = (query, body = "x") => call("POST", `/api/drafts/${id}/files?${new URLSearchParams(query)}`, body);
    expect((await send({ name: "../../notes.md" })).body).toEqual({ name: "notes.md" });
    expect((await send({ name: "a.json", part: "../.." })).status).toBe(400);
    expect(readdirSync(`${home}/drafts/${id}`)).toEqual(["notes.md"]);
    expect((await call("POST", "/api/library/models", { draft: id, name: "../up" })).status).toBe(400);
    expect((await call("POST", "/api/library/taxonomies", { draft: "..", kind: "csv" })).status).toBe(404);
    expect((await call("DELETE", "/api/library/models/..%2Fdrafts")).status).toBe(400);

    // The built-in tagger keeps its vectors in "../base".
    for (const name of readdirSync(packaged("models/tagger")))
      await send({ name }, readFileSync(packaged(`models/tagger/${name}`)));
    await call("POST", "/api/library/models", { draft: id, name: "outward" });
    const refusal = async () => (await call("GET", `/api/drafts/${id}`)).body.error.message;
    expect(await vi.waitFor(refusal, 60_000)).toContain("outside its folder");
    expect(existsSync(`${home}/models/outward`)).toBe(false);
  });
});
