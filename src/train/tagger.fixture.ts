import { pick, seeded } from "../learn/random.ts";

export const TOOLS = ["Python", "Excel", "AutoCAD", "Kubernetes", "Photoshop", "Salesforce", "Terraform", "Tableau"];
const PERKS = ["free lunch", "a company car", "paid leave", "a gym pass", "free parking", "a travel card"];
const OPENINGS = ["You have worked with", "We need experience in", "You know", "The team uses"];

/** Invented ads, each with one `tool` and one `perk`. */
export function ads(count, seed = 1) {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, i) => {
    const [tool, perk] = [pick(TOOLS, random), pick(PERKS, random)];
    const text = `${pick(OPENINGS, random)} ${tool}. We offer ${perk} to all staff.`;
    const spanOf = (phrase, label) => ({
      start: text.indexOf(phrase),
      end: text.indexOf(phrase) + phrase.length,
      label,
    });
    return { id: `ad${i}`, text, spans: [spanOf(tool, "tool"), spanOf(perk, "perk")] };
  });
}

export const marked = ({ text, spans }) => spans.map(({ start, end, label }) => `${label}: ${text.slice(start, end)}`);
