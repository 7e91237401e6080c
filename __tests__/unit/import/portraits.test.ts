import { expect, test } from "@jest/globals";
import type { Portrait, PortraitSources } from "../../../src/import/types";
import { csv, Scratch } from "./scratch";

const picture = async (name: string): Promise<Portrait> => ({
  bytes: new TextEncoder().encode(name),
  extension: "jpg",
});

const folderOf = (...names: string[]): PortraitSources => ({
  files: names.map((name) => ({ name, read: () => picture(name) })),
});

/** The name of the file that each entry's photo was made from. */
const sourcesOf = (scratch: Scratch, list: string): unknown[] =>
  scratch
    .field(list, "photo")
    .map((photo) => photo && new TextDecoder().decode(scratch.folder.read(`2030/${String(photo)}`)));

test("portraits are matched by file name, and those that fit nobody or several are listed", async () => {
  const scratch = new Scratch({ speakers: [{ id: "old", name: "Eli Dummy" }] });
  const sheet = csv(
    "Name,Affiliation,Photo",
    "Ada Example,,",
    "Ada Example Trial,,",
    "Zoë O'Sample,,",
    "Cy Mock,,me.png",
    "Wei Example,North,",
    "Wei Example,South,",
  );
  const placed = [
    "EliDummy.HEIC",
    "IMG_2041 - Ada Example.jpg",
    "ada_example_trial (1).jpg",
    "uploads/OSample, Zoe.jpeg",
    "me.png",
    undefined,
    "wei-example-2.jpg",
  ];
  const portraits = folderOf(...placed.flatMap((name) => name ?? []), "Wei Example.jpg", "IMG_7.jpg");
  const report = await scratch.import("speakers", sheet, { portraits });
  expect(sourcesOf(scratch, "speakers")).toEqual(placed);
  expect(report).toContain('"IMG_7.jpg" is not placed: it names nobody');
  expect(report).toContain(
    '"Wei Example.jpg" is not placed: it could be of "wei-example" or "wei-example-2"',
  );
});

test("a portrait never replaces a file that is there, and serves both seats of one person", async () => {
  const scratch = new Scratch({ "people/ada-example.jpg": "another picture" });
  await scratch.import("committee", csv("Name,Role", "Ada Example,Chair", "Ada Example,Treasurer"), {
    portraits: folderOf("Ada Example.jpg"),
  });
  expect(scratch.field("committee", "photo")).toEqual([
    "people/ada-example-2.jpg",
    "people/ada-example-2.jpg",
  ]);
  expect(scratch.everything()).toContain("another picture");
});

test("only those without a portrait have theirs downloaded", async () => {
  const scratch = new Scratch({ speakers: [{ id: "a", name: "Ada", photo: "own.jpg" }], "own.jpg": "own" });
  const sheet = csv("Name,Profile Picture", "Ada,https://example.org/a", "Ben,https://example.org/b");
  await scratch.import("speakers", sheet, { portraits: { download: (urls) => urls.map(picture) } });
  expect(sourcesOf(scratch, "speakers")).toEqual(["own", "https://example.org/b"]);
});
