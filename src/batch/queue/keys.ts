import { deserialize, serialize } from "node:v8";
import type { ChainableCommander, Redis } from "ioredis";
import type { JobRow, Results } from "../job.ts";

// A run is a BullMQ queue of tickets, and four keys beside it. Rows and results stay out of BullMQ's own keys: those
// can't be given an expiry in the step that makes them, and its event stream keeps every return value.

export const PREFIX = "metier";
const RUNS = `${PREFIX}:runs`;

/** A run's keys expire unless its coordinator renews them. */
const LEASE_MS = 30_000;

const keysOf = (run: string) => {
  const key = (name: string): string => `${PREFIX}:${run}:${name}`;
  return {
    offer: key("offer"),
    chunks: key("chunks"),
    answers: key("answers"),
    workers: key("workers"),
    all: key("*"),
  };
};

/** A BullMQ job's data. */
export type Ticket = { chunk: string };

export type Outcome = { results: Results } | { failure: string };
export type Answer = Ticket & Outcome;

/** What a worker tells a run about itself, again and again. `wrongCall` says that no worker could do the job. */
export type Report = { name: string; threads: number; refusal?: string; wrongCall?: boolean };

async function exec(transaction: ChainableCommander): Promise<unknown[]> {
  const replies = await transaction.exec().catch((error) => {
    throw error.previousErrors?.[0] ?? error;
  });
  return (replies ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  });
}

/** A name goes into a pattern of keys, so one that no coordinator made is passed over. */
export const listRuns = async (redis: Redis): Promise<string[]> =>
  (await redis.smembers(RUNS)).filter((run) => /^[\da-f-]+$/.test(run));

export const readOffer = (redis: Redis, run: string): Promise<string | null> => redis.get(keysOf(run).offer);

/** Also announces the run again to a server that has forgotten it. */
export async function renewRun(redis: Redis, run: string, offer: string): Promise<void> {
  const keys = keysOf(run);
  const renewal = redis.multi();
  for (const key of [keys.offer, keys.chunks, keys.answers]) renewal.pexpire(key, LEASE_MS);
  const [isThere] = await exec(renewal.sadd(RUNS, run));
  if (!isThere) await exec(redis.multi().set(keys.offer, offer, "PX", LEASE_MS).sadd(RUNS, run));
}

/** Rows travel as they do to a local process: JSON would turn a kept NaN or Infinity into null. */
export async function putChunk(redis: Redis, run: string, chunk: string, rows: JobRow[]): Promise<void> {
  const { chunks } = keysOf(run);
  await exec(redis.multi().hset(chunks, chunk, serialize(rows)).pexpire(chunks, LEASE_MS));
}

export async function readChunk(redis: Redis, run: string, chunk: string): Promise<JobRow[] | null> {
  const bytes = await redis.hgetBuffer(keysOf(run).chunks, chunk);
  return bytes && deserialize(bytes);
}

const ANSWER = `if redis.call("HDEL", KEYS[1], ARGV[1]) == 0 then return end
redis.call("RPUSH", KEYS[2], ARGV[2])
redis.call("PEXPIRE", KEYS[2], ${LEASE_MS})`;

/** Trades a chunk's rows for its answer. A second answer, or one to a run that has ended, leaves nothing behind. */
export async function putAnswer(redis: Redis, run: string, answer: Answer): Promise<void> {
  const { chunks, answers } = keysOf(run);
  await redis.eval(ANSWER, 2, chunks, answers, answer.chunk, JSON.stringify(answer));
}

/** Blocks the connection for up to a second. */
export async function nextAnswer(redis: Redis, run: string): Promise<Answer | undefined> {
  const popped = await redis.blpop(keysOf(run).answers, 1);
  return popped ? JSON.parse(popped[1]) : undefined;
}

/** Takes all that workers have left since the last time. */
export async function takeMail(redis: Redis, run: string): Promise<{ answers: Answer[]; reports: [string, Report][] }> {
  const { answers, workers } = keysOf(run);
  const [list, hash] = await exec(redis.multi().lrange(answers, 0, -1).hgetall(workers).del(answers, workers));
  return {
    answers: (list as string[]).map((answer) => JSON.parse(answer)),
    reports: Object.entries(hash as Record<string, string>).map(([worker, report]) => [worker, JSON.parse(report)]),
  };
}

const REPORT = `if redis.call("EXISTS", KEYS[1]) == 0 then return 0 end
redis.call("HSET", KEYS[2], ARGV[1], ARGV[2])
return redis.call("PEXPIRE", KEYS[2], ${LEASE_MS})`;

/** Says whether the run is still on. */
export async function putReport(redis: Redis, run: string, worker: string, report: Report): Promise<boolean> {
  const { offer, workers } = keysOf(run);
  return (await redis.eval(REPORT, 2, offer, workers, worker, JSON.stringify(report))) === 1;
}

const SWEEP = `if redis.call("EXISTS", KEYS[1]) == 1 then return end
redis.call("SREM", KEYS[2], ARGV[1])
for i = 3, #KEYS do redis.call("DEL", KEYS[i]) end`;

/** Removes what is left of a run, unless it has been announced again meanwhile. */
export async function sweepRun(redis: Redis, run: string): Promise<void> {
  const { offer, all } = keysOf(run);
  for await (const keys of redis.scanStream({ match: all, count: 1000 }))
    if (keys.length > 0) await redis.eval(SWEEP, 2 + keys.length, offer, RUNS, ...keys, run);
  await redis.eval(SWEEP, 2, offer, RUNS, run);
}

/** The text goes first, in one step: a sweep takes a while on a server with many keys. */
export async function endRun(redis: Redis, run: string): Promise<void> {
  const { offer, chunks, answers } = keysOf(run);
  await redis.del(offer, chunks, answers);
  await sweepRun(redis, run);
}
