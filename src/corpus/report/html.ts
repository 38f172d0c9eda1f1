import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { escapeUTF8 } from "entities";
import { MetierError } from "../../errors.ts";
import { fileError } from "../../files/file-error.ts";
import { checkOptions } from "../../options.ts";
import { packaged, packageVersion } from "../../paths.ts";
import { type Page, SUMMARY_FORMAT, type Summary } from "./summary.ts";

export type HtmlOptions = { heading?: string };

export type Shell = (summary: Summary, options?: HtmlOptions) => string;

const ASSETS = packaged("dist/report");

async function readAsset(name: string): Promise<string> {
  return readFile(`${ASSETS}/${name}`, "utf8").catch((error) => {
    if (error.code !== "ENOENT") throw fileError(error, ASSETS, "UNREADABLE_FILE");
    throw new MetierError("FILE_NOT_FOUND", `${ASSETS}/${name} is missing; run "npm run build"`);
  });
}

/** The charts are drawn into the file as well, for viewers that run no script, such as a mail program's preview. */
export async function loadShell(): Promise<Shell> {
  const [script, style] = await Promise.all(["page.js", "report.css"].map(readAsset));
  const { drawPage }: { drawPage: (page: Page) => string } = await import(pathToFileURL(`${ASSETS}/static.js`).href);
  // The page may load nothing, and run no script but its own.
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; img-src data:`;
  return (summary, { heading } = {}) => {
    const fallback = summary.market ? "Skills and occupations in job postings" : "A labelled corpus of job postings";
    const page: Page = { summary, heading: heading ?? fallback, version: packageVersion() };
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeUTF8(page.heading)}</title>
<style>${style}</style>
</head>
<body>
<div id="report">${drawPage(page)}</div>
<script id="page" type="application/json">${JSON.stringify(page).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
  };
}

/** One HTML file that needs no other. */
export async function reportHtml(summary: Summary, options: HtmlOptions = {}): Promise<string> {
  checkOptions(options, ["heading"]);
  if (summary?.format !== SUMMARY_FORMAT) {
    throw new MetierError("BAD_OPTION", `This is no summary of format ${SUMMARY_FORMAT}. Summarise the records again.`);
  }
  return (await loadShell())(summary, options);
}
