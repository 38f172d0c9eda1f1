#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { tuneEngine } from "../batch/engine.ts";
import { exitStatus, MetierError } from "../errors.ts";
import { packageVersion } from "../paths.ts";
import { dedupeCommand } from "./dedupe.ts";
import { discoverCommand } from "./discover.ts";
import { evaluateCommand } from "./evaluate.ts";
import { extractCommand } from "./extract.ts";
import { labelCommand } from "./label.ts";
import { rankCommand } from "./rank.ts";
import { reportCommand } from "./report.ts";
import { serveCommand } from "./serve.ts";
import { taxonomyCommand } from "./taxonomy.ts";
import { say, withoutPasswords } from "./terminal.ts";
import { trainCommand } from "./train.ts";
import { tuneCommand } from "./tune.ts";
import { workerCommand } from "./worker.ts";

/** Makes commander throw where it would exit. */
function throwing(command: Command): Command {
  command.commands.forEach(throwing);
  return command.exitOverride().configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) });
}

const program = new Command("metier")
  .description("Skills, occupation codes and requirements from job postings in English, German, Dutch and Chinese")
  .version(packageVersion());
for (const command of [
  extractCommand(),
  rankCommand(),
  dedupeCommand(),
  labelCommand(),
  discoverCommand(),
  reportCommand(),
  serveCommand(),
  workerCommand(),
  taxonomyCommand(),
  trainCommand(),
  evaluateCommand(),
  tuneCommand(),
])
  program.addCommand(command);

tuneEngine();
try {
  await throwing(program).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof MetierError) {
    if (error.code !== "OUTPUT_CLOSED") say(`metier: ${error.message}`);
    process.exitCode = exitStatus(error.code);
  } else throw error;
}
