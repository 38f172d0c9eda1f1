import { Command, Option } from "commander";
import type { ExportOptions, LabelFileOptions, LabelProject } from "../corpus/label.ts";
import { decimal, readingCommand, repeatable, whole } from "./batch.ts";
import { progressLine, statusLines } from "./label-status.ts";
import { count, printable, progressPrinter, say } from "./terminal.ts";

const library = () => import("../corpus/label.ts");

/** A command that works on a project, which is open while it runs. */
function projectCommand<Flags>(
  name: string,
  description: string,
  work: (project: LabelProject, flags: Flags, file: string) => unknown,
): Command {
  return new Command(name)
    .description(description)
    .argument("<project>", "the file that label create made")
    .action(async (...given) => {
      const command: Command = given.at(-1);
      const project = await (await library()).openLabelProject(command.args[0]);
      try {
        await work(project, command.opts() as Flags, command.args[1]);
      } finally {
        project.close();
      }
    });
}

const reviewer = (): Option => new Option("--reviewer <name>", "who answers").makeOptionMandatory();

type CreateFlags = LabelFileOptions & { output: string; spans?: boolean; kind?: string[] };

async function create(files: string[], { output, spans, kind, ...flags }: CreateFlags): Promise<void> {
  // Stopping by the signal lets the half-made file be removed.
  const [stop, printProgress] = [new AbortController(), progressPrinter()];
  process.once("SIGINT", () => stop.abort());
  try {
    const project = await (await library()).createLabelProjectFromFiles(output, files, {
      ...flags,
      task: spans ? "spans" : "classes",
      kinds: kind,
      onNotice: say,
      onProgress: (rows) => printProgress({ rows, failed: 0, fraction: 0 }),
      signal: stop.signal,
    });
    const offered = spans ? "kinds of span" : "classes";
    say(`${output}: ${count(project.progress().postings)} postings, ${count(project.classes.length)} ${offered}`);
    project.close();
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    process.exitCode = 130;
  }
}

const createCommand = (): Command =>
  readingCommand("create")
    .description("make a project from postings, with a first proposal for each")
    .requiredOption("-o, --output <project>", "the new project's file")
    .option("--taxonomy <name>", "where the classes come from (default: isco-08)")
    .option("--level <depth>", "take the groups this deep as the classes", whole)
    .addOption(
      new Option("--method <name>", "xu is the paper's plain loop (default: active)").choices(["active", "xu"]),
    )
    .option("--proposals <count>", "give a posting up after this many rejected classes (default: 5)", whole)
    .option("--spans", "correct a tagger's spans instead of giving classes")
    .option("--model <folder>", "spans: your own tagger, to propose them")
    .option("--kind <name>", "spans: what can be marked; repeatable (default: the tagger's labels)", repeatable)
    .option("--overlap <share>", "the share that several reviewers see (default: 0, or 1 with --reviewers)", decimal)
    .option("--reviewers <count>", "how many see it (default: 2)", whole)
    .option("--stop <share>", "stop when less than this is unlabelled (default: 0.05; for spans, 0)", decimal)
    .action(create);

async function nextRoundIfDue(project: LabelProject): Promise<void> {
  if (project.progress().roundDue) await project.nextRound();
}

type Handout = { reviewer: string; output?: string; count?: number };

export const labelCommand = (): Command =>
  [
    createCommand(),
    projectCommand<{ reviewer: string }>("review", "answer questions in the terminal", async (project, flags) =>
      (await import("./label-review.ts")).review(project, flags.reviewer),
    ).addOption(reviewer()),
    projectCommand<{ json?: boolean }>("status", "show progress and agreement", (project, { json }) => {
      const status = project.status();
      console.log(json ? JSON.stringify(status) : statusLines(status, project.settings).map(printable).join("\n"));
    }).option("--json", "print JSON"),
    projectCommand("round", "learn from the answers and propose again", async (project) =>
      say(progressLine(await project.nextRound())),
    ),
    projectCommand<{ precision: number; dryRun?: boolean }>(
      "accept",
      "accept the surest proposals unseen",
      async (project, flags) => {
        await nextRoundIfDue(project);
        const { postings, precision } = project.autoAccept(flags);
        const verb = flags.dryRun ? "would be accepted" : "accepted";
        say(
          precision === null
            ? "no proposal is sure enough"
            : `${count(postings)} ${verb} unseen, an estimated ${(100 * precision).toFixed(1)}% of them right`,
        );
      },
    )
      .requiredOption("--precision <share>", "how many of them should be right, such as 0.95", decimal)
      .option("--dry-run", "only count them"),
    projectCommand("reopen", "ask about what was accepted unseen after all", (project) =>
      say(`${count(project.reopen())} reopened`),
    ),
    projectCommand<Handout>(
      "out",
      "write questions to a workbook, or for spans to doccano's JSONL",
      async (project, flags) => {
        await nextRoundIfDue(project);
        say(
          `${count(await project.handOut(flags.reviewer, flags.output, flags.count))} questions for ${flags.reviewer}`,
        );
      },
    )
      .addOption(reviewer())
      .requiredOption("-o, --output <file>", "an .xlsx or .csv file; for spans, .jsonl")
      .option("--count <questions>", "how many (default: 200)", whole),
    projectCommand<{ reviewer?: string }>("in", "read such a file back", async (project, flags, file) => {
      const { answers, blank } = await project.takeBack(file, flags.reviewer);
      say(`${count(answers)} answers read, ${count(blank)} rows blank; ${progressLine(project.progress())}`);
    })
      .argument("<file>", "the file with its answers")
      .option("--reviewer <name>", "who answered, if not the one it was written for"),
    projectCommand<{ reviewer: string }>("release", "free the questions that a reviewer holds", (project, flags) =>
      project.release(flags.reviewer, { files: true }),
    ).addOption(reviewer()),
    projectCommand<ExportOptions & { output?: string }>(
      "export",
      "write the corpus, for train",
      async (project, { output, ...flags }) => say(`${count(await project.export(output, flags))} postings`),
    )
      .option(
        "-o, --output <file>",
        "a .jsonl file; for classes also .csv, .xlsx or .parquet (default: standard output)",
      )
      .option("--reviewed-only", "leave out what was accepted unseen")
      .option("--min-confidence <1-3>", "leave out what reviewers were less sure of", whole),
  ].reduce(
    (label, command) => label.addCommand(command),
    new Command("label").description("build a labelled corpus from yes/no answers"),
  );
