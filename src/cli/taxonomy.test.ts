import { afterEach, expect, test, vi } from "vitest";
import { fileOf, folderOf } from "../taxonomy/importers/publishers.fixture.ts";
import { taxonomyCommand } from "./taxonomy.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test("the verbs print JSON Lines in a pipe, and throw where they fail", async () => {
  vi.stubEnv("METIER_HOME", folderOf());
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const run = async (...words: string[]) => {
    write.mockClear();
    await taxonomyCommand().parseAsync(words, { from: "user" });
    return write.mock.calls.flatMap(([text]) => String(text).trim().split("\n")).map((line) => JSON.parse(line));
  };

  await run(
    "add",
    "csv",
    fileOf("a.csv", "Koch\nWirt\n"),
    "--name",
    "jobs",
    "--of",
    "occupations",
    "--languages",
    "de",
  );
  expect(await run("show", "jobs")).toMatchObject([{ name: "jobs", of: "occupations", size: 2, languages: ["de"] }]);
  expect(await run("list")).toHaveLength(3);
  await run("remove", "jobs");
  await expect(run("show", "jobs")).rejects.toMatchObject({ code: "UNKNOWN_TAXONOMY" });
  await expect(run("add", "rome")).rejects.toMatchObject({ code: "commander.invalidArgument" });
});
