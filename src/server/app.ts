import { dirname } from "node:path";
import { Hono } from "hono";
import { analyseRoutes } from "./analyse/routes.ts";
import { apiRoutes } from "./api.ts";
import type { Context } from "./context.ts";
import { type Access, ownSiteOnly, safeHeaders, withToken } from "./guards.ts";
import { libraryRoutes } from "./library.ts";
import { createDrafts } from "./library-drafts.ts";
import { pageRoutes } from "./page.ts";
import { answerError, refusal } from "./refusal.ts";
import { reviewRoutes } from "./review.ts";

export function createApp(context: Context, access: Access): Hono {
  const app = new Hono();
  app.use(safeHeaders, ownSiteOnly(access));
  if (access.token) app.use(withToken(access.token));

  app.route("/", pageRoutes());
  app.route("/api", apiRoutes(context));
  app.route("/api/analyses", analyseRoutes(context));
  const drafts = createDrafts(context);
  app.route("/api/drafts", drafts.routes);
  app.route("/api/library", libraryRoutes(context, drafts));
  app.route("/api/projects", reviewRoutes(context, drafts));

  app.all("*", () => {
    throw refusal("NOT_FOUND", "There is no such route. /api/openapi.json lists them.");
  });
  return app.onError(answerError(context.always.models.map(dirname)));
}
