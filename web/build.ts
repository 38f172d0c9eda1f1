import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { packaged } from "../src/paths.ts";

/** A report is handed on alone, so the licences of what it bundles travel inside it. */
const licences = (...names: string[]) =>
  `/*!\n${names.map((name) => `${name}: ${readFileSync(packaged(`node_modules/${name}/LICENSE`), "utf8")}`).join("\n")}*/`.replaceAll(
    "\r",
    "",
  );

const shared = { absWorkingDir: packaged("web/report"), outdir: packaged("dist/report"), bundle: true, minify: true };
const bundled = ["preact", "papaparse"];

await Promise.all([
  build({
    ...shared,
    entryPoints: ["page.tsx", "report.css"],
    target: ["es2022", "safari16"],
    banner: { js: licences(...bundled) },
  }),
  build({
    ...shared,
    entryPoints: ["static.tsx"],
    format: "esm",
    banner: { js: licences(...bundled, "preact-render-to-string") },
  }),
  build({
    ...shared,
    absWorkingDir: packaged("web/app"),
    outdir: packaged("dist/app"),
    entryPoints: ["main.tsx", "app.css", "index.html", "icon.svg"],
    loader: { ".html": "copy", ".svg": "copy" },
    target: ["es2022", "safari16"],
    banner: { js: licences(...bundled) },
  }),
]);
