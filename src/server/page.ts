import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { fileError } from "../files/file-error.ts";
import { packaged } from "../paths.ts";

const ASSETS = [
  ["/", "index.html", "text/html"],
  ["/main.js", "main.js", "text/javascript"],
  ["/app.css", "app.css", "text/css"],
  ["/icon.svg", "icon.svg", "image/svg+xml"],
];

/** These four files are all that is served from the package. */
export function pageRoutes(): Hono {
  const routes = new Hono();
  for (const [route, name, type] of ASSETS) {
    routes.get(route, async (c) => {
      const text = await readFile(packaged(`dist/app/${name}`), "utf8").catch((error) =>
        Promise.reject(fileError(error, name, "UNREADABLE_FILE")),
      );
      return c.body(text, 200, { "Content-Type": `${type}; charset=utf-8` });
    });
  }
  return routes;
}
