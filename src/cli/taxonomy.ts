import { Argument, Command, Option } from "commander";
import type { AddOptions, TaxonomyKind } from "../taxonomy/add.ts";
import type { Progress } from "../taxonomy/download.ts";
import type { TaxonomyInfo } from "../taxonomy/store.ts";

const KINDS: TaxonomyKind[] = ["esco", "isco", "soc", "onet", "kldb", "cgco", "csv"];

const store = () => import("../taxonomy/store.ts");
const print = (line: string) => process.stdout.write(`${line}\n`);
const onNotice = (message: string) => void process.stderr.write(`${message}\n`);
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** A terminal shows each download on one changing line. A log gets a line for each tenth, or for each 5 MB. */
function progressPrinter(): (progress: Progress) => void {
  let last = "";
  return ({ step, subject, done = 0, total }) => {
    const { isTTY } = process.stderr;
    const stage = Math.floor(isTTY ? done / 1e5 : total ? (10 * done) / total : done / 5e6);
    if (last === `${step} ${subject} ${stage}` && done !== total) return;
    const overwrite = isTTY && last.startsWith(`download ${subject} `) && step === "download" ? "\x1b[A\x1b[K" : "";
    last = `${step} ${subject} ${stage}`;
    const amount = `${megabytes(done)}${total ? ` of ${megabytes(total)}` : ""} MB`;
    const lines = {
      download: `Downloading ${subject}: ${amount}`,
      read: `Reading ${subject}`,
      index: `Indexing ${subject}`,
    };
    onNotice(overwrite + lines[step]);
  };
}

function describe({ size, languages, crosswalks, ...info }: TaxonomyInfo): string {
  const fields = {
    ...info,
    size: `${size} concepts`,
    languages: languages.join(", "),
    crosswalks: crosswalks.join(", "),
  };
  return Object.entries(fields)
    .map(([field, value]) => `${field.padEnd(11)} ${value || "-"}`)
    .join("\n");
}

/** JSON Lines in a pipe, a readable view on a terminal. */
function printInfos(infos: TaxonomyInfo[]): void {
  print(process.stdout.isTTY ? infos.map(describe).join("\n\n") : infos.map((info) => JSON.stringify(info)).join("\n"));
}

export function taxonomyCommand(): Command {
  // Subcommands inherit the override, which makes commander throw where it would exit.
  const taxonomy = new Command("taxonomy").description("add, list, show and remove taxonomies").exitOverride();
  taxonomy
    .command("add")
    .description("import a taxonomy from its publisher's files, or from your own list")
    .addArgument(new Argument("<kind>", "whose layout the files have").choices(KINDS))
    .argument("[paths...]", "files, zips, folders and crosswalks; without any, esco and onet are downloaded")
    .option("--name <name>", "the name to store it under")
    .addOption(new Option("--of <what>", "what a csv file lists (default: skills)").choices(["skills", "occupations"]))
    .option("--languages <codes>", "ESCO's languages, such as en,de, or the one language of a csv file", (codes) =>
      codes.split(",").map((code) => code.trim()),
    )
    .action(async (kind: TaxonomyKind, paths: string[], options: AddOptions) => {
      const { addTaxonomy } = await import("../add-taxonomy.ts");
      printInfos(await addTaxonomy(kind, paths, { ...options, onNotice, onProgress: progressPrinter() }));
    });
  taxonomy
    .command("list")
    .description("list the built-in and the added taxonomies")
    .action(async () => printInfos(await (await store()).listTaxonomies({ onNotice })));
  taxonomy
    .command("show <name>")
    .description("show a taxonomy's version, size, licence and the notice that it requires")
    .action(async (name: string) => printInfos([await (await store()).showTaxonomy(name)]));
  taxonomy
    .command("remove <name>")
    .description("delete an added taxonomy")
    .action(async (name: string) => {
      await (await store()).removeTaxonomy(name);
      onNotice(`Removed ${name}`);
    });
  return taxonomy;
}
