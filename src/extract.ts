import { rounded } from "./learn/calibrate.ts";
import { checksumOf } from "./learn/model-file.ts";
import { loadModels, METHOD_OPTIONS, type ModelOptions } from "./models.ts";
import { bodyWords, evidenceOf } from "./occupations/coder-network.ts";
import { cleanTitle } from "./occupations/title.ts";
import { checkList, checkOptions } from "./options.ts";
import { parsePosting } from "./posting.ts";
import type { Extraction, Mention, Posting } from "./record.ts";
import { findCredentials, findEmails, readOffer, readRequirements, requirementsOf } from "./requirements/index.ts";
import { type Finding, findSkills, statedSkills } from "./skills/mentions.ts";
import { type Doc, wordsOf } from "./text/doc.ts";
import { lastAtMost, overlaps } from "./text/offsets.ts";

export type ExtractOptions = ModelOptions & {
  /** Adds `emails`. */
  contacts?: boolean;
};

export type Extractor = (posting: Posting) => Promise<Extraction>;

export const EXTRACT_OPTIONS = [...METHOD_OPTIONS, "taxonomies", "models", "contacts", "implied"] as const;

/** Adds degrees and certifications. A licence is knowledge as well, where the tagger has not said so. */
function withCredentials(doc: Doc, findings: Finding[]): Finding[] {
  const known = findings.filter(({ kind }) => kind === "knowledge");
  const credentials = findCredentials(doc).flatMap((credential): Finding[] => {
    const near = known[lastAtMost(known.length, (i) => known[i].start, credential.end - 1)];
    const unmarked = credential.kind === "certification" && !(near && overlaps(near, credential));
    return [credential.kind, ...(unmarked ? ["knowledge"] : [])].map((kind) => ({ ...credential, kind, links: [] }));
  });
  return [...findings, ...credentials].sort((a, b) => a.start - b.start || b.end - a.end);
}

function mentionsOf(field: Mention["field"], doc: Doc, findings: Finding[]): Mention[] {
  const requirements = requirementsOf(doc, findings);
  return findings.map((finding, i) => {
    const { start, end } = doc.toSource(finding);
    return {
      field,
      start,
      end,
      text: doc.text.slice(finding.start, finding.end),
      kind: finding.kind,
      confidence: rounded(finding.confidence),
      requirement: requirements[i],
      concepts: finding.links.map(({ taxonomy, id, label }) => ({ taxonomy, id, label })),
    };
  });
}

/** Loads the models once. The extractor starts no process, writes no file, and throws a `MetierError` on a bad posting. */
export async function createExtractor(options: ExtractOptions = {}): Promise<Extractor> {
  checkOptions(options, EXTRACT_OPTIONS);
  checkList("taxonomies", options.taxonomies);
  checkList("models", options.models);
  const { contacts = false, labels = "en", language, method } = options;
  const { tag, ownTagger, vocabularies, schemes, classifiers, skillsets, impliers, checksum } =
    await loadModels(options);
  const version = checksumOf(checksum, JSON.stringify([contacts, labels, language, method])).slice(0, 8);

  async function find(doc: Doc, isTitle: boolean): Promise<Finding[]> {
    if (doc.tokens.length === 0) return [];
    const tags = isTitle && method !== "lookup" ? [] : await tag(doc);
    if (ownTagger) return findSkills({ doc, tags, names: "none" }, vocabularies, labels);
    return withCredentials(
      doc,
      await findSkills({ doc, tags, names: isTitle ? "title" : "own" }, vocabularies, labels),
    );
  }

  return async (posting) => {
    const fields = parsePosting(posting, language);
    const { date, company, location } = posting;
    const title = cleanTitle(fields.title, location ?? "");

    const evidence = evidenceOf(wordsOf(title), bodyWords(fields.text), fields.text.language);
    const occupations: Extraction["occupations"] = {};
    for (const { name, code } of schemes) occupations[name] = await code(evidence);
    for (const { name, code } of classifiers) occupations[name] = await code({ ...fields, location });

    const [inTitle, inText] = [await find(fields.title, true), await find(fields.text, false)];
    const skills = statedSkills([...inTitle, ...inText]);
    for (const { imply } of impliers) skills.push(...(await imply(evidence, skills)));
    for (const skillset of skillsets) skills.push(...(await skillset.skills(fields)));
    return {
      version,
      language: fields.text.language,
      title: title || null,
      text_length: fields.text.text.length,
      ...(date && { date }),
      ...(company && { company }),
      ...(location && { location }),
      occupations,
      mentions: [...mentionsOf("title", fields.title, inTitle), ...mentionsOf("text", fields.text, inText)],
      skills,
      requirements: readRequirements(fields, posting),
      offer: readOffer(fields, posting),
      ...(contacts && { emails: findEmails(fields) }),
    };
  };
}
