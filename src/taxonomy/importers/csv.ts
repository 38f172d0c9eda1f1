import { basename } from "node:path";
import { MetierError } from "../../errors.ts";
import { isRereadable, listInputs } from "../../files/inputs.ts";
import { type RowOptions, readRows, type Values } from "../../files/read.ts";
import { isBlank } from "../../files/row.ts";
import type { ImportedTaxonomy, Taxonomy } from "../concept.ts";
import { checkOf, conceptsFrom } from "./in-memory.ts";
import type { ImportOptions } from "./table.ts";

/** Each field's column names, the best first, as `plain` spells them. Without a header, columns come in this order. */
const FIELDS = {
  id: ["id", "concepturi", "uri", "code", "skillid", "kennung", "编号", "代码"],
  label: ["label", "preferredlabel", "preflabel", "term", "name", "skill", "skillname", "title", "occupation"].concat([
    "labels",
    "terms",
    "skills",
    "occupations",
    "bezeichnung",
    "beruf",
    "naam",
    "vaardigheid",
    "beroep",
    "名称",
    "技能",
  ]),
  alt_labels: ["altlabels", "altlabel", "alternativelabels", "synonyms", "aliases", "synonyme", "synoniemen", "别名"],
  description: ["description", "definition", "beschreibung", "beschrijving", "omschrijving", "描述"],
  parent: ["parent", "parentid", "parents", "broader"],
};
/** In a single column, a known name further down than this is a concept, not a header below a title. */
const MAX_HEADER_ROW = 3;

const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const isHeader = (name: string) => Object.values(FIELDS).some((names) => names.includes(plain(name)));
const looksLikeId = (cell: unknown) => /^(\S*\d\S*|[^\s\p{Lu}]+)$/u.test(String(cell).trim());

type List = { rows: Values[]; columns: string[]; notices: string[]; broken?: MetierError };

async function readAll(path: string, options: RowOptions): Promise<List> {
  const notices: string[] = [];
  const rows: Values[] = [];
  let broken: MetierError | undefined;
  for await (const { values, error } of readRows(path, { ...options, onNotice: (text) => notices.push(text) })) {
    if (error) broken ??= new MetierError(error.code, error.message);
    else rows.push(values);
  }
  // A hint for Excel, which has no header to stand above in a bare list.
  if (/^sep=.?$/.test(String(rows[0]?.column_1))) rows.shift();
  const columns = Object.keys(rows[0] ?? {});
  // `readRows` gives a web page or a plain text as one row. Here, a text is one label a line.
  const document = rows.length === 1 && !options.format ? columns.join() : undefined;
  if (document === "text") return readAll(path, { ...options, format: "csv" });
  if (document === "title,text")
    throw new MetierError("BAD_TAXONOMY", `${path}: this is a page, not a list; give a table`);
  return { rows, columns, notices, broken };
}

/** A file's rows, and the column of each field that it has. */
async function readList(path: string) {
  const headed = await readAll(path, { isHeader });
  const named = Object.entries(FIELDS).flatMap(([field, names]) => {
    const [column] = names.flatMap((name) => headed.columns.filter((column) => plain(column) === name));
    return column ? [[field, column]] : [];
  });
  const hasLabel = named.some(([field]) => field === "label");
  if (hasLabel && headed.columns.length > 1) return { ...headed, fields: named };

  const bare = await readAll(path, { header: false });
  if (hasLabel && bare.rows.length - headed.rows.length <= MAX_HEADER_ROW) return { ...headed, fields: named };
  const onlyHeader = bare.rows.length === 1 && Object.values(bare.rows[0]).some((cell) => isHeader(String(cell)));
  if (bare.rows.length === 0 || onlyHeader) {
    throw bare.broken ?? new MetierError("BAD_TAXONOMY", `${path}: it lists no concepts; give one label a row`);
  }
  const columns = bare.columns.filter((column) => bare.rows.some((row) => !isBlank(row[column])));
  if (columns.length === 1) {
    bare.notices.push(
      `${path}: no header, so every row is a label, from "${String(bare.rows[0][columns[0]]).slice(0, 60)}"`,
    );
    return { ...bare, fields: [["label", columns[0]]] };
  }

  const order = Object.keys(FIELDS).slice(0, bare.columns.length);
  if (
    named.length === 0 &&
    order.length === bare.columns.length &&
    bare.rows.every((row) => looksLikeId(row.column_1))
  ) {
    bare.notices.push(`${path}: no header, so the columns are taken as ${order.join(", ")}`);
    return { ...bare, fields: order.map((field, index) => [field, bare.columns[index]]) };
  }
  throw new MetierError(
    "BAD_TAXONOMY",
    `${path}: found no "label" column; start the file with the header id,label, or with label alone for a bare list`,
  );
}

const nameAfter = (path: string) =>
  basename(path)
    .replace(/(\.\w+)?(\.gz)?$/i, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .slice(0, 64)
    .replace(/^[-_]+|-$/g, "") || "csv";

/** A user's own list, from one file or several. */
export async function importCsv(
  paths: string[],
  { of, languages = [], onNotice }: ImportOptions & { of?: Taxonomy["of"] } = {},
): Promise<ImportedTaxonomy[]> {
  if (languages.length > 1) throw new MetierError("BAD_OPTION", "a csv taxonomy has one language; name one, or none");
  const inputs: Values[] = [];
  const places: string[] = [];
  for (const path of await listInputs(paths, onNotice)) {
    if (!(await isRereadable(path)))
      throw new MetierError("BAD_OPTION", `${path}: this is a pipe; save the list as a file`);
    const { rows, fields, notices, broken } = await readList(path);
    if (broken) throw broken;
    for (const notice of notices) onNotice?.(notice);
    for (const [index, row] of rows.entries()) {
      inputs.push(Object.fromEntries(fields.map(([field, column]) => [field, row[column]])));
      places.push(`${path}, row ${index + 1}`);
    }
  }
  const concepts = conceptsFrom(inputs, (index) => places[index], languages[0]);
  return [{ name: nameAfter(paths[0]), of: checkOf(of), version: null, licence: null, notice: null, concepts }];
}
