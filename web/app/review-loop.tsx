import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../../src/corpus/label/types.ts";
import type { Scheme, Turn } from "../../src/server/review.ts";
import { count, counted } from "../report/format.ts";
import { api } from "./api.ts";
import { Problem } from "./parts.tsx";
import { ClassQuestion } from "./review-class.tsx";
import { KeyButton } from "./review-keys.tsx";
import { SpanQuestion } from "./review-spans.tsx";
import { ProgressBar } from "./review-status.tsx";

export type Reply = (answer: Pick<Answer, "verdict" | "label" | "spans">, summary: string) => void;

const CONFIDENCES = ["Unsure", "Confident", "Certain"];
const POLL_MS = 1500;

function Waiting({ turn: { progress, learning } }: { turn: Turn }) {
  const [title, text] = progress.done
    ? ["This project is done", "Its corpus is under Files and export."]
    : learning
      ? ["Learning from the answers", "New proposals come in a moment."]
      : ["No question for you just now", "The rest need another reviewer, or are with one. This page keeps looking."];
  return (
    <article class="card posting waiting">
      <h2>{title}</h2>
      <p class="soft">{text}</p>
    </article>
  );
}

export function ReviewLoop({ route, scheme, reviewer }: { route: string; scheme: Scheme; reviewer: string }) {
  // `shown` counts the questions put, so that one that comes back starts afresh.
  const [{ turn, shown }, setTurn] = useState<{ turn?: Turn; shown: number }>({ shown: 0 });
  const [confidence, setConfidence] = useState<number>();
  const [note, setNote] = useState<{ text?: string; isSaved?: boolean; error?: string }>({});
  const [polls, setPolls] = useState(0);
  // Keys are dropped until the next question shows: an answer belongs to the posting that was on the screen.
  const awaited = useRef(0);
  const bar = useRef<HTMLDivElement>(null);
  const polling = useRef(new AbortController());

  const show = (next: Turn) => setTurn({ turn: next, shown: shown + 1 });

  async function send(step: "answer" | "undo", body: object, summary: string) {
    if (awaited.current > shown) return;
    awaited.current = shown + 1;
    polling.current.abort();
    setNote({ text: "Saving…" });
    try {
      const next = await api<Turn>(`${route}/${step}`, { body: { reviewer, ...body } });
      if (step === "undo" && !next.question) {
        awaited.current = shown;
        setNote({ text: "You have no answer to take back." });
      } else {
        show(next);
        setConfidence(undefined);
        bar.current?.scrollIntoView({ block: "nearest" });
        setNote({ text: summary, isSaved: true });
      }
    } catch (error) {
      awaited.current = shown;
      setNote({ error: `Not saved. ${(error as Error).message}` });
    }
    setPolls((count) => count + 1);
  }

  const question = turn?.question;
  useEffect(() => {
    if (question || turn?.progress.done) return;
    const stop = new AbortController();
    polling.current = stop;
    async function look() {
      try {
        const next = await api<Turn>(`${route}/next`, { body: { reviewer }, signal: stop.signal });
        setNote((last) => (last.error ? {} : last));
        show(next);
      } catch (error) {
        if (stop.signal.aborted) return;
        setNote({ error: (error as Error).message });
        setPolls((count) => count + 1);
      }
    }
    const timer = setTimeout(look, shown + polls === 0 ? 0 : POLL_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [shown, polls]);

  // Whoever leaves gives their question back to the others.
  useEffect(() => () => void api(`${route}/release`, { body: { reviewer } }).catch(() => {}), []);

  const reply: Reply = (answer, summary) => {
    const rated = answer.verdict === "unsure" ? undefined : confidence;
    const text = `Saved: ${summary}${rated ? ` (${CONFIDENCES[rated - 1].toLowerCase()})` : ""}`;
    send("answer", { ...answer, question: question?.id, confidence: rated }, text);
  };

  const shared = (
    <>
      <KeyButton keys={["?", "c"]} onPress={() => reply({ verdict: "unsure" }, "can't tell")}>
        Can't tell
      </KeyButton>
      <fieldset class="confidence">
        <legend class="soft small">How sure are you? Optional; choose before you answer.</legend>
        {CONFIDENCES.map((word, i) => (
          <KeyButton
            key={word}
            keys={[`${i + 1}`]}
            look="small"
            pressed={confidence === i + 1}
            onPress={() => setConfidence(confidence === i + 1 ? undefined : i + 1)}
          >
            {word}
          </KeyButton>
        ))}
      </fieldset>
    </>
  );

  if (!turn) return note.error ? <Problem message={note.error} /> : <p class="soft">Opening the project…</p>;
  const { progress, learning, problem } = turn;
  const Asked = scheme.settings.task === "spans" ? SpanQuestion : ClassQuestion;
  return (
    <>
      <div class="review-bar" ref={bar}>
        <div>
          <ProgressBar progress={progress} />
          <p class="soft small">
            {count(progress.accepted + progress.auto)} of {count(progress.postings)} labelled ·{" "}
            {counted(progress.answers, "answer")}
            {scheme.settings.task === "classes" && ` · round ${progress.round}`}
            {learning && " · learning from the answers"}
          </p>
        </div>
        <p class={note.isSaved ? "saved" : "soft"} role="status">
          {note.text}
        </p>
        <KeyButton
          keys={scheme.settings.task === "spans" ? ["u"] : ["u", "ctrl+z"]}
          look="small"
          onPress={() => send("undo", {}, "Your last answer is taken back")}
        >
          Undo
        </KeyButton>
      </div>
      <Problem message={note.error ?? (problem && `The round failed, and will be tried again. ${problem}`)} />
      {question ? (
        <Asked key={shown} question={question} classes={scheme.classes} reply={reply}>
          {shared}
        </Asked>
      ) : (
        <Waiting turn={turn} />
      )}
    </>
  );
}
