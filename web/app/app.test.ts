import { readFileSync } from "node:fs";
import readWorkbook from "read-excel-file/node";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { startServer } from "../../src/server/server.fixture.ts";
import { launchBrowser, skipsBrowser } from "../browser.fixture.ts";
import { openPage } from "./page.fixture.ts";

const MARKUP = `<img src="/x" onerror="document.title='ran'">`;
const SOON = { timeout: 60_000 };
const DUTIES = "You build data pipelines in Python and SQL, and you keep our reports in good order for all teams.";

describe.skipIf(skipsBrowser)("in Chromium", () => {
  let [server, browser] = [];
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function open(route: string) {
    const opened = await openPage(browser, server.url, route);
    opened.page.setDefaultTimeout(SOON.timeout);
    return opened;
  }
  const choose = (page, name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

  test("Try marks a posting as it is typed, and markup stays text", async () => {
    const { page, faults } = await open("try");
    const marks = () => page.locator(".editor.text mark").allTextContents();
    const part = (name: string) => page.getByRole("region", { name }).innerText();
    await page.getByLabel("Job title").fill("Software developer");
    await page.keyboard.press("Tab");
    await page.keyboard.insertText(`😀 ${MARKUP} You have 3 years of experience with Python`);
    await expect.poll(marks, SOON).toContain("Python");
    await page.keyboard.type(" and Docker.");
    await expect.poll(marks, SOON).toContain("Docker");
    expect(await part("Occupation")).toMatch(/251/);
    expect(await page.getByLabel("Runners-up").getByRole("listitem").count()).toBe(3);
    expect(await part("Stated skills")).toContain("Docker");
    expect(await part("Requirements")).toContain("3 years");
    await page.getByRole("button", { name: "English" }).click();
    await expect.poll(() => part("Implied skills"), SOON).toMatch(/\d%/);
    expect([await page.locator("main img").count(), faults]).toEqual([0, []]);
  });

  test("Analyse takes a workbook to corrected charts and downloads", async () => {
    const { page, faults } = await open("analyse");
    await choose(page, "cv.pdf", Buffer.from("%PDF-1.7"));
    expect(await page.getByRole("alert").innerText()).toContain("PDF");

    const rows = Array.from({ length: 60 }, (_, i) => [`0${i}`, "Data engineer", DUTIES, "Leeds", "x"]);
    rows[55] = ["055", "Bäcker", `Du backst Brot und Brötchen. &lt;b&gt; ${MARKUP}`, MARKUP, "y"];
    await choose(
      page,
      "März.xlsx",
      await writeWorkbook([["id", "Stellentitel", "Beschreibung", "wo", "team"], ...rows]).toBuffer(),
    );
    expect(await page.getByLabel("Job title").inputValue()).toBe("Stellentitel");
    await page.getByLabel("Location").selectOption("wo");
    await page.getByRole("button", { name: "Start" }).press("Enter");
    await page.getByText("1–50 of 60").waitFor();
    await page.getByRole("button", { name: "Next" }).press("Enter");
    await page.getByText("51–60 of 60").waitFor();
    await page.locator("tbody button").nth(4).press("ArrowDown");
    expect(await page.locator(":focus").innerText()).toBe("Bäcker");
    await page.getByLabel("Search").fill("backer");
    await page.getByText("1–1 of 1").waitFor();
    expect(await page.locator("tbody").innerText()).toContain(MARKUP);

    await page.getByRole("button", { name: "Bäcker" }).press("Enter");
    await page.getByRole("option", { name: /7512/ }).waitFor();
    await page.keyboard.type("0110");
    await page.getByRole("option", { name: /0110/ }).waitFor();
    await page.keyboard.press("Enter");
    await page.locator("tbody .badge").waitFor();
    expect(await page.locator(":focus").innerText()).toBe("Bäcker");
    expect(await page.locator("main img").count()).toBe(0);

    await page.reload();
    await page.getByLabel("Show").selectOption("corrected");
    await page.getByText("1–1 of 1").waitFor();
    await page.getByRole("link", { name: "Charts" }).click();
    await page.getByRole("link", { name: "Occupations" }).click();
    expect(await page.locator("#occupations").innerText()).toMatch(/0110 Military/);

    async function download(name: string) {
      const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
      return [file.suggestedFilename(), readFileSync(await file.path())];
    }
    const [name, workbook] = await download("Download Excel");
    const [head, ...cells] = (await readWorkbook(workbook))[0].data;
    const marked = cells
      .map((row) => Object.fromEntries(head.map((key, i) => [key, row[i]])))
      .filter((row) => row.corrected);
    expect([name, cells.length]).toEqual(["März-metier.xlsx", 60]);
    expect(marked).toMatchObject([{ id: "055", isco_08_code: "0110", corrected_from: "isco-08:7512", team: "y" }]);
    expect(String((await download("Download CSV"))[1])).toContain("yes,isco-08:7512,0110");

    await page.getByRole("link", { name: "Postings" }).click();
    await page.getByRole("button", { name: "Bäcker" }).click();
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("No posting fits").waitFor();
    expect(faults).toEqual([]);
  });

  test("a dropped file shows its progress while the API answers, and can be cancelled and deleted", async () => {
    const { page, faults } = await open("analyse");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([`title,text\n${`Engineer,"${text}"\n`.repeat(100_000)}`], "long.csv"));
      return transfer;
    }, DUTIES);
    await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByText(/postings · .* left/).waitFor();
    expect((await server.call("POST", "/api/extract", { postings: [{ title: "Nurse" }] })).status).toBe(200);
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("button", { name: "Start" }).waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    await page.getByRole("link", { name: "All files" }).click();
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Delete long.csv" }).click();
    await page.getByRole("link", { name: "long.csv" }).waitFor({ state: "detached" });
    expect(faults).toEqual([]);
  });
});
