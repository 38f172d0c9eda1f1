import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LabelSpan } from "../../src/corpus/label/types.ts";
import { counted } from "../report/format.ts";
import { KeyButton, useKeys } from "./review-keys.tsx";
import { piecesOf, tidied, withSpan } from "./review-marks.ts";
import { Posting, type QuestionProps } from "./review-posting.tsx";

const HUES = 6;

/** How many characters of `container` lie before a place; one outside it counts as its edge. */
function offsetIn(container: Element, node: Node, offset: number): number {
  const range = document.createRange();
  range.selectNodeContents(container);
  if (range.comparePoint(node, offset) <= 0) range.setEnd(node, offset);
  return range.toString().length;
}

export function SpanQuestion({ question, classes, reply, children }: QuestionProps) {
  const { text } = question.posting;
  const [versions, setVersions] = useState([question.spans]);
  const [spans] = versions;
  const setSpans = (next: LabelSpan[]) => setVersions([next, ...versions]);
  const [kind, setKind] = useState(0);
  const [phrase, setPhrase] = useState("");
  const container = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element>();
  const hueOf = (label: string) => classes.findIndex(({ id }) => id === label) % HUES;
  const pieces = piecesOf(text, spans);
  const remove = (span?: LabelSpan) => span && setSpans(spans.filter((other) => other !== span));
  const label = classes[kind].id;
  useKeys({
    k: () => setKind((kind + 1) % classes.length),
    "ctrl+z": () => versions.length > 1 && setVersions(versions.slice(1)),
  });

  // On the document, since a drag often ends beside the text.
  useLayoutEffect(() => {
    const within = container.current as HTMLDivElement;
    function press({ target, button }: MouseEvent) {
      pressed.current = button === 0 && within.contains(target as Node) ? (target as Element) : undefined;
    }
    function lift({ altKey }: MouseEvent) {
      const selection = getSelection();
      if (!pressed.current || !selection) return;
      if (selection.isCollapsed) return remove(pieces[[...within.children].indexOf(pressed.current)]?.spans[0]);
      const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
      const [start, end] = [offsetIn(within, startContainer, startOffset), offsetIn(within, endContainer, endOffset)];
      const place = tidied(text, start, end, altKey);
      selection.removeAllRanges();
      if (place) setSpans(withSpan(spans, { ...place, label }));
    }
    const stop = new AbortController();
    document.addEventListener("mousedown", press, stop);
    document.addEventListener("mouseup", lift, stop);
    return () => stop.abort();
  });

  function markTyped(event: Event) {
    event.preventDefault();
    const pattern = new RegExp(phrase.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
    const places = [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
      start: index,
      end: index + found.length,
    }));
    const whole = places.filter(({ start, end }) => {
      const word = tidied(text, start, end);
      return word?.start === start && word.end === end;
    });
    if (whole.length === 0) return;
    setSpans(whole.reduce((all, place) => withSpan(all, { ...place, label }), spans));
    setPhrase("");
    (document.activeElement as HTMLElement).blur();
  }

  return (
    <div class="question">
      <Posting posting={question.posting}>
        <div class="posting-text marking" ref={container}>
          {pieces.map(({ start, text, spans: [inner, outer] }) =>
            inner ? (
              <mark
                key={start}
                class={`hue-${hueOf(inner.label)} under-${hueOf((outer ?? inner).label)}`}
                title={`${inner.label}: click to remove`}
              >
                {text}
              </mark>
            ) : (
              <span key={start}>{text}</span>
            ),
          )}
        </div>
      </Posting>
      <section class="card stack verdicts" aria-label="Your answer">
        <div>
          <p class="caption">Are these its spans?</p>
          <p class="soft small">
            Select words to mark them, and click a mark to remove it. Hold <kbd>Alt</kbd> for part of a word.{" "}
            <kbd>K</kbd> changes the kind, and <kbd>Ctrl Z</kbd> takes back a change.
          </p>
        </div>
        <div class="row">
          {classes.map(({ id }, i) => (
            <button
              key={id}
              type="button"
              class={`span-kind hue-${hueOf(id)}`}
              aria-pressed={i === kind}
              onClick={() => setKind(i)}
            >
              {id}
            </button>
          ))}
        </div>
        <div class="answers">
          <KeyButton
            keys={["y"]}
            look="primary"
            onPress={() => reply({ verdict: "spans", spans }, counted(spans.length, "span"))}
          >
            Save {counted(spans.length, "span")}
          </KeyButton>
          {children}
        </div>
        <form onSubmit={markTyped}>
          <label class="field">
            Or type words of the text to mark as {label}
            <input value={phrase} onInput={({ currentTarget }) => setPhrase(currentTarget.value)} />
          </label>
        </form>
        <div class="row">
          {spans.map((span) => (
            <button
              key={`${span.start} ${span.label}`}
              type="button"
              class={`span-chip hue-${hueOf(span.label)}`}
              aria-label={`Remove ${span.label}: ${text.slice(span.start, span.end)}`}
              onClick={() => remove(span)}
            >
              {text.slice(span.start, span.end)} ×
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
