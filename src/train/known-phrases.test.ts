import { expect, test } from "vitest";
import { knownNames } from "../skills/tagger-names.ts";
import { nameMarker } from "./distant-labels.ts";
import { learnPhrases } from "./known-phrases.ts";
import { prepare } from "./tagger-batches.ts";

const none = await knownNames([]);
const example = (text, ...names) => prepare({ text, spans: nameMarker(names)(text) }, ["skill"], none);

test("each group has one vote, and a training example never sees its own group's", () => {
  const examples = [
    example("Sales", "sales"),
    example("Sales", "sales"),
    example("sales"),
    example("Welding", "welding"),
    example("sales tax", "sales tax"),
  ];
  const { list, finders } = learnPhrases(examples, ["a", "a", "b", "b", "c"]);
  expect(list).toEqual(["sales\t0\t0.333", "welding\t0\t0.500", "sales tax\t0\t0.500"]);
  const shares = examples.map(({ doc }, i) => finders[i](doc, doc.sentences).map(({ value }) => value.share));
  expect(shares).toEqual([[0], [0], [0.5], [0], [1 / 3, 0]]);
});
