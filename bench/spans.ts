import { LANGUAGES } from "../src/text/languages/index.ts";
import { ACCURATE, type Benchmark, dataFile, scored } from "./harness.ts";
import { ourTool, spacy } from "./support/tools.ts";

const SETS = [["spans/skillspan", "test"], ...LANGUAGES.map((language) => [`labelled/${language}-spans`, "dev"])];

const benchmark: Benchmark = async (setup) => {
  const peer = spacy(setup);
  return SETS.flatMap(([set, split]) => {
    const gold = dataFile(setup, set, split);
    const cells = (command: string[]): string => {
      const { exact_f1, char_f1 } = scored(setup, "spans", gold, command);
      return `${exact_f1.toFixed(1)}, ${char_f1.toFixed(1)}`;
    };
    const measure = `\`${set}\` ${split}, exact F1 and character F1`;
    return [
      { measure, metier: cells(ourTool().command("extract", gold)), peer: `spaCy ${cells(peer.command(gold))}` },
      { measure: "the same with `--accurate`", metier: cells(ourTool(...ACCURATE).command("extract", gold)) },
    ];
  });
};

export default benchmark;
