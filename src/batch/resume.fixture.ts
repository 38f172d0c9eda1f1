import { pathToFileURL } from "node:url";
import { packaged } from "../paths.ts";

/**
 * The source of a program that takes files through the built `runFiles` with no model: each row is ranked as its own
 * title. Its arguments are the options as JSON, and the inputs. It prints a line at each chunk, and then its counts.
 */
const ECHO = `
const load = (name) => import(${JSON.stringify(pathToFileURL(packaged("dist/batch")).href)} + "/" + name + ".js");
const [{ runFiles }, { runJob }, { jobSerialiser, resultsOf }, { readPostings }, { rankTable }] =
  await Promise.all(["run", "pool", "job", "postings", "table"].map(load));
const [{ quiet, ...options }, paths] = [JSON.parse(process.argv[1]), process.argv.slice(2)];
const job = { verb: "rank", options: {} };
let computed = 0;
async function* results(read, course) {
  const serialise = await jobSerialiser({ ...job, layout: { format: course.format, table: {} } });
  const recordOf = ({ id, source, error, posting }) =>
    ({ id, source, error, ranking: posting && [{ id: "c" + id, label: posting.title, score: 1 }] });
  async function handle(rows) {
    computed += rows.length;
    if (!quiet) console.log("chunk");
    return resultsOf(rows.map(recordOf), serialise);
  }
  yield* runJob(job, readPostings(paths, read), async () => ({ handle, room: () => 4, close: async () => {} }), course);
}
const run = { table: rankTable(), subject: { job, options: {} }, results };
await runFiles(paths, { ...options, onNotice: console.error }, run).then(
  (progress) => console.log(JSON.stringify({ ...progress, computed, kilobytes: process.resourceUsage().maxRSS })),
  (error) => {
    console.error(error.code, error.message);
    process.exitCode = 1;
  },
);
`;

export const echoArguments = (options: object, ...paths: string[]): string[] => [
  "--input-type=module",
  "--eval",
  ECHO,
  JSON.stringify(options),
  ...paths,
];
