import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Summary } from "../src/corpus/report.ts";
import { pick, seeded } from "../src/learn/random.ts";
import { builtInTaxonomy } from "../src/taxonomy/built-in.ts";
import { type Benchmark, type Figure, measured, metier, type Setup, writeLines } from "./harness.ts";

const WATCHED = { React: "rising", Docker: "rising", Kubernetes: "rising", jQuery: "falling" };
const BLOCK = 50_000;
const SIZES = [250_000, 1_000_000, 5_000_000];

/** Where the skills that are known to have moved stand among the risers or the fallers. */
function trendFigures(setup: Setup): Figure[] {
  const [records, output, log] = ["records.jsonl", "summary.json", "log"].map((name) => join(setup.scratch, name));
  measured(setup, metier("extract", join(setup.data, "postings", "en-dated.jsonl.gz"), "--dedupe", "-o", records), log);
  const { cpu } = measured(setup, metier("report", records, "-o", output), log);
  const { market }: Summary = JSON.parse(readFileSync(output, "utf8"));
  const places = Object.entries(WATCHED).map(([label, direction]): Figure => {
    const movers = market?.time?.trends.filter((trend) => trend.direction === direction) ?? [];
    if (direction === "falling") movers.reverse();
    const place = movers.findIndex(({ skill }) => market?.skills[skill].label === label) + 1;
    return {
      measure: `en-dated: place of ${label} among the ${direction} skills`,
      metier: place ? String(place) : "none",
    };
  });
  return [...places, { measure: "en-dated: CPU seconds for the report", metier: cpu }];
}

/** Invented records: 20 stated skills each out of as many as ESCO has, every ISCO code, ten years, 400 regions. */
function inventedRecords(count: number): object[] {
  const random = seeded(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const codes = builtInTaxonomy("isco-08").concepts.map(({ id }) => id);
  return Array.from({ length: count }, (_, row) => ({
    id: String(row),
    source: { file: `board-${below(8)}.csv`, row },
    duplicate_of: null,
    version: "1",
    language: pick(["en", "de", "nl", "zh"], random),
    text_length: 2000,
    date: `${2015 + below(10)}-${String(1 + below(12)).padStart(2, "0")}-01`,
    occupations: { "isco-08": { code: pick(codes, random), confidence: 0.8 } },
    mentions: [],
    skills: Array.from({ length: 20 }, () => ({
      taxonomy: "metier",
      id: `s${Math.floor(14_000 ** (random() ** 0.5))}`,
      evidence: "stated",
    })),
    requirements: { years: below(8), education: below(9) },
    offer: { salary: { min: 2000 + below(9000), currency: pick(["EUR", "GBP", "CNY"], random), period: "month" } },
    kept: { region: `region ${below(400)}` },
  }));
}

/** One block of records is piped in again and again, so that no file of gigabytes is needed. */
function sizeFigures(setup: Setup): Figure[] {
  const block = writeLines(join(setup.scratch, "block.jsonl"), inventedRecords(BLOCK));
  const [output, log] = ["report.html", "log"].map((name) => join(setup.scratch, name));
  return SIZES.flatMap((size) => {
    const pipe = `block=$1; shift; for _ in $(seq ${size / BLOCK}); do cat "$block"; done | "$@"`;
    const { megabytes, cpu } = measured(
      setup,
      ["sh", "-c", pipe, "sh", block, ...metier("report", "-", "-o", output)],
      log,
    );
    const records = `${size.toLocaleString("en")} invented records without mentions`;
    return [
      { measure: `${records}: peak memory, MB`, metier: megabytes },
      { measure: `${records}: report, MB`, metier: statSync(output).size / 2 ** 20 },
      { measure: `${records}: CPU seconds`, metier: cpu },
    ];
  });
}

const benchmark: Benchmark = async (setup) => [...trendFigures(setup), ...sizeFigures(setup)];

export default benchmark;
