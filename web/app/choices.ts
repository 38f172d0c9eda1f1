import { useEffect, useState } from "preact/hooks";

/** The added taxonomies and trained models in use, by name. Requests take them as they are. */
export type Choices = { taxonomies: string[]; models: string[] };

const KEY = "metier.choices.1";
const listeners = new Set<(choices: Choices) => void>();

function stored(): Choices {
  try {
    const { taxonomies, models } = JSON.parse(localStorage[KEY]);
    return { taxonomies: [...taxonomies], models: [...models] };
  } catch {
    return { taxonomies: [], models: [] };
  }
}

let chosen = stored();

function choose(change: Partial<Choices>): void {
  chosen = { ...chosen, ...change };
  for (const listener of listeners) listener(chosen);
  localStorage[KEY] = JSON.stringify(chosen);
}

/** Shared by all pages, and kept by the browser. */
export function useChoices(): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(chosen);
  useEffect(() => {
    listeners.add(setChoices);
    setChoices(chosen);
    return () => listeners.delete(setChoices);
  }, []);
  return [choices, choose];
}
