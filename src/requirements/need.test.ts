import { describe, expect, test } from "vitest";
import { parseText } from "../text/doc.ts";
import { requirementsOf } from "./index.ts";

const MARKS = { "!": "required", "?": "preferred", "~": null } as const;
const MARKED = /\[([!?~])([^\]]+)\]/g;

/** Skills are written as [!required], [?preferred] or [~neither]. */
function check(marked: string): void {
  const doc = parseText(marked.replace(MARKED, "$2"));
  const skills = [...marked.matchAll(MARKED)];
  let end = 0;
  const spans = skills.map(([, , name]) => {
    const start = doc.text.indexOf(name, end);
    end = start + name.length;
    return { start, end };
  });
  expect(requirementsOf(doc, spans)).toEqual(skills.map(([, mark]) => MARKS[mark as keyof typeof MARKS]));
}

describe("required or preferred", () => {
  test.each([
    "Must have:\n- [!Rust]\nNice to have:\n- [?Kafka]",
    "Requirements\n- [!Java], ideally [?Quarkus]\n- [!Maven]",
    "You must know [!Terraform] and [?Helm] is a plus.",
    "Experience with [?Docker], [?Helm] and [?Istio] would be an advantage.",
    "[!Payroll] experience is essential and [?Sage] is desirable.",
    "Requirements:\n- [!AutoCAD] ([?Revit] preferred)\n- [!Excel] and [?Access] (a plus)",
    "You have experience in [!sales], preferably in [?retail], and strong [!negotiation] skills.",
    "[?Figma] is not required but would be a plus.",
    "Requirements:\n- [!Git]\nIt would be great if you also had:\n- [?Bazel]\n- [?Nix]",
    "Nice to have:\n- [?Scala]\n- [!English] is mandatory",
    "Requirements:\nSolid grasp of [!costing] and budgets Retail experience with [?Navision] is preferred",
    "Nice to have - [?Elixir]",
    "You know [!Perl] and, ideally, [?Raku]. Some [?Lua] helps but isn't essential.",
    "Your tasks\n- Run the [~month-end close]",
    "Wünschenswert sind Kenntnisse in [?ABAP] und [?Fiori].",
    "Erforderlich sind [!Linux] und [!Bash], wünschenswert ist [?Puppet].",
    "Ihr Profil\n- Sehr gute Kenntnisse in [!DATEV], [?Lexware] von Vorteil",
    "[!Schweißen] setzen wir voraus. Idealerweise hast du Erfahrung mit [?Drehen], [?Fräsen] und [?Bohren].",
    "Du beherrschst [!InDesign], gerne auch [?Illustrator].",
    "Je hebt ervaring met [!Exact], bij voorkeur ook met [?AFAS].",
    "Het is een pré als je [?Kotlin] kent. Ervaring met [!Java] is een must.",
    "Ken je ook [?Grafana], dan is dat mooi meegenomen.",
    "精通[!Golang]，有[?Kafka]、[?Flink]使用经验者优先。",
    "任职要求：1、熟练使用[!CAD]；2、最好会[?UG]。",
    "须掌握[!会计准则]，了解[?用友]更佳。",
  ])("%s", check);
});

describe("a negated skill is neither", () => {
  test.each([
    "No [~Python] experience is required, but you must know [!Excel].",
    "You don't need to know [~Salesforce].",
    "Requirements:\n- [~Coding] is not necessary\n- [!Typing]",
    "Neither [~welding] nor [~rigging] is needed for this job.",
    "Requirements:\n- Not only [!SQL] but also [!dbt]",
    "Kenntnisse in [~SAP] sind nicht erforderlich.",
    "Du brauchst keine Erfahrung mit [~Photoshop].",
    "Dein Profil\n- [!Docker] ist für dich kein Fremdwort",
    "[~Programmieren] musst du nicht können.",
    "Ervaring met [~Magento] is niet nodig.",
    "Je kent [?Canva] (geen vereiste, wel een pré).",
    "Je hoeft geen [~boekhouden] te kunnen.",
    "Kennis van [?Jira] is geen vereiste, maar wel een pré.",
    "无需[~编程]基础，熟悉[!Excel]即可。",
    "任职要求：不要求[~销售]经验。",
  ])("%s", check);
});
