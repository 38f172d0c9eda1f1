import { useState } from "preact/hooks";

/** Asks once more, in place, before what can't be undone. */
export function RemoveButton({ name, onRemove }: { name: string; onRemove: () => void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      class={isAsking ? "button small danger" : "button small"}
      aria-label={isAsking ? `Really remove ${name}?` : `Remove ${name}`}
      onClick={() => (isAsking ? onRemove() : setAsking(true))}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? "Really remove?" : "Remove"}
    </button>
  );
}

/** A name that the server accepts, from that of a file or a folder. */
export const nameFrom = (file: string): string =>
  file
    .replace(/(\.[a-z]{2,7})?(\.gz)?$/i, "")
    .replace(/[^\p{L}\p{N}_-]+/gu, "-")
    .slice(0, 64)
    .replace(/^[_-]+|-+$/g, "");

type TextProps = { label: string; value: string; placeholder?: string; onValue: (value: string) => void };

export const TextField = ({ label, onValue, tidy, ...shown }: TextProps & { tidy?: (typed: string) => string }) => (
  <label class="field">
    {label}
    <input
      {...shown}
      onInput={({ currentTarget, isComposing }) => {
        if (tidy && !isComposing) currentTarget.value = tidy(currentTarget.value);
        onValue(currentTarget.value);
      }}
    />
  </label>
);

const asName = (typed: string): string =>
  typed
    .replace(/[^\p{L}\p{N}_.-]/gu, "-")
    .replace(/^[_.-]+/, "")
    .slice(0, 64);

export const NameField = (props: TextProps) => <TextField {...props} tidy={asName} />;

type SelectProps = { label: string; value: string; options: string[][]; onValue: (value: string) => void };

export const SelectField = ({ label, value, options, onValue }: SelectProps) => (
  <label class="field">
    {label}
    <select value={value} onChange={({ currentTarget }) => onValue(currentTarget.value)}>
      {options.map(([option, text = option]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  </label>
);
