import { MetierError } from "../errors.ts";
import type { Concept, ImportedTaxonomy } from "./concept.ts";
import { ESCO_NOTICE, ISCO_GROUP_URI } from "./importers/esco.ts";
import { including } from "./importers/names.ts";
import { onetNotice } from "./importers/onet.ts";
import { SOC_NOTICE } from "./importers/soc.ts";
import type { Source } from "./importers/sources.ts";
import { type Paths, readTables } from "./importers/table.ts";

/** Pairs of codes in two schemes, the closer matches first. */
export type Crosswalk = { schemes: [string, string]; pairs: string[][]; path: string; notices: string[] };

const LAYOUTS = {
  iscoSoc: { columns: { isco: /^ISCO-08 Code$/, soc: /^2010 SOC Code$/ }, optional: { part: /^part$/i } },
  socVersions: { columns: { old: /^2010 SOC Code$/, soc: /^2018 SOC Code$/ } },
  kldbIsco: { columns: { kldb: /^KldB 2010\s+\(5/, isco: /^ISCO-08\s+\(4/, rank: /^Schwerpunkt/ } },
  onetEsco: { columns: { onet: /^O\*NET Id$/, uri: /^ESCO or ISCO URI$/, match: /^Type of Match$/ } },
  escoOnet: { columns: { esco: /^ESCO\/ISCO Code$/, onet: /^O\*NET-SOC 2019 Code$/ } },
};
const MATCHES = ["exactMatch", "exactISCO", "closeMatch", "narrowMatch", "broadMatch"];
const KLDB_NOTICE =
  "Commercial use of the KldB-ISCO key needs the permission of Statistik der Bundesagentur für Arbeit.";

/** For each official taxonomy: the scheme of its ids, then the steps from a scheme that it has to one that it can gain. */
const ROUTES: Record<string, [own: string, ...steps: string[]]> = {
  isco: ["isco-08", "isco-08 soc-2010", "soc-2010 soc", "isco-08 kldb", "isco-08 onet"],
  soc: ["soc", "soc soc-2010", "soc-2010 isco-08"],
  kldb: ["kldb", "kldb isco-08"],
  onet: ["onet", "onet esco-occupations", "onet esco-code", "onet isco-08", "soc soc-2010", "soc-2010 isco-08"],
  esco: ["esco-occupations", "esco-occupations onet", "esco-code onet"],
};

/** The official crosswalks among the files, and the files that are something else. */
export async function readCrosswalks(paths: Paths): Promise<{ crosswalks: Crosswalk[]; others: Source[] }> {
  const { iscoSoc, socVersions, kldbIsco, onetEsco, escoOnet, unused } = await readTables(paths, LAYOUTS);
  const crosswalks: Crosswalk[] = [];
  function add<R extends { source: Source }>(
    schemes: [string, string],
    rows: R[],
    pair: (row: R) => string[],
    notices: string[],
  ) {
    // Notices below the data have no pair of codes.
    const pairs = rows.map(pair).filter((codes) => codes.every((code) => /^\S*\d\S*$/.test(code)));
    if (pairs.length > 0) crosswalks.push({ schemes, pairs, path: rows[0].source.path, notices });
  }
  iscoSoc.sort((a, b) => a.part.length - b.part.length);
  add(["isco-08", "soc-2010"], iscoSoc, ({ isco, soc }) => [isco, soc], [SOC_NOTICE]);
  add(["soc-2010", "soc"], socVersions, ({ old, soc }) => [old, soc], [SOC_NOTICE]);

  const keyed = kldbIsco.filter(({ isco }) => isco).sort((a, b) => Number(b.rank === "1") - Number(a.rank === "1"));
  add(["kldb", "isco-08"], keyed, ({ kldb, isco }) => [kldb.padStart(5, "0"), isco.padStart(4, "0")], [KLDB_NOTICE]);

  const both = [ESCO_NOTICE, onetNotice()];
  onetEsco.sort((a, b) => MATCHES.indexOf(a.match) - MATCHES.indexOf(b.match));
  add(["onet", "esco-occupations"], onetEsco, ({ onet, uri }) => [onet, uri], both);
  const groups = onetEsco.filter(({ uri }) => uri.startsWith(ISCO_GROUP_URI));
  add(["onet", "isco-08"], groups, ({ onet, uri }) => [onet, uri.slice(ISCO_GROUP_URI.length)], both);
  add(["onet", "esco-code"], escoOnet, ({ onet, esco }) => [onet, esco], both);
  add(["onet", "isco-08"], escoOnet, ({ onet, esco }) => [onet, esco.split(".")[0]], both);
  return { crosswalks, others: unused };
}

function translator({ schemes, pairs }: Crosswalk, from: string): (codes: string[]) => string[] {
  const side = schemes.indexOf(from);
  const targets = new Map<string, string[]>();
  for (const pair of pairs) targets.set(pair[side], [...(targets.get(pair[side]) ?? []), pair[1 - side]]);
  return (codes) => {
    const votes = new Map<string, number>();
    for (const target of codes.flatMap((code) => targets.get(code) ?? []))
      votes.set(target, (votes.get(target) ?? 0) + 1);
    return [...votes].sort((a, b) => b[1] - a[1]).map(([target]) => target);
  };
}

/** Fills the concepts' `crosswalks`, after the codes that they have. A file that translates nothing is an error. */
export function applyCrosswalks(taxonomy: ImportedTaxonomy, kind: string, crosswalks: Crosswalk[]): void {
  const [own, ...steps] = ROUTES[kind] ?? [""];
  const codesOf = ({ id, code, crosswalks }: Concept, scheme: string) =>
    scheme === own ? [id] : (crosswalks?.[scheme] ?? (scheme === "esco-code" && code ? [code] : []));
  const used = new Set<Crosswalk>();
  for (const [from, to] of steps.map((step) => step.split(" "))) {
    for (const crosswalk of crosswalks.filter(({ schemes }) => schemes.includes(from) && schemes.includes(to))) {
      const translate = translator(crosswalk, from);
      for (const concept of taxonomy.concepts) {
        const codes = translate(codesOf(concept, from));
        if (codes.length === 0) continue;
        concept.crosswalks = { ...concept.crosswalks, [to]: including(concept.crosswalks?.[to], ...codes) };
        used.add(crosswalk);
      }
    }
  }
  const idle = crosswalks.find(({ path }) => ![...used].some((crosswalk) => crosswalk.path === path));
  if (idle) {
    const chained = idle.schemes.includes("soc-2010") && steps.some((step) => step.includes("soc-2010"));
    const remedy = chained ? "give both ISCO_SOC_Crosswalk.xls and soc_2010_to_2018_crosswalk.xlsx" : "leave it out";
    const problem = `this crosswalk of ${idle.schemes.join(" and ")} has no code of ${taxonomy.name}`;
    throw new MetierError("BAD_TAXONOMY", `${idle.path}: ${problem}; ${remedy}`);
  }
  for (const notice of [...used].flatMap(({ notices }) => notices)) {
    // The start is enough: a notice may name a version further on.
    if (!taxonomy.notice?.includes(notice.slice(0, 35))) taxonomy.notice = `${taxonomy.notice ?? ""} ${notice}`.trim();
  }
}
