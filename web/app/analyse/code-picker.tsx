import { useState } from "preact/hooks";
import type { Ranked } from "../../../src/record.ts";
import type { Code } from "../../../src/server/analyse/analysis.ts";
import { Meter } from "../posting/findings.tsx";

const SHOWN = 8;

type Choice = { code: string; label: string; score?: number };

/** A code as it was typed comes first, and then the shortest labels, which are the nearest. */
function matching(codes: Code[], typed: string): Choice[] {
  const terms = typed.split(/\s+/);
  const distance = ({ code, label }: Code) =>
    code.toLowerCase().startsWith(typed) ? code.length - 1000 : label.length;
  return codes
    .filter(({ code, label }) =>
      terms.every((term) => code.toLowerCase().startsWith(term) || label.toLowerCase().includes(term)),
    )
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, SHOWN);
}

/** Offers the likeliest codes until something is typed. */
export function CodePicker({
  codes,
  ranking,
  onPick,
}: {
  codes: Code[];
  ranking: Ranked[];
  onPick: (code: string) => void;
}) {
  const [text, setText] = useState("");
  const [active, setActive] = useState(-1);
  const typed = text.trim().toLowerCase();
  const choices: Choice[] = typed ? matching(codes, typed) : ranking.map(({ id, ...rest }) => ({ code: id, ...rest }));
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (step) setActive((last) => Math.max(0, Math.min(choices.length - 1, last + step)));
    else if (choices[active]) onPick(choices[active].code);
  }
  return (
    <div class="picker">
      <label class="field">
        Correct the code
        <input
          role="combobox"
          aria-expanded={choices.length > 0}
          aria-controls="codes"
          aria-activedescendant={choices[active] && `code-${active}`}
          autocomplete="off"
          placeholder="Type a code or a name, or pick one below"
          value={text}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setActive(currentTarget.value.trim() ? 0 : -1);
          }}
        />
      </label>
      <div id="codes" role="listbox" aria-label="Codes">
        {choices.map(({ code, label, score }, i) => (
          <button
            key={code}
            id={`code-${i}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            onClick={() => onPick(code)}
          >
            <span>
              <b>{code}</b> {label}
            </span>
            {score !== undefined && <Meter value={score} />}
          </button>
        ))}
      </div>
      {typed && choices.length === 0 && <p class="soft">No code or name has that.</p>}
    </div>
  );
}
