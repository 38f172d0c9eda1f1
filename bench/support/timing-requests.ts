import { copyFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type AnalysisView, FILES } from "../../src/server/analyse/analysis.ts";
import type { DraftState } from "../../src/server/library-drafts.ts";
import { jsonLines } from "../harness.ts";
import type { Client } from "./server.ts";
import type { ShortPosting } from "./short-postings.ts";

/** Does what is not to be timed, and gives what is. `home` is the server's, and `name` is used nowhere else. */
export type Requests = (
  client: Client,
  given: { input: string; home: string; name: string },
) => Promise<() => Promise<unknown>>;

const A_REQUEST = 500;

/** A first request has loaded the models. */
export const inBatches =
  (route: string, options: object): Requests =>
  async ({ call }, { input }) => {
    async function send(postings: object[]): Promise<void> {
      const { records } = await call<{ records: { error?: Error }[] }>(route, JSON.stringify({ postings, ...options }));
      for (const { error } of records) if (error) throw new Error(error.message);
    }
    await send([{ title: "Nurse", text: "You can plan care." }]);
    const postings = jsonLines<ShortPosting>(input);
    return async () => {
      for (let from = 0; from < postings.length; from += A_REQUEST) await send(postings.slice(from, from + A_REQUEST));
    };
  };

export const upload: Requests =
  async ({ call }, { input }) =>
  () =>
    call(`analyses?name=${basename(input)}`, readFileSync(input));

/** Asks for a result of an analysis. The records are put in its folder, so that they need not be extracted again. */
export const resultOf =
  (route: string): Requests =>
  async ({ call, ask }, { input, home }) => {
    const { id } = await call<AnalysisView>("analyses?name=one.csv", "title\nNurse\n");
    for (let view = await call<AnalysisView>(`analyses/${id}/run`, "{}"); !view.outcome; await sleep(200)) {
      view = await call(`analyses/${id}`);
      if (view.error) throw new Error(view.error);
    }
    copyFileSync(input, join(home, "analyses", id, FILES.records));
    return async () => finished((await ask(`analyses/${id}/${route}`)).resume());
  };

/** Uploads a file, and waits for what the route makes of it. */
export const fromDraft =
  (route: string, options: object = {}): Requests =>
  async ({ call }, { input, name }) =>
  async () => {
    const { id } = await call<{ id: string }>("drafts", "{}");
    await call(`drafts/${id}/files?name=${basename(input)}`, readFileSync(input));
    await call(route, JSON.stringify({ draft: id, name, ...options }));
    for (let state: DraftState = {}; !state.result; ) {
      state = await call(`drafts/${id}`);
      if (state.error) throw new Error(state.error.message);
    }
  };
