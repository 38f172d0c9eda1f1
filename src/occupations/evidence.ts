import { type Doc, wordsOf } from "../text/doc.ts";
import { bodyWords, type Evidence, evidenceOf } from "./coder-network.ts";
import { cleanTitle } from "./title.ts";

/** What a coder reads of a posting, in training and in use alike. */
export const postingEvidence = (title: Doc, text: Doc, location?: string): Evidence =>
  evidenceOf(wordsOf(cleanTitle(title, location ?? "")), bodyWords(text), text.language);
