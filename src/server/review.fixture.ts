import { expect, vi } from "vitest";
import { toLines } from "../cli/command.fixture.ts";
import { invented, JOBS } from "../train/classifier.fixture.ts";

/** Invented postings, whose ids are their places. Each has its true class as `label`. */
export const POSTINGS = invented(150, 1).map((posting, id) => ({ id: `${id}`, ...posting }));

/** Uploads one file, starts the work at `route` on it, and waits for its end. */
export async function throughDraft({ call }, route, body, name, content) {
  const { id } = (await call("POST", "/api/drafts")).body;
  await call("POST", `/api/drafts/${id}/files?name=${name}`, content);
  expect((await call("POST", `/api/${route}`, { ...body, draft: id })).body).toEqual({});
  const ended = async () => {
    const { result, error } = (await call("GET", `/api/drafts/${id}`)).body;
    return result ?? error;
  };
  return vi.waitUntil(ended, 100_000);
}

export function addTrades(server) {
  const rows = Object.entries(JOBS).map(([id, [label, other]]) => `${id},${label},${other}\n`);
  const body = { kind: "csv", name: "trades", of: "occupations" };
  return throughDraft(server, "library/taxonomies", body, "trades.csv", `id,label,alt_labels\n${rows.join("")}`);
}

export const addProject = (server, settings) =>
  throughDraft(server, "projects", { taxonomy: "trades", ...settings }, "ads.jsonl", toLines(POSTINGS));

/** Says yes or no, rightly, to up to `count` questions, and gives how many answers were confirmed. */
export async function answerRightly({ call }, name, reviewer, count) {
  let { question } = (await call("POST", `/api/projects/${name}/next`, { reviewer })).body;
  let confirmed = 0;
  for (; question && confirmed < count; confirmed++) {
    const verdict = question.proposal.id === POSTINGS[question.posting.id].label ? "yes" : "no";
    const answer = { reviewer, question: question.id, verdict };
    const { status, body } = await call("POST", `/api/projects/${name}/answer`, answer);
    expect(status).toBe(200);
    question = body.question;
  }
  return confirmed;
}
