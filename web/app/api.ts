import { useEffect, useState } from "preact/hooks";

type Call = { method?: string; body?: unknown; signal?: AbortSignal };

async function send(path: string, { body, method = body ? "POST" : "GET", signal }: Call): Promise<Response> {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const response = await fetch(`/api/${path}`, {
    method,
    signal,
    headers,
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(new Error("The server doesn't answer. Is metier serve still running?")));
  if (response.ok) return response;
  const answer = await response.json().catch(() => undefined);
  throw new Error(answer?.error?.message ?? `The server answered ${response.status}.`);
}

/** Calls `/api/PATH`, by POST if there is a body. A refusal is thrown with the server's message. */
export const api = async <T>(path: string, call: Call = {}): Promise<T> => (await send(path, call)).json();

/** Sends a file to a route that calls `saveUpload`. */
export const upload = <T>(path: string, file: File, query: Record<string, string> = {}): Promise<T> =>
  api(`${path}?${new URLSearchParams({ ...query, name: file.name })}`, { body: file });

export async function download(path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await send(path, {})).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export type Loaded<T> = { value?: T; error?: string; loading: boolean };

/** Loads anew when `inputs` change, after `delay` ms of quiet. The last value stays meanwhile; a late one is dropped. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[], delay = 0): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({ loading: true });
  useEffect(() => {
    const stop = new AbortController();
    setState((last) => ({ ...last, loading: true }));
    const settle = (next: Partial<Loaded<T>>) =>
      stop.signal.aborted || setState(({ value }) => ({ value, ...next, loading: false }));
    const timer = setTimeout(() => {
      load(stop.signal).then(
        (value) => settle({ value }),
        (error) => settle({ error: error.message }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, inputs);
  return state;
}

/** For what a button starts: `run` it, and show `busy` and `error`. */
export function useAction(): { run: (action: () => Promise<unknown>) => Promise<void>; busy: boolean; error?: string } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  async function run(action: () => Promise<unknown>) {
    setState({ busy: true });
    await action().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error: error.message }),
    );
  }
  return { ...state, run };
}
