import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { packaged } from "../src/paths.ts";
import type { Language } from "../src/text/languages/index.ts";
import { type Benchmark, metier, type Setup } from "./harness.ts";
import { addEscoSkills } from "./support/esco.ts";
import { type Use, useDuring, useOf } from "./support/processes.ts";
import { withServer } from "./support/server.ts";
import { postingSupply, type ShortPosting, type Supply } from "./support/short-postings.ts";
import { inputsOf } from "./support/timing-inputs.ts";
import { ROWS, type Row, WAYS, type Way } from "./support/timing-rows.ts";

/** A size is a count of postings, or one long posting such as `1MB` or `100kB-zh`. */
const SIZES = ["1", "1000", "100000", "1MB"];
const LONG = /^(\d+)(kB|MB)(?:-(en|de|nl|zh))?$/;
const [LARGEST, CAP, FEWEST_TO_LEARN] = ["100000", "10000", 50];

const NOTES = `Each cell is library / command / HTTP, in CPU seconds of all processes, on one thread.`;

type Cell = (Use & { isCapped: boolean }) | undefined;

function postingsOf({ short, long }: Supply, size: string): ShortPosting[] {
  if (/^\d+$/.test(size)) return [...short(Number(size))];
  const [, amount, unit, language = "en"] = LONG.exec(size.replace("+", "")) ?? [];
  if (!unit) throw new Error(`${size} is no size. Give a count, or a length such as 1MB or 100kB-zh.`);
  const posting = long(language as Language, Number(amount) * (unit === "kB" ? 1e3 : 1e6));
  return [{ ...posting, id: "long" }, ...short(size.endsWith("+") ? FEWEST_TO_LEARN : 0)];
}

function timer(setup: Setup): (row: Row, way: Way, size: string) => Promise<Use | undefined> {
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
    if (way === "http" && !http) return undefined;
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
    if (row.name === "extract" && way === "command") renameSync(places.output, join(dirname(input), "records.jsonl"));
    rmSync(places.output, { recursive: true, force: true });
    return use;
  };
}

const seconds = ({ cpu }: Use): string => cpu.toFixed(cpu < 0.095 ? 2 : cpu < 9.95 ? 1 : 0);
const megabytes = ({ all }: Use): string => all.toFixed(0);

const shown = (cells: Cell[], figure: (use: Use) => string): string =>
  cells.length === 0
    ? "too few"
    : cells.map((cell) => (cell ? figure(cell) + (cell.isCapped ? "†" : "") : "–")).join(" / ");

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
    const cells: Cell[] = [];
    for (const way of WAYS) {
      const isCapped = !setup.sizes && size === LARGEST && !!row.capped?.includes(way);
      const use = await time(row, way, isCapped ? CAP : row.learns && LONG.test(size) ? `${size}+` : size);
      cells.push(use && { ...use, isCapped });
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
