import { describe, expect, test } from "@jest/globals";
import type { ContentFolder } from "../../../src/content/folder";
import { overlayChanges } from "../../../src/content/memory-folder";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { contentFolder, type Files, inMemory } from "./content-folder";

const textOf = (folder: ContentFolder, file: string, length?: number) => {
  const bytes = folder.read(file, length);
  return bytes && Buffer.from(bytes).toString();
};

describe.each([
  ["in memory", inMemory],
  ["on disk", (files: Files) => diskFolder(contentFolder(files))],
])("a folder %s", (_, open) => {
  test("lists its files in natural order, without what systems leave behind", () => {
    const { files, folders, sizes } = open({ "a/10.txt": "ten", "a/2.txt": "", "a/.DS_Store": "" }).list();
    expect(files).toEqual(["2030/event.json", "a/2.txt", "a/10.txt", "site.json"]);
    expect(folders).toEqual(["2030", "a"]);
    expect(sizes.get("a/10.txt")).toBe(3);
  });

  test("reads a file, its start, or nothing", () => {
    const folder = open({ "a.txt": "whole" });
    expect([textOf(folder, "a.txt"), textOf(folder, "a.txt", 2), textOf(folder, "b.txt")]).toEqual([
      "whole",
      "wh",
      undefined,
    ]);
  });
});

test("changes laid over a folder leave the folder itself as it was", () => {
  const base = inMemory({ "a/a.txt": "0" });
  const changed = overlayChanges(base, [
    { file: "a/a.txt", data: null },
    { file: "b.txt", data: "1" },
  ]);
  expect(changed.list()).toMatchObject({
    files: ["2030/event.json", "b.txt", "site.json"],
    folders: ["2030"],
  });
  expect(base.list().files).toEqual(["2030/event.json", "a/a.txt", "site.json"]);
});
