import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Acts on single keys, except while something is typed. A key that is held down counts once. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function act(event: KeyboardEvent) {
      const isTyping = (event.target as Element).closest("input, select, textarea, dialog");
      const hasCommand = event.ctrlKey || event.metaKey;
      const action = actions[`${hasCommand ? "ctrl+" : ""}${event.key?.toLowerCase()}`];
      if (!action || isTyping || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}

type Props = { keys: string[]; onPress: () => void; look?: string; pressed?: boolean; children: ComponentChildren };

/** A button that its keys press too. It shows the first. */
export function KeyButton({ keys, onPress, look = "", pressed, children }: Props) {
  useKeys(Object.fromEntries(keys.map((key) => [key, onPress])));
  return (
    <button
      type="button"
      class={`button keyed ${look}`}
      aria-keyshortcuts={keys[0]}
      aria-pressed={pressed}
      onClick={onPress}
    >
      {children}
      <kbd>{keys[0].toUpperCase()}</kbd>
    </button>
  );
}
