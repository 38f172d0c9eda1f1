import { useRef, useState } from "preact/hooks";
import type { DraftState, Step } from "../../src/server/library-drafts.ts";
import { api, upload, useAction } from "./api.ts";
import { Problem } from "./parts.tsx";
import { inFormTerms } from "./wording.ts";

export type Upload = { file: File; part?: string };

/** Uploads files, starts the work at `route` on them, and follows it to its end. */
export function useDraft() {
  const { run, busy, error } = useAction();
  const [step, setStep] = useState<Step>({ text: "" });
  const stop = useRef(new AbortController());

  async function work<Result>(uploads: Upload[], route: string, body: object): Promise<Result | undefined> {
    stop.current = new AbortController();
    const { signal } = stop.current;
    setStep({ text: "Starting" });
    const { id } = await api<{ id: string }>("drafts", { method: "POST" });
    try {
      for (const [i, { file, part = "" }] of uploads.entries()) {
        setStep({ text: `Uploading ${file.name}`, share: i > 0 ? i / uploads.length : undefined });
        await upload(`drafts/${id}/files`, file, { part });
        signal.throwIfAborted();
      }
      await api(route, { body: { ...body, draft: id }, signal });
      for (;;) {
        const state = await api<DraftState<Result>>(`drafts/${id}`, { signal });
        if (state.error) throw new Error(state.error.message);
        if (state.result) return state.result;
        setStep(state.step ?? { text: "Reading" });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await api(`drafts/${id}`, { method: "DELETE" }).catch(() => {});
    }
  }

  const start = <Result,>(uploads: Upload[], route: string, body: object, onDone: (result: Result) => void) =>
    run(async () => {
      const result = await work<Result>(uploads, route, body);
      if (result) onDone(result);
    });

  const status = busy ? (
    <div class="working" role="status">
      {step.share === undefined ? <progress /> : <progress value={step.share} />}
      <span>{step.text}…</span>
      <button type="button" class="button small" onClick={() => stop.current.abort()}>
        Cancel
      </button>
    </div>
  ) : (
    <Problem message={inFormTerms(error)} />
  );
  return { start, busy, status };
}
