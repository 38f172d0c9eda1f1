import type { Browser } from "playwright-core";

/** A page at an address of the server. `faults` gathers script errors, breaches of the policy and outside requests. */
export async function openPage(browser: Browser, url: string, route = "") {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().includes(url) || faults.push(request.url()));
  await page.goto(`${url}/#/${route}`);
  return { page, faults };
}
