import { createExtractor, highlight, MetierError } from "metier";

const concepts = [
  { id: "s-1", label: "Kubernetes" },
  { id: "s-2", label: "PostgreSQL", altLabels: ["Postgres"] },
];
// Loads the models: do this once, when the service starts.
const extract = await createExtractor({ taxonomies: [{ name: "board", concepts }] });

const text = "<ul><li>You run <b>K8s</b> clusters</li><li>Postgres is a plus</li></ul>";
const { occupations, skills, mentions } = await extract({ title: "Platform Engineer (m/f/d)", text });

console.log(occupations["isco-08"]);
console.log(skills.filter(({ taxonomy }) => taxonomy === "board"));
console.log(highlight(text, mentions));

try {
  await extract({ title: "", text: "" });
} catch (error) {
  if (!(error instanceof MetierError)) throw error;
  console.log(error.code);
}
