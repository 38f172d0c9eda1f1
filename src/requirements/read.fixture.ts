import type { Posting } from "../record.ts";
import { parseFields } from "../text/doc.ts";
import { type Fields, readOffer, readRequirements } from "./index.ts";

export function fieldsOf({ title = "", text = "" }: Posting): Fields {
  const [titleDoc, textDoc] = parseFields([title, text]);
  return { title: titleDoc, text: textDoc };
}

/** Everything that is read from a posting, or from a bare text. */
export function read(given: Posting | string) {
  const posting = typeof given === "string" ? { text: given } : given;
  const fields = fieldsOf(posting);
  return { ...readRequirements(fields, posting), ...readOffer(fields, posting) };
}
