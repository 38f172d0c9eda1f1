import { open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Job, JobRow } from "../../batch/job.ts";
import { readPostings } from "../../batch/postings.ts";
import { onThreads, type Progress } from "../../batch/run.ts";
import { withOriginals } from "../../corpus/dedupe-files.ts";
import { occupationKeys, openTaxonomies, skillKeys } from "../../models.ts";
import type { ErrorRecord, Posting, PostingRecord } from "../../record.ts";
import { type Entry, FILES, type Outcome, type Settings } from "./analysis.ts";
import { codesOf } from "./codes.ts";
import { enterInput, type Input } from "./preview.ts";

/** Appends lines, and says where each lies. */
async function openLines(path: string) {
  const file = await open(path, "w");
  let size = 0;
  async function append(lines: string[]): Promise<[number, number][]> {
    await file.writeFile(`${lines.join("\n")}\n`);
    return lines.map((line) => {
      const [start, length] = [size, Buffer.byteLength(line)];
      size += length + 1;
      return [start, length];
    });
  }
  return { append, close: () => file.sync().then(() => file.close()) };
}

function entryOf(record: PostingRecord | ErrorRecord, posting: Posting): Omit<Entry, "place" | "bytes"> {
  const common = { id: record.id, title: posting.title?.slice(0, 200), codes: {}, skills: [] };
  if ("error" in record) return { ...common, error: record.error.message };
  const codes = Object.entries(record.occupations).map(([scheme, found]) => [
    scheme,
    found && { code: found.code, label: found.label, confidence: found.confidence },
  ]);
  return {
    ...common,
    title: record.title?.slice(0, 200) ?? common.title,
    company: record.company?.slice(0, 200),
    location: record.location?.slice(0, 200),
    language: record.language ?? undefined,
    codes: Object.fromEntries(codes),
    skills: [...new Set(record.skills.filter(({ evidence }) => evidence === "stated").map(({ label }) => label))],
    duplicate: record.duplicate_of ?? undefined,
  };
}

/** Takes out the fields that the user wants no column for. `salary` stands for its parts as well. */
function withoutUnwanted(row: JobRow, { columns }: Settings): JobRow {
  if (!("posting" in row)) return row;
  const isWanted = (field: string) => columns[field.replace(/(?<=^salary).+/, "") as keyof typeof columns] !== null;
  const posting = Object.fromEntries(Object.entries(row.posting).filter(([field]) => isWanted(field)));
  return { ...row, id: isWanted("id") ? row.id : String(row.source.row), posting };
}

/** Extracts from an upload as the command does, and writes what the table and the charts read. It runs apart. */
export async function analyseFile(
  input: Input & { job: Job & { verb: "extract" }; threads: number },
  report: (progress: Progress) => void,
): Promise<Outcome> {
  const { folder, name, settings, job, threads } = input;
  const [notices, waiting]: [string[], Posting[]] = [[], []];
  const progress: Progress = { rows: 0, failed: 0, fraction: 0 };
  const read = {
    ...enterInput(input, notices),
    onProgress: (fraction: number) => Object.assign(progress, { fraction }),
  };
  async function* rows(): AsyncGenerator<JobRow> {
    for await (const given of settings.dedupe ? withOriginals([name], read, {}) : readPostings([name], read)) {
      const row = withoutUnwanted(given, settings);
      const { title, text, location }: Posting = "posting" in row ? row.posting : {};
      waiting.push({ title, text, location });
      yield row;
    }
  }

  const files = await Promise.all(
    [FILES.records, FILES.postings, FILES.entries].map((f) => openLines(join(folder, f))),
  );
  const languages = new Set<string>();
  for await (const { lines, failed } of onThreads(job, rows(), threads)) {
    const postings = waiting.splice(0, lines.length);
    const records = await files[0].append(lines);
    const texts = await files[1].append(postings.map((posting) => JSON.stringify(posting)));
    const entries = lines.map(
      (line, i): Entry => ({
        place: progress.rows + i,
        ...entryOf(JSON.parse(line), postings[i]),
        bytes: [records[i], texts[i]],
      }),
    );
    await files[2].append(entries.map((entry) => JSON.stringify(entry)));
    for (const { language } of entries) if (language) languages.add(language);
    progress.rows += lines.length;
    progress.failed += failed;
    report(progress);
  }
  await Promise.all(files.map(({ close }) => close()));

  const taxonomies = await openTaxonomies(job.options.taxonomies ?? []);
  const schemes = occupationKeys(taxonomies, job.options.models);
  await writeFile(join(folder, FILES.codes), JSON.stringify(codesOf(schemes, taxonomies, job.options)));
  return {
    rows: progress.rows,
    failed: progress.failed,
    schemes,
    taxonomies: skillKeys(taxonomies, job.options.models),
    languages: [...languages].sort(),
    // The user has confirmed the columns already.
    notices: notices.filter((notice) => !/: (id = |title = |no title, )/.test(notice)),
  };
}
