import type { Form, Offer } from "../record.ts";
import { type Fields, firstOf, type Line, labelsOf } from "./lines.ts";

type Seniority = Offer["seniority"];

/** A rank outweighs a grade ("Senior Team Lead"); a choice of grades ("Junior/Senior") is no answer. */
function inTitle({ text, cues }: Line): Seniority {
  const levels = new Set(cues.seniority.all(text).map((match) => match.label));
  if (levels.has("executive")) return "executive";
  if (levels.has("lead")) return levels.has("entry") ? null : "lead";
  return levels.size === 1 ? [...levels][0] : null;
}

const inForm = (label: Line): Seniority => label.cues.seniorityLabel.all(label.text)[0]?.label ?? inTitle(label);

/** From the form and the title alone: a text names the ranks of colleagues as often as the job's. */
export const readSeniority = ({ title }: Fields, form: Form): Seniority =>
  firstOf(labelsOf(form.seniority, form.jobType, form.experience), inForm) ?? firstOf(labelsOf(title.text), inTitle);
