import type { ComponentChildren } from "preact";
import type { LabelClass, LabelPosting, Question } from "../../src/corpus/label/types.ts";
import type { Reply } from "./review-loop.tsx";

/** `children` are the controls that both kinds of question have. */
export type QuestionProps = { question: Question; classes: LabelClass[]; reply: Reply; children: ComponentChildren };

export const Posting = ({ posting, children }: { posting: LabelPosting; children: ComponentChildren }) => (
  <article class="card posting" lang={posting.lang}>
    <p class="caption">{[`Posting ${posting.id}`, posting.company].filter(Boolean).join(" · ")}</p>
    {posting.title && <h2>{posting.title}</h2>}
    {children}
  </article>
);

export const ClassName = ({ of: { id, label } }: { of: LabelClass }) => (
  <>
    {id !== label && id.length <= 16 && <span class="class-id">{id} </span>}
    {label}
  </>
);
