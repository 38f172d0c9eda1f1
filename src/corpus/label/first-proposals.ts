import { MetierError } from "../../errors.ts";
import { settingsOfModel } from "../../learn/model-file.ts";
import { embeddedVectors } from "../../learn/vectors.ts";
import { evidenceOf } from "../../occupations/coder-network.ts";
import { postingEvidence } from "../../occupations/evidence.ts";
import { loadScheme } from "../../occupations/scheme.ts";
import type { Posting } from "../../record.ts";
import { loadTagger, TAGGER_FOLDER, type TaggerSettings } from "../../skills/tagger.ts";
import { labelOf } from "../../taxonomy/concept.ts";
import { openTaxonomy } from "../../taxonomy/open.ts";
import { type Doc, wordsOf } from "../../text/doc.ts";
import type { CreateProjectOptions } from "./create.ts";
import type { Candidate } from "./settle.ts";
import type { LabelClass, LabelSpan } from "./types.ts";

/** What is proposed before anyone has answered. */
export type Proposer = {
  classes: LabelClass[];
  propose: (fields: { title: Doc; text: Doc }, given: Posting) => Promise<Candidate[] | LabelSpan[]>;
};

const KEPT_CLASSES = 40;

export async function classProposer({ taxonomy = "isco-08", level, method }: CreateProjectOptions): Promise<Proposer> {
  const opened = await openTaxonomy(typeof taxonomy === "string" ? taxonomy : { of: "occupations", ...taxonomy });
  if (opened.of !== "occupations") {
    const message = `${opened.name} lists skills, and a posting has no one skill. Add your classes with --of occupations.`;
    throw new MetierError("BAD_OPTION", message);
  }
  const { rank } = await loadScheme(opened, { method: method === "xu" ? "wecos" : undefined });
  const offered = new Set((await rank(evidenceOf(wordsOf("job"), []), Infinity, level)).map(({ id }) => id));
  const classes = (await opened.detailed())
    .filter(({ id }) => offered.has(id))
    .map((concept) => {
      const description = concept.descriptions?.en ?? Object.values(concept.descriptions ?? {})[0];
      return { id: concept.id, label: labelOf(concept), ...(description && { description }) };
    });
  const places = new Map(classes.map(({ id }, place) => [id, place]));
  return {
    classes,
    async propose({ title, text }, { location }) {
      const evidence = postingEvidence(title, text, location);
      const ranking = await rank(evidence, KEPT_CLASSES, level);
      return ranking.map(({ id, score }): Candidate => [places.get(id) as number, score]);
    },
  };
}

export async function spanProposer({ model = TAGGER_FOLDER, kinds }: CreateProjectOptions): Promise<Proposer> {
  const { tag } = await loadTagger(model, embeddedVectors().base);
  const labels = new Set(kinds ?? settingsOfModel<TaggerSettings>(model).labels);
  if (labels.size === 0 || [...labels].some((label) => typeof label !== "string" || !label.trim())) {
    throw new MetierError("BAD_OPTION", "kinds names what can be marked. Give one name or more, such as skill.");
  }
  return {
    classes: [...labels].map((id) => ({ id, label: id })),
    async propose({ title, text }) {
      const doc = text.text ? text : title;
      return (await tag(doc))
        .filter(({ label }) => labels.has(label))
        .map(({ from, to, label }) => ({ start: doc.tokens[from].start, end: doc.tokens[to - 1].end, label }))
        .sort((a, b) => a.start - b.start || b.end - a.end);
    },
  };
}
