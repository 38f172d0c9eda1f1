import { type Command, Option } from "commander";
import type { SpanFileOptions } from "../train/span-files.ts";
import type { TaggerScores, TrainTaggerOptions } from "../train/tagger.ts";
import { inColumns } from "./columns.ts";
import { count, say } from "./terminal.ts";
import { onEpoch, percent, trainingCommand } from "./training.ts";

type Flags = SpanFileOptions & Omit<TrainTaggerOptions, "dev"> & { dev?: string };

const sayScores = (output: string, { exactF1, characterF1 }: TaggerScores): void =>
  say(`Wrote ${output}: exact F1 ${percent(exactF1)}, character F1 ${percent(characterF1)} on dev data`);

async function train(files: string[], { dev, output, method, epochs, seed, ...reading }: Flags): Promise<void> {
  const { readSpanFiles } = await import("../train/span-files.ts");
  const read = (paths: string[]) => readSpanFiles(paths, { ...reading, onNotice: say });
  const examples = await read(files);
  const options = { output, method, epochs, seed, onEpoch, dev: dev ? await read([dev]) : undefined };
  say(`${count(examples.reduce((sum, { spans }) => sum + spans.length, 0))} spans in ${count(examples.length)} texts`);
  if (reading.by === undefined) {
    const { trainTagger } = await import("../train/tagger.ts");
    return sayScores(output, await trainTagger(examples, options));
  }
  const { partCells, trainTaggerByPart } = await import("../train/tagger-parts.ts");
  const table = await trainTaggerByPart(examples, { ...options, onNotice: say });
  sayScores(output, table.joint);
  process.stdout.write(process.stdout.isTTY ? inColumns(partCells(table)) : `${JSON.stringify(table)}\n`);
}

export const trainTaggerCommand = (): Command =>
  trainingCommand("tagger", "spans (ours, doccano's or CoNLL), or postings for --label or --taxonomy")
    .description("learn to mark spans")
    .option("--label <column>", "the column with each text's spans, or with its list of skills")
    .option("--taxonomy <name>", "mark this taxonomy's names, where there are no labels")
    .addOption(new Option("--method <name>", "the network under the CRF (default: cnn)").choices(["cnn", "bilstm"]))
    .option("--by <column>", "also train a model for each value of this column, and score each on each")
    .option("--text <column>", "the column, or dotted path, that holds the text")
    .option("--company <column>", "the column that holds the employer, by which dev data is split off")
    .action(train);
