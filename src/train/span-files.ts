import { MetierError } from "../errors.ts";
import { displayName, readRows } from "../files/read.ts";
import type { Values } from "../files/row.ts";
import { parseLanguage } from "../text/language.ts";
import type { LabelledSpan } from "./span-scores.ts";
import type { SpanExample } from "./tagger-batches.ts";

function exampleOf({ text, spans, lang, doc }: Values, fail: (fault: string) => never): SpanExample {
  if (typeof text !== "string") fail('it has no "text"');
  if (!Array.isArray(spans)) fail('it has no list of "spans"; give [] where there is none');
  for (const span of spans as Partial<LabelledSpan>[]) {
    const { start = -1, end = -1, label } = span ?? {};
    if (typeof label !== "string" || !label) fail(`the span ${JSON.stringify(span)} has no "label"`);
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || start >= end || end > text.length) {
      fail(
        `the span ${JSON.stringify(span)} is not within the text's ${text.length} characters; mend "start" and "end"`,
      );
    }
  }
  return {
    text,
    spans,
    language: parseLanguage(String(lang ?? "")),
    group: doc === undefined ? undefined : String(doc),
  };
}

/** Reads rows of `{text, spans: [{start, end, label}]}`. A bad row stops the reading: training on the rest would hide it. */
export async function readSpanFiles(paths: string[]): Promise<SpanExample[]> {
  const examples: SpanExample[] = [];
  for (const path of paths) {
    for await (const { row, values, error } of readRows(path)) {
      if (error) throw new MetierError("BAD_TRAINING_DATA", error.message);
      const fail = (fault: string): never => {
        throw new MetierError("BAD_TRAINING_DATA", `${displayName(path)}, row ${row}: ${fault}`);
      };
      examples.push(exampleOf(values, fail));
    }
  }
  return examples;
}
