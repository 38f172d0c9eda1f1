import { type Command, Option } from "commander";
import type { TrainSkillsetOptions } from "../train/skillset.ts";
import type { SkillsetFileOptions } from "../train/skillset-examples.ts";
import { count, say } from "./terminal.ts";
import { onEpoch, percent, postingsTrainingCommand } from "./training.ts";

type Flags = SkillsetFileOptions & Omit<TrainSkillsetOptions, "dev"> & { dev?: string };

async function train(files: string[], flags: Flags): Promise<void> {
  const { dev, output, method, bottleneck, occupationSkills, encoder, epochs, seed, ...reading } = flags;
  const [{ readSkillsetFiles }, { trainSkillset }] = await Promise.all([
    import("../train/skillset-examples.ts"),
    import("../train/skillset.ts"),
  ]);
  const examples = await readSkillsetFiles(files, { ...reading, onNotice: say });
  say(`${count(new Set(examples.flatMap(({ skills }) => skills)).size)} skills in ${count(examples.length)} postings`);
  const { recall, ndcg, mrr } = await trainSkillset(examples, {
    dev: dev ? await readSkillsetFiles([dev], { ...reading, occupation: undefined, onNotice: say }) : undefined,
    // A `--no-…` flag that is not given reads as true.
    bottleneck: bottleneck && undefined,
    occupationSkills: occupationSkills && undefined,
    ...{ output, method, encoder, epochs, seed, onEpoch, onNotice: say },
  });
  say(`Wrote ${output}: Recall@100 ${percent(recall)}, nDCG@100 ${percent(ndcg)}, MRR ${percent(mrr)} on dev data`);
}

export const trainSkillsetCommand = (): Command =>
  postingsTrainingCommand("skillset", "postings, each with a list of skills")
    .description("learn to rank skills for a posting, stated or not")
    .option("--label <column>", "the column with each posting's skills (default: skills)")
    .addOption(
      new Option("--method <name>", "bottleneck is Vermeer's model (default: blend)").choices(["blend", "bottleneck"]),
    )
    .option("--no-bottleneck", "in Vermeer's model, leave out the 2,000-unit layer")
    .option("--no-occupation-skills", "in Vermeer's model, add no skills from each posting's occupation")
    .option("--occupation <column>", "in Vermeer's model, the column with the occupation (default: coded to ISCO-08)")
    .option("--encoder <folder>", "in Vermeer's model, a frozen transformer in place of the word vectors")
    .action(train);
