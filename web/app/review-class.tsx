import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LabelClass } from "../../src/corpus/label/types.ts";
import { KeyButton } from "./review-keys.tsx";
import { ClassName, Posting, type QuestionProps } from "./review-posting.tsx";

const MOST_FOUND = 50;

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

type PickerProps = { classes: LabelClass[]; likely: LabelClass[]; onClose: (picked?: LabelClass) => void };

function Picker({ classes, likely, onClose }: PickerProps) {
  const [{ query, at }, setSearch] = useState({ query: "", at: 0 });
  const dialog = useRef<HTMLDialogElement>(null);
  const names = useMemo(() => classes.map(({ id, label }) => plain(` ${id} ${label}`)), [classes]);
  const words = plain(query).split(/\s+/).filter(Boolean);
  const holding = (space: string) => classes.filter((_, i) => words.every((word) => names[i].includes(space + word)));
  // Those whose words start so come first.
  const found = [
    ...new Set(words.length > 0 || likely.length === 0 ? [...holding(" "), ...holding("")] : likely),
  ].slice(0, MOST_FOUND);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => dialog.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" }), [at, query]);

  function steer(event: KeyboardEvent) {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!move && event.key !== "Enter")) return;
    event.preventDefault();
    if (found.length === 0) return;
    if (move) setSearch({ query, at: (at + move + found.length) % found.length });
    else onClose(found[at]);
  }
  return (
    <dialog class="class-picker" ref={dialog} aria-label="Pick another class" onClose={() => onClose()}>
      <label class="field">
        Search the classes by name or code
        <input
          value={query}
          onInput={({ currentTarget }) => setSearch({ query: currentTarget.value, at: 0 })}
          onKeyDown={steer}
        />
      </label>
      <ul>
        {found.map((own, i) => (
          <li key={own.id}>
            <button type="button" class={i === at ? "choice current" : "choice"} onClick={() => onClose(own)}>
              <ClassName of={own} />
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="soft">No class has these words.</p>}
      <p class="soft small" aria-live="polite">
        <span class="unseen">{found[at]?.label}</span>
        <kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>Enter</kbd> picks · <kbd>Esc</kbd>{" "}
        <button type="button" class="plain" onClick={() => onClose()}>
          closes
        </button>
      </p>
    </dialog>
  );
}

export function ClassQuestion({ question, classes, reply, children }: QuestionProps) {
  const [isPicking, setPicking] = useState(false);
  const { posting, proposal, alternatives, rejected } = question;
  const pick = ({ id, label }: LabelClass) => reply({ verdict: "other", label: id }, label);
  if (!proposal) return null;
  return (
    <div class="question">
      <Posting posting={posting}>
        <div class="posting-text">{posting.text}</div>
      </Posting>
      <section class="card stack verdicts" aria-label="Your answer">
        <div aria-live="polite">
          <p class="caption">Is this its class?</p>
          <h2 class="proposal">
            <ClassName of={proposal} />
          </h2>
          {proposal.description && <p class="soft small definition">{proposal.description}</p>}
        </div>
        <div class="answers">
          <KeyButton keys={["y"]} look="primary" onPress={() => reply({ verdict: "yes" }, proposal.label)}>
            Yes
          </KeyButton>
          <KeyButton keys={["n"]} onPress={() => reply({ verdict: "no" }, `not ${proposal.label}`)}>
            No
          </KeyButton>
          <KeyButton keys={["p", "/"]} onPress={() => setPicking(true)}>
            Pick another
          </KeyButton>
          {children}
        </div>
        {alternatives.length > 0 && (
          <div>
            <h3 class="caption">Or pick a runner-up</h3>
            {alternatives.map((own) => (
              <button key={own.id} type="button" class="choice" onClick={() => pick(own)}>
                <ClassName of={own} />
              </button>
            ))}
          </div>
        )}
        {rejected.length > 0 && (
          <p class="soft small">Rejected so far: {rejected.map((own) => own.label).join("; ")}</p>
        )}
      </section>
      {isPicking && (
        <Picker
          classes={classes}
          likely={alternatives}
          onClose={(picked) => {
            setPicking(false);
            if (picked) pick(picked);
          }}
        />
      )}
    </div>
  );
}
