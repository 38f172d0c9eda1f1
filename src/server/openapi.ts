import { z } from "zod";
import { packageVersion } from "../paths.ts";
import type { Limits } from "./context.ts";
import { EXTRACT_ANSWER, EXTRACT_REQUEST, HEALTH, RANK_ANSWER, RANK_REQUEST, REFUSAL } from "./schemas.ts";

function json(description: string, type: z.ZodType, io: "input" | "output" = "output") {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io });
  return { description, content: { "application/json": { schema } } };
}

export function openApi({ body, queue }: Limits): object {
  const guarded = {
    401: json("The token is missing or wrong.", REFUSAL),
    403: json("The Host or Origin is foreign.", REFUSAL),
  };
  const post = (operationId: string, summary: string, request: z.ZodType, answer: z.ZodType) => ({
    post: {
      operationId,
      summary,
      requestBody: { required: true, ...json("Postings and options.", request, "input") },
      responses: {
        200: json("A posting that fails gives an error record, and the others go on.", answer),
        400: json("The body or an option is wrong.", REFUSAL),
        ...guarded,
        413: json(`The body has over ${body} bytes, or over ${queue} postings.`, REFUSAL),
        503: json(`Over ${queue} postings would be waiting. Try again after Retry-After.`, REFUSAL),
      },
    },
  });
  const health = { 200: json("The models are loaded.", HEALTH), ...guarded };
  return {
    openapi: "3.1.0",
    info: { title: "metier", version: packageVersion() },
    paths: {
      "/api/extract": post("extract", "Find skills, occupation and requirements", EXTRACT_REQUEST, EXTRACT_ANSWER),
      "/api/rank": post("rank", "Rank a taxonomy's concepts", RANK_REQUEST, RANK_ANSWER),
      "/api/health": { get: { operationId: "health", summary: "Check the server", responses: health } },
    },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: [{}, { token: [] }],
  };
}
