import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

type ChoiceProps = { label: string; options: string[]; chosen: number; onChoose: (place: number) => void };

export const Choice = ({ label, options, chosen, onChoose }: ChoiceProps) => (
  <label>
    {label}
    <select onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}>
      {options.map((option, place) => (
        <option key={place} selected={place === chosen}>
          {option}
        </option>
      ))}
    </select>
  </label>
);

/** The first items of a list, and a button that shows more of it. */
export function useFirst<T>(items: T[], first: number, offer = "Show more"): [T[], ComponentChildren] {
  const [shown, setShown] = useState(first);
  const more = items.length > shown && (
    <button type="button" class="more" onClick={() => setShown(shown * 3)}>
      {offer}
    </button>
  );
  return [items.slice(0, shown), more];
}

/** Text from postings and taxonomies. Its direction must not reach the figures beside it. */
export const Label = ({ text, code, lang }: { text: string; code?: string; lang?: string }) => (
  <>
    {code !== undefined && code !== text && <span class="code">{code} </span>}
    <bdi lang={lang}>{text}</bdi>
  </>
);
