import { type Mark, Marked } from "../posting/marked.tsx";

/** Marks that were found in `before` follow an edit, so that they stay on their words until the next answer. */
function shifted(marks: Mark[], before: string, now: string): Mark[] {
  const most = Math.min(before.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === now[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const growth = now.length - before.length;
  return marks.flatMap((mark) => {
    if (mark.end <= head) return mark;
    return mark.start >= before.length - tail ? { ...mark, start: mark.start + growth, end: mark.end + growth } : [];
  });
}

type Props = {
  label: string;
  name: string;
  placeholder: string;
  value: string;
  found: { text: string; marks: Mark[] };
  onInput: (value: string) => void;
};

/** A plain text area over a marked copy of its text, which also gives it its height. */
export const Editor = ({ label, name, placeholder, value, found, onInput }: Props) => (
  <div class="field">
    <label for={name}>{label}</label>
    <div class={`editor ${name}`}>
      <div aria-hidden="true">
        <Marked text={`${value}\n`} marks={shifted(found.marks, found.text, value)} />
      </div>
      <textarea
        id={name}
        rows={1}
        value={value}
        placeholder={placeholder}
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </div>
  </div>
);
