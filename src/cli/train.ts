import { Command } from "commander";
import { trainClassifierCommand } from "./train-classifier.ts";
import { trainSkillsetCommand } from "./train-skillset.ts";
import { trainTaggerCommand } from "./train-tagger.ts";

export function trainCommand(): Command {
  const train = new Command("train").description("train a model on your own data");
  train.addCommand(trainTaggerCommand());
  train.addCommand(trainSkillsetCommand());
  train.addCommand(trainClassifierCommand());
  return train;
}
