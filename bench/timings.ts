import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { packaged } from "../src/paths.ts";
import type { Language } from "../src/text/languages/index.ts";
import { type Benchmark, metier, type Setup } from "./harness.ts";
import { addEscoSkills } from "./support/esco.ts";
import { type Use, useDuring, useOf } from "./support/processes.ts";
import { withServer } from "./support/server.ts";
import { postingSupply, type ShortPosting, type Supply } from "./support/short-postings.ts";
import { inputsOf } from "./support/timing-inputs.ts";
import { ROWS, type Row, recordsBeside, WAYS, type Way } from "./support/timing-rows.ts";

/** A size is a count of postings, or one long posting such as `1MB` or `100kB-zh`. */
const SIZES = ["1", "1000", "100000", "1MB"];
const LONG = /^(\d+)(kB|MB)(?:-(en|de|nl|zh))?$/;
const [LARGEST, TENTH, FEWEST_TO_LEARN] = ["100000", "10000", 50];

const NOTES = `Each cell is library / command / HTTP, in CPU seconds of all processes, with the models on one thread.
– means that there is no such way, · that it was not run, and † that the figure is for 10,000 postings.
\`--sizes 100000\` runs every way in full. Peak memory is that of all processes together.

- A posting is a real title and about 400 characters, in the four languages in turn. The long one is English, with no
  line break; \`tune\` and \`train\` get ${FEWEST_TO_LEARN} short ones beside it. Labels are what \`extract\` found.
- The library and the command start cold, and the server is running. The library extracts and ranks with one call for
  each posting, and writes nothing. HTTP takes 500 postings a request, and gives \`report\`'s summary without the page.
- Readers: the library streams the postings, the command is \`dedupe\` with every posting set aside, and HTTP is the
  upload with its preview of the first rows.
- Writers: the library and HTTP read and write \`extract\`'s records; the command is that \`dedupe\`, keeping title and text.
- \`taxonomy add\` takes each posting as a concept, with the text as its description.`;

type Cell = (Use & { mark: string }) | "–" | "·";

/** A `+` after a length adds short postings to the long one. */
function postingsOf({ short, long }: Supply, size: string): ShortPosting[] {
  if (/^\d+$/.test(size)) return [...short(Number(size))];
  const [, amount, unit, language = "en"] = LONG.exec(size.replace("+", "")) ?? [];
  if (!unit) throw new Error(`${size} is no size. Give a count, or a length such as 1MB or 100kB-zh.`);
  const posting = long(language as Language, Number(amount) * (unit === "kB" ? 1e3 : 1e6));
  return [{ ...posting, id: "long" }, ...short(size.endsWith("+") ? FEWEST_TO_LEARN : 0)];
}

function timer(setup: Setup): (row: Row, way: Way, size: string) => Promise<Use> {
  const { scratch } = setup;
  const [supply, program] = [postingSupply(setup), join(scratch, "library-calls.mjs")];
  const source = readFileSync(packaged("bench/support/library-calls.ts"), "utf8");
  writeFileSync(program, transformSync(source, { loader: "ts" }).code);
  const inputs = new Map<string, ReturnType<typeof inputsOf>>();
  let runs = 0;

  return async (row, way, size) => {
    const inputOf = inputs.get(size) ?? inputsOf(setup, join(scratch, size), postingsOf(supply, size));
    inputs.set(size, inputOf);
    const [name, { http, extension = ".jsonl" }] = [`run-${++runs}`, row];
    const input = await inputOf((way === "command" && row.commandInput) || row.input);
    const places = { input, name, output: join(scratch, name + extension) };
    if (way === "http" && http) {
      return withServer(setup, "1", async (client) =>
        useDuring(client.pid, await http(client, { input, name, home: scratch })),
      );
    }
    const [call, options = {}] = row.library(places);
    const library = [process.execPath, program, packaged("dist"), call, input, places.output, JSON.stringify(options)];
    const use = await useOf(setup, way === "library" ? library : metier(...row.command(places)));
    // Later rows read these records, which are dear to make.
    if (row.name === "extract" && way === "command") renameSync(places.output, recordsBeside(input));
    rmSync(places.output, { recursive: true, force: true });
    return use;
  };
}

const seconds = ({ cpu }: Use): string => (cpu < 0.005 ? "<0.01" : cpu.toFixed(cpu < 0.095 ? 2 : cpu < 9.95 ? 1 : 0));
const megabytes = ({ all }: Use): string => all.toFixed(0);

const shown = (cells: Cell[], figure: (use: Use) => string): string =>
  cells.length === 0
    ? "too few"
    : cells.map((cell) => (typeof cell === "string" ? cell : figure(cell) + cell.mark)).join(" / ");

const heading = (size: string): string =>
  LONG.test(size) ? size.replace(/[kM]B/, " $&").replace("-", ", ") : Number(size).toLocaleString("en");

const benchmark: Benchmark = async (setup) => {
  const { sizes = SIZES, rows: pattern = /./ } = setup;
  const [rows, time] = [ROWS.filter(({ name }) => pattern.test(name)), timer(setup)];
  if (rows.length === 0) throw new Error(`No row fits. They are: ${ROWS.map(({ name }) => name).join("; ")}`);
  if (rows.some(({ name }) => name.includes("ESCO"))) addEscoSkills(setup);
  const largest = sizes.findLast((size) => !LONG.test(size)) ?? sizes[sizes.length - 1];

  async function cellsOf(row: Row, size: string): Promise<Cell[]> {
    if (row.learns && Number(size) < FEWEST_TO_LEARN) return [];
    const saving = !setup.sizes && size === LARGEST ? row.saving : undefined;
    const [own, mark] = saving === "tenth" ? [TENTH, "†"] : [row.learns && LONG.test(size) ? `${size}+` : size, ""];
    const cells: Cell[] = [];
    for (const way of WAYS) {
      if (way === "http" && !row.http) cells.push("–");
      else if (saving && way !== "command") cells.push("·");
      else cells.push({ ...(await time(row, way, own)), mark });
    }
    return cells;
  }

  const lines = [["", ...sizes.map(heading), `peak MB, ${heading(largest)}`], Array(sizes.length + 2).fill("---")];
  for (const row of rows) {
    const cells: Cell[][] = [];
    for (const size of sizes) cells.push(await cellsOf(row, size));
    lines.push([row.name, ...cells.map((own) => shown(own, seconds)), shown(cells[sizes.indexOf(largest)], megabytes)]);
    console.error(lines[lines.length - 1].join(" | "));
  }
  return `${lines.map((line) => `| ${line.join(" | ")} |\n`).join("")}\n${NOTES}`;
};

export default benchmark;
