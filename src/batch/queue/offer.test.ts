import { expect, test } from "vitest";
import { folderOf } from "../../files/files.fixture.ts";
import { acceptOffer, offerOf } from "./offer.ts";

const offer = JSON.parse(await offerOf({ verb: "extract", options: { labels: "de" } }));
const accept = (changes) => acceptOffer(JSON.stringify({ ...offer, ...changes }), { models: [], links: folderOf() });
const withOptions = (options) => ({ job: { verb: "extract", options } });
const { fingerprint } = offer;

test("no path in an offer reaches the worker's job", async () => {
  const folder = folderOf();
  const { options } = await accept(withOptions({ labels: "de", model: folder, models: [folder], encoder: folder }));
  expect(options).toEqual({ labels: "de" });
});

test.each([
  [{ format: 2 }, /another version/],
  [{ job: { verb: "discover", options: {} } }, /another version/],
  [{ ownEncoder: true }, /--encoder/],
  [{ models: [{ name: "../up", checksum: "0" }] }, /can't name a model/],
  [withOptions({ taxonomies: ["../absent"] }), /no taxonomy is named/],
  [{ fingerprint: { ...fingerprint, metier: "9.0.0" } }, /not 9\.0\.0/],
  [{ fingerprint: { ...fingerprint, taxonomies: { ...fingerprint.taxonomies, metier: "0" } } }, /"metier" differs/],
])("an offer that this machine can't match is refused: %#", (changes, reason) =>
  expect(accept(changes)).rejects.toThrow(reason),
);
