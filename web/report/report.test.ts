import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { record, records, threeYears } from "../../src/corpus/report/records.fixture.ts";
import { reportHtml, type Summary, summariseLabelled, summariseRecords } from "../../src/corpus/report.ts";
import { fileOf } from "../../src/files/files.fixture.ts";
import { launchBrowser, skipsBrowser } from "../browser.fixture.ts";

// These need the built assets in dist/report.

const NONSENSE = /NaN|undefined|Infinity|\[object/;
const drawn = async (summary: Summary) => /<div id="report">(.*)<\/div>\n<script/s.exec(await reportHtml(summary))?.[1];

test.each([
  ["no records", [], "No posting has a text"],
  ["titles only", records(3, { text_length: 0, code: "2512" }), "that have a title only"],
  ["no skills", [record()], "state no skill"],
  ["no dates", [record({ stated: ["a"], salary: { min: 1 } })], "have no dates"],
  ["one month", records(6, { stated: ["a", "b"], code: "2", date: "2024-03-01" }), "one month only (Mar 2024)"],
  [
    "two postings",
    records(2, (i) => ({ stated: ["a"], file: `${i}.csv`, date: `2024-0${i + 1}-01` })),
    "No skill is rising",
  ],
])("%s: the file says so without a script", async (_, rows, message) => {
  const html = await drawn(await summariseRecords(rows));
  expect(html).toContain(message);
  expect(html).not.toMatch(NONSENSE);
});

describe.skipIf(skipsBrowser)("in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  async function open(summary: Summary, heading?: string): Promise<Page> {
    const url = pathToFileURL(fileOf("report.html", await reportHtml(summary, { heading }))).href;
    const [page, faults] = [await browser.newPage({ offline: true }), [] as string[]];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url() !== url && faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  const figure = (page: Page, title: string) => page.locator("figure", { has: page.locator("h3", { hasText: title }) });

  async function csvOf(chart: Locator): Promise<Record<string, string>[]> {
    const [download] = await Promise.all([chart.page().waitForEvent("download"), chart.locator(".csv").click()]);
    return Papa.parse<Record<string, string>>(readFileSync(await download.path(), "utf8"), {
      header: true,
      skipEmptyLines: true,
    }).data;
  }

  test("drills down, shows trends, and gives each chart's numbers", async () => {
    const page = await open(
      await summariseRecords(
        threeYears().map((row, i) => ({ ...row, kept: { class: i % 2 } })),
        { label: "class" },
      ),
    );
    expect(await figure(page, "Rising skills").locator("h4").allInnerTexts()).toEqual(["new"]);
    expect(await figure(page, "Falling skills").locator("h4").allInnerTexts()).toEqual(["old"]);
    const tree = figure(page, "Postings by occupation");
    await tree.locator("tbody button").first().press("Enter");
    expect(await tree.locator("tbody tr").allInnerTexts()).toEqual([
      expect.stringMatching(/^\s*25 .*75\.0%\s+540/s),
      expect.stringMatching(/^\s*22 .*25\.0%\s+180/s),
    ]);
    await tree.locator("tbody button").last().press("Enter");
    expect((await csvOf(figure(page, "Most stated skills:")))[0]).toMatchObject({
      code: "22",
      skill: "even",
      base: "180",
      share: "1",
    });
    await figure(page, "Share over time").locator("select").selectOption("new");
    expect((await csvOf(figure(page, "Share over time: new")))[0]).toMatchObject({
      quarter: "2021-Q1",
      postings: "3",
      base: "60",
      change: "0.4",
    });

    // The browser lets only a few downloads through each second, so these are read before they start.
    const tables = await page.evaluate(() => {
      const blobs: Blob[] = [];
      URL.createObjectURL = (blob) => String(blobs.push(blob as Blob));
      HTMLAnchorElement.prototype.click = () => {};
      for (const chart of document.querySelectorAll("figure")) chart.querySelector<HTMLElement>(".csv")?.click();
      return Promise.all(blobs.map((blob) => blob.text()));
    });
    expect(tables).toHaveLength(await page.locator("figure").count());
    for (const table of tables) expect(table).toMatch(/^\w+,.+\n.*\d/);
    expect(tables.join() + (await page.locator("main").innerHTML())).not.toMatch(NONSENSE);

    await page.setViewportSize({ width: 390, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator(".csv:visible, select:visible").count()).toBe(0);
  });

  test("text from postings stays text, on the page and in CSV", async () => {
    const text = `=1+1</script></title><!--<script><mark id="escaped">$&"'`;
    const rows = records(12, (i) => ({
      stated: [text],
      version: text,
      language: text as "en",
      file: i % 2 ? text : "b.csv",
      date: `2024-0${(i % 2) + 1}-01`,
      code: text,
      salary: { min: 5, currency: text },
      kept: { class: text },
    }));
    const page = await open(await summariseRecords(rows, { label: "class" }), text);
    await figure(page, "Postings by occupation").locator("tbody button").click();
    expect(await page.title()).toBe(text);
    expect(await page.locator("mark").count()).toBe(0);
    expect(await figure(page, "Class sizes").locator("tbody th").innerText()).toBe(text);
    expect((await csvOf(figure(page, "Most stated skills:")))[0].skill).toBe(`'${text}`);
  });

  test("a labelled corpus switches between distinctive and frequent terms", async () => {
    const page = await open(
      await summariseLabelled(
        ["soup", "bricks"].flatMap((word) => Array(9).fill({ label: word[0], text: `team, ${word}` })),
      ),
    );
    const terms = () => page.locator(".class bdi").allInnerTexts();
    expect(await terms()).toEqual(["b", "bricks", "s", "soup"]);
    await page.locator("select").selectOption("Most frequent");
    expect(await terms()).toEqual(["b", "team", "bricks", "s", "team", "soup"]);
  });
});
