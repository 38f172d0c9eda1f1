import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { writeIndex } from "../add-taxonomy.ts";
import { extractTable } from "../batch/table.ts";
import { createExtractor } from "../extract.ts";
import { folderOf } from "../files/files.fixture.ts";
import { createRanker, type RankOptions } from "../rank.ts";
import type { Posting } from "../record.ts";
import type { Concept, Taxonomy } from "../taxonomy/concept.ts";
import { INDEX_FOLDER } from "../taxonomy/concept-index.ts";
import { saveTaxonomies } from "../taxonomy/save.ts";
import { loadTaxonomy } from "../taxonomy/store.ts";

const concept = (id: string, label: string, more: Partial<Concept> = {}): Concept => ({
  id,
  names: { en: label.split("|") },
  ...more,
});
const under = (parent: string, more: Partial<Concept> = {}) => ({ parents: [parent], ...more });

const LIST = {
  name: "own",
  of: "occupations",
  concepts: ["Nurse", "Software developer", "Truck driver", "Chef", "Accountant"],
} as const;

const TRADES: Taxonomy = {
  name: "trades",
  of: "occupations",
  levelDigit: [concept("1", "Helper"), concept("2", "Skilled")],
  concepts: [
    concept("1", "Food"),
    concept("111", "Kitchen helper|Dishwasher", under("1")),
    concept("122", "Bread baker|Baker", under("1", { crosswalks: { "isco-08": ["7512"] } })),
    concept("132", "Cake baker|Baker", under("1", { crosswalks: { "isco-08": ["7512"] } })),
    concept("142", "Pie baker|Baker", under("1", { crosswalks: { "isco-08": ["7512"] } })),
    concept("2", "Other"),
    concept("212", "Class A", under("2", { crosswalks: { "isco-08": ["7126"] } })),
    concept("222", "Class B", under("2", { descriptions: { en: "Cuts, washes, dyes and styles hair in a salon." } })),
  ],
};

const NESTED: Taxonomy = {
  name: "nested",
  of: "occupations",
  concepts: [
    concept("health", "Health", { group: true }),
    concept("empty", "Armed forces", { group: true }),
    concept("nurse", "Nurse", under("health")),
    concept("theatre", "Operating theatre nurse", under("nurse")),
  ],
};

const add = (taxonomy: Taxonomy) =>
  saveTaxonomies([{ ...taxonomy, version: null, licence: null, notice: null }], "csv", writeIndex, {});
const idsFor = async (posting: Posting, options: RankOptions) =>
  (await (await createRanker(options))(posting)).map(({ id }) => id);

beforeEach(async () => {
  vi.stubEnv("METIER_HOME", folderOf());
  await add(TRADES);
  await add(NESTED);
});

describe("a flat list in memory", () => {
  it("codes titles and texts in any of the four languages", async () => {
    const extract = await createExtractor({ taxonomies: [LIST] });
    const cases: [Posting, string][] = [
      [{ title: "Senior Java Engineer" }, "software-developer"],
      [{ title: "Bilanzbuchhalter (m/w/d)" }, "accountant"],
      [{ title: "Vrachtwagenchauffeur CE" }, "truck-driver"],
      [{ title: "厨师" }, "chef"],
      [{ text: "Koch" }, "chef"],
      [{ text: "You will give medication, dress wounds and plan the nursing care of patients on our ward." }, "nurse"],
    ];
    for (const [posting, code] of cases) expect((await extract(posting)).occupations.own?.code).toBe(code);
  });

  it("gives null for a job that it lacks and for text that is no posting, even with one concept", async () => {
    const extract = await createExtractor({ taxonomies: [LIST, { ...LIST, name: "one", concepts: ["Chef"] }] });
    const text =
      "We use cookies to improve this website. By clicking accept you agree to our privacy policy and terms.";
    for (const posting of [{ title: "Hairdresser" }, { title: "Rechtsanwalt" }, { text }])
      expect((await extract(posting)).occupations).toMatchObject({ own: null, one: null });
    expect((await extract({ title: "Chef" })).occupations.one?.code).toBe("chef");
  });

  it("ranks a posting alike whatever is ranked beside it", async () => {
    const rank = await createRanker({ taxonomy: LIST });
    const postings = ["Cook", "Care assistant", "Bookkeeper", "Van driver"].map((title) => ({ title }));
    const together = await Promise.all(postings.map(rank));
    for (const [i, posting] of postings.entries()) expect(await rank(posting)).toEqual(together[i]);
  });
});

describe("an added scheme", () => {
  it("stops at the group when its codes are in doubt, and still gives the level digit and the crosswalk", async () => {
    const extraction = await (await createExtractor({ taxonomies: ["trades"] }))({ title: "Baker" });
    expect(extraction.occupations.trades).toMatchObject({
      code: "1",
      best: { crosswalks: { "isco-08": ["7512"] } },
      level: { code: "2", label: "Skilled" },
    });
    const { columns, rows } = extractTable({ schemes: ["trades"] });
    const [cells] = rows({ id: "1", source: { file: "a", row: 1 }, ...extraction });
    expect(Object.fromEntries(columns.map(({ name }, i) => [name, cells[i]]))).toMatchObject({
      trades_level: "2",
      trades_best_crosswalks: "isco-08:7512",
    });
  });

  it("takes a crosswalk or a description as evidence where the name says nothing", async () => {
    expect(await idsFor({ title: "Plumber" }, { taxonomy: "trades", top: 1 })).toEqual(["212"]);
    expect(await idsFor({ title: "Hairdresser" }, { taxonomy: "trades", top: 1 })).toEqual(["222"]);
  });

  it("ranks the narrowest concepts, a level, or all that are not marked as groups", async () => {
    expect(await idsFor({ title: "Dishwasher" }, { taxonomy: "trades" })).toHaveLength(6);
    expect(await idsFor({ title: "Dishwasher" }, { taxonomy: "trades", level: 1 })).toEqual(["1", "2"]);
    expect(await idsFor({ title: "Nurse" }, { taxonomy: "nested" })).toEqual(["nurse", "theatre"]);
  });

  it("reads the stored index, and ranks the same when that is damaged", async () => {
    const ranking = async () => (await createRanker({ taxonomy: "stored" }))({ title: "Pastry baker" });
    const folderAfterAdd = async () => {
      await add({ ...TRADES, name: "stored" });
      return (await loadTaxonomy("stored")).folder;
    };
    // Without the details, no index could be built.
    rmSync(join(await folderAfterAdd(), "details.json"));
    const stored = await ranking();
    const index = join(await folderAfterAdd(), INDEX_FOLDER);
    for (const file of readdirSync(index)) if (file !== "model.json") writeFileSync(join(index, file), "cut");
    expect(await ranking()).toEqual(stored);
  });

  it("is coded by WE-cos on request, as isco-08 is", async () => {
    const posting = { text: "Cutting and dyeing hair in our salon" };
    expect(await idsFor(posting, { taxonomy: "trades", method: "wecos", top: 1 })).toEqual(["222"]);
    const [byWecos, byDefault] = [
      await createRanker({ taxonomy: "isco-08", method: "wecos" }),
      await createRanker({ taxonomy: "isco-08" }),
    ];
    expect((await byWecos({ title: "Dentist" }))[0].id).toBe("2261");
    expect(await byWecos({ title: "Dentist" })).not.toEqual(await byDefault({ title: "Dentist" }));
  });
});
