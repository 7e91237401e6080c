import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import type { ContentFolder } from "../../../src/content/folder";
import { withChanges } from "../../../src/content/memory-folder";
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

  test("adds, removes, and writes one file twice", async () => {
    const folder = open({ "a.txt": "0", "old.txt": "" });
    await folder.write([
      { file: "a.txt", data: "1", expected: folder.read("a.txt") },
      { file: "new/b.txt", data: "é", expected: null },
      { file: "a.txt", data: "2", expected: Buffer.from("1") },
      { file: "old.txt", data: null },
    ]);
    expect(["a.txt", "new/b.txt", "old.txt"].map((file) => textOf(folder, file))).toEqual([
      "2",
      "é",
      undefined,
    ]);
  });

  test("lets one of two writers through, and nothing of the other", async () => {
    const folder = open({ "a.txt": "0" });
    const expected = folder.read("a.txt");
    const write = (name: string) =>
      folder.write([
        { file: name, data: "" },
        { file: "a.txt", data: name, expected },
      ]);
    const results = await Promise.allSettled([write("x"), write("y")]);
    expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { reason: "changed" } },
    ]);
    expect(folder.list().files.filter((file) => /^[xy]$/.test(file))).toEqual([textOf(folder, "a.txt")]);
  });
});

test("a read-only file stops the whole write, and leaves nothing behind", async () => {
  const dir = contentFolder({ "locked.txt": "0" });
  fs.chmodSync(path.join(dir, "locked.txt"), 0o444);
  const before = fs.readdirSync(dir, { recursive: true });
  await expect(
    diskFolder(dir).write([
      { file: "new/a.txt", data: "1" },
      { file: "locked.txt", data: "1" },
    ]),
  ).rejects.toThrow(/locked.txt is read-only/);
  expect(fs.readdirSync(dir, { recursive: true })).toEqual(before);
});

test("nothing is read or written outside the folder", async () => {
  const dir = contentFolder({ "inner/2030/event.json": "{}" });
  const inner = diskFolder(path.join(dir, "inner"));
  expect(inner.read("../site.json")).toBeUndefined();
  await expect(inner.write([{ file: "../a.txt", data: "" }])).rejects.toThrow("is outside");
});

test("changes laid over a folder leave the folder itself as it was", () => {
  const base = inMemory({ "a/a.txt": "0" });
  const changed = withChanges(base, [
    { file: "a/a.txt", data: null },
    { file: "b.txt", data: "1" },
  ]);
  expect(changed.list()).toMatchObject({
    files: ["2030/event.json", "b.txt", "site.json"],
    folders: ["2030"],
  });
  expect(base.list().files).toEqual(["2030/event.json", "a/a.txt", "site.json"]);
});
