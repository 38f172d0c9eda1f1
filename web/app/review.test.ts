import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import readExcel from "read-excel-file/node";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import writeExcel from "write-excel-file/node";
import { parseLines, toLines } from "../../src/cli/command.fixture.ts";
import { addProject, addTrades, answerRightly, POSTINGS } from "../../src/server/review.fixture.ts";
import { startServer } from "../../src/server/server.fixture.ts";
import { launchBrowser, skipsBrowser } from "../browser.fixture.ts";
import { openPage } from "./page.fixture.ts";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const told = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

async function signIn(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".question").waitFor();
}

async function downloaded(page, button) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path());
}

describe.skipIf(skipsBrowser)("the Review page", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
    await addTrades(server);
  });
  afterAll(() => Promise.all([server.stop(), browser.close()]));

  test("labels classes by keyboard, with undo, and in a sheet", async () => {
    const { page, faults } = await openPage(browser, server.url, "review");
    const postings = POSTINGS.slice(0, 12).map((posting) => ({ ...posting, company: "<b>Firm</b>" }));
    await page.locator("[type=file]").setInputFiles(file("März ads.jsonl", toLines(postings)));
    await page.getByLabel("Taxonomy").selectOption("trades");
    await page.getByRole("button", { name: "Create project" }).click();
    await signIn(page, "first");
    const shown = async () => /Posting (\d+)/.exec(await page.locator(".posting .caption").textContent())[1];
    const first = await shown();
    expect(await page.locator(".posting b").count()).toBe(0);

    await page.route("**/answer", (route) => route.abort(), { times: 1 });
    await page.keyboard.press("y");
    await page.getByRole("alert").filter({ hasText: "Not saved" }).waitFor();
    expect(await shown()).toBe(first);

    await page.keyboard.press("n");
    await told(page, "Saved: not");
    await page.keyboard.press("u");
    await told(page, "taken back");
    expect(await shown()).toBe(first);
    await page.keyboard.type("3y");
    await told(page, "(certain)");
    const second = await shown();
    await page.keyboard.type("pnur\n");
    await told(page, /^Saved: Nurse$/);
    await page.keyboard.press("?");
    await told(page, "can't tell");

    await page.getByRole("link", { name: "Files and export" }).click();
    const corpus = async () => parseLines((await downloaded(page, "Download the corpus")).toString());
    const rows = await corpus();
    expect(rows).toHaveLength(2);
    expect(rows.find(({ id }) => id === first)).toMatchObject({ code: POSTINGS[first].label, confidence: 3 });
    expect(rows.find(({ id }) => id === second)).toMatchObject({ code: "0210", confidence: null });

    const [{ data }] = await readExcel(await downloaded(page, "Download questions"));
    data[1][data[0].indexOf("answer")] = "yes";
    await page.locator("[type=file]").setInputFiles(file("back.xlsx", await writeExcel(data).toBuffer()));
    await told(page, "Saved 1 answer.");
    expect(await corpus()).toHaveLength(3);
    expect(faults).toEqual([]);
  });

  test("shows agreement, and accepts the sure ones unseen", async () => {
    await addProject(server, { name: "team", overlap: 0.2, reviewers: 2 });
    await Promise.all(["a", "b"].map((name) => answerRightly(server, "team", name, 30)));
    const { page, faults } = await openPage(browser, server.url, "review/team/progress");
    await page.getByRole("row", { name: /a and b \d+ 1\.00/ }).waitFor();
    await page.getByLabel("At least").selectOption("0.8");
    await page.getByRole("button", { name: /Accept \d+ unseen/ }).click();
    const reopen = page.getByRole("button", { name: "Reopen" });
    await reopen.waitFor();
    const rows = parseLines((await server.call("GET", "/api/projects/team/export")).body.toString());
    expect(await reopen.textContent()).toContain(` ${rows.filter((row) => row.accepted_by === "model").length} `);
    await reopen.click();
    await reopen.waitFor({ state: "detached" });
    expect(faults).toEqual([]);
  });

  test("corrects spans with the mouse, and through doccano's file", async () => {
    const text = "🙂 You know Python & Excel.\nWe offer a company car to all staff.";
    const { page, faults } = await openPage(browser, server.url, "review");
    await page.locator("[type=file]").setInputFiles(file("spans.jsonl", toLines([{ text }, { text }])));
    await page.getByLabel("What to label").selectOption("spans");
    await page.getByLabel("Kinds of span").fill("knowledge, perk");
    await page.getByRole("button", { name: "Create project" }).click();
    await signIn(page, "first");

    await page.locator("mark", { hasText: "Python" }).click();
    await page.locator("mark", { hasText: "Excel" }).click();
    await page.keyboard.press("Control+z");
    await page.keyboard.press("k");
    const box = await page.evaluate(() => {
      const node = document.querySelector(".marking").lastChild.firstChild;
      const range = new Range();
      range.setStart(node, node.data.indexOf("pany"));
      range.setEnd(node, node.data.indexOf("r to"));
      return range.getBoundingClientRect().toJSON();
    });
    await page.mouse.move(box.left, box.top + 8);
    await page.mouse.down();
    await page.mouse.move(box.right, box.top + 8, { steps: 3 });
    await page.mouse.up();
    await page.getByLabel("Or type words").fill("staff");
    await page.keyboard.type("\ny");
    await told(page, "Saved: 3 spans");

    await page.getByRole("link", { name: "Files and export" }).click();
    const [question] = parseLines((await downloaded(page, "Download questions")).toString());
    await page
      .locator("[type=file]")
      .setInputFiles(file("all.jsonl", toLines([{ ...question, label: [[2, 5, "perk"]] }])));
    await told(page, "Saved 1 answer.");
    const rows = parseLines((await downloaded(page, "Download the corpus")).toString());
    expect(
      rows.map(({ text, spans }) => spans.map((span) => `${span.label} ${text.slice(span.start, span.end)}`)),
    ).toEqual([["knowledge Excel", "perk company car", "perk staff"], ["perk You"]]);
    expect(faults).toEqual([]);
  });
});
