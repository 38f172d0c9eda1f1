import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { MetierError } from "../../errors.ts";
import type { LabelClass, LabelSettings } from "./types.ts";

export const PROJECT_FORMAT = 1;
/** "metr", in SQLite's header. */
const APPLICATION = 0x6d657472;
const PATIENCE_MS = 30_000;

type Value = string | number | null;

export type Database = {
  path: string;
  all: <Row>(sql: string, ...values: Value[]) => Row[];
  run: (sql: string, ...values: Value[]) => void;
  /** All or nothing, one writer at a time, and on disk when it returns. */
  write: <T>(work: () => T) => T;
  close: () => void;
};

/** A class is its place in `classes`. `key` tells projects apart. */
export type Store = Database & {
  key: string;
  settings: LabelSettings;
  classes: LabelClass[];
  places: Map<string, number>;
};

// An item's state, proposal, label, needed and priority follow from its answers and candidates: see settle.ts.
const SCHEMA = `
  PRAGMA application_id = ${APPLICATION};
  PRAGMA user_version = ${PROJECT_FORMAT};
  CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE postings (item INTEGER PRIMARY KEY, proposed TEXT NOT NULL, posting TEXT NOT NULL);
  CREATE TABLE items (
    item INTEGER PRIMARY KEY, wanted INTEGER NOT NULL, candidates TEXT NOT NULL, novelty REAL NOT NULL DEFAULT 1,
    unseen INTEGER, sureness REAL, tier INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL DEFAULT 'open', proposal INTEGER, chance REAL, label INTEGER,
    needed INTEGER NOT NULL DEFAULT 0, priority REAL NOT NULL DEFAULT 0);
  CREATE INDEX queue ON items (priority DESC, item) WHERE needed > 0;
  CREATE INDEX states ON items (state);
  CREATE TABLE answers (
    answer INTEGER PRIMARY KEY, item INTEGER NOT NULL, proposal INTEGER NOT NULL, reviewer TEXT NOT NULL,
    verdict TEXT NOT NULL, label INTEGER, spans TEXT, confidence INTEGER, chance REAL, tier INTEGER NOT NULL,
    round INTEGER NOT NULL, time TEXT NOT NULL, UNIQUE (item, proposal, reviewer));
  CREATE INDEX reviewers ON answers (reviewer);
  CREATE TABLE leases (
    item INTEGER NOT NULL, reviewer TEXT NOT NULL, until INTEGER NOT NULL, in_file INTEGER NOT NULL,
    PRIMARY KEY (item, reviewer));`;

export const badProject = (path: string, fault: string): MetierError =>
  new MetierError("BAD_PROJECT", `${path}: ${fault}`);

function explained(error: unknown, path: string): unknown {
  const code = String((error as { code?: string }).code);
  if (code === "SQLITE_NOTADB") return badProject(path, "this is no labelling project; make one with label create");
  if (code === "SQLITE_BUSY") return badProject(path, "another program keeps it locked; close that and try again");
  if (!/^SQLITE_(CORRUPT|FULL|IOERR|READONLY|CANTOPEN|PERM)/.test(code)) return error;
  return badProject(path, `${(error as Error).message}; check the file, its folder and the disk`);
}

async function connect(path: string) {
  const { default: Sqlite } = await import("libsql").catch((cause) => {
    const message = "Labelling needs the libsql package, which has no build here. Reinstall with optional packages.";
    throw new MetierError("UNSUPPORTED_PLATFORM", message, { cause });
  });
  try {
    // Resolved, since libsql would take a name like a URL for a server.
    return new Sqlite(resolve(path), { timeout: PATIENCE_MS });
  } catch {
    throw badProject(path, "it can't be opened; name a file in a folder that you can write to");
  }
}

/** Keeps SQLite's rollback journal, so that between two answers the project is one file that can be copied. */
async function openDatabase(path: string, schema = ""): Promise<Database> {
  const sqlite = await connect(path);
  const statements = new Map<string, ReturnType<typeof sqlite.prepare<[Value[]]>>>();
  function guarded<T>(work: () => T): T {
    if (!sqlite.open) throw badProject(path, "it was closed; open it again");
    try {
      return work();
    } catch (error) {
      throw explained(error, path);
    }
  }
  function prepared(sql: string) {
    const statement = statements.get(sql) ?? sqlite.prepare<[Value[]]>(sql);
    statements.set(sql, statement);
    return statement;
  }
  guarded(() => sqlite.exec(`PRAGMA synchronous = EXTRA; ${schema}`));
  return {
    path,
    all: <Row>(sql: string, ...values: Value[]) => guarded(() => prepared(sql).all(values) as Row[]),
    run: (sql, ...values) => void guarded(() => prepared(sql).run(values)),
    write: (work) =>
      guarded(() => {
        sqlite.exec("BEGIN IMMEDIATE");
        try {
          const result = work();
          sqlite.exec("COMMIT");
          return result;
        } finally {
          if (sqlite.inTransaction) sqlite.exec("ROLLBACK");
        }
      }),
    close() {
      statements.clear();
      if (sqlite.open) sqlite.close();
    },
  };
}

export const readMeta = <T>(database: Database, key: string): T =>
  JSON.parse(database.all<{ value: string }>("SELECT value FROM meta WHERE key = ?", key)[0].value);

export const writeMeta = (database: Database, key: string, value: unknown): void =>
  database.run("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, JSON.stringify(value));

function storeOf(database: Database): Store {
  const classes = readMeta<LabelClass[]>(database, "classes");
  const places = new Map(classes.map(({ id }, place) => [id, place]));
  return { ...database, key: readMeta(database, "key"), settings: readMeta(database, "settings"), classes, places };
}

export async function createStore(path: string, meta: Record<string, unknown>): Promise<Store> {
  const database = await openDatabase(path, `BEGIN; ${SCHEMA} COMMIT;`);
  database.write(() => {
    for (const [key, value] of Object.entries(meta)) writeMeta(database, key, value);
  });
  return storeOf(database);
}

export async function openStore(path: string): Promise<Store> {
  if (!existsSync(path)) throw new MetierError("FILE_NOT_FOUND", `${path}: no such project; make it with label create`);
  const database = await openDatabase(path);
  try {
    const [{ application_id }] = database.all<{ application_id: number }>("PRAGMA application_id");
    const [{ user_version: format }] = database.all<{ user_version: number }>("PRAGMA user_version");
    if (application_id !== APPLICATION)
      throw badProject(path, "this is no labelling project; make one with label create");
    if (format > PROJECT_FORMAT) {
      throw badProject(path, `its format is ${format}, and this metier reads ${PROJECT_FORMAT}; upgrade metier`);
    }
    return storeOf(database);
  } catch (error) {
    database.close();
    throw error;
  }
}
