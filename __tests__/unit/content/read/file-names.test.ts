import path from "node:path";
import { expect, test } from "@jest/globals";
import { naturalOrder } from "../../../../src/content/read/file-names";
import { findFile } from "../../../../src/node/disk/find-file";
import { contentFolder } from "../content-folder";

test("natural order counts, ignores case and keeps a photo before its copies", () => {
  const names = ["a.jpg", "a (2).jpg", "B.jpg", "img 2.png", "IMG 10.jpg"];
  expect(names.toReversed().sort(naturalOrder)).toEqual(names);
});

test("findFile takes other slashes and accents, but not another case or a way out", () => {
  const stored = "2030/people/José.jpg".normalize("NFD");
  const dir = contentFolder({ [stored]: "x", "logo.svg": "x" });
  expect(findFile(dir, ".\\people\\José.jpg", "2030")).toBe(path.join(dir, stored));
  expect(findFile(dir, "../logo.svg", "2030")).toBe(path.join(dir, "logo.svg"));
  expect(findFile(dir, "people/josé.jpg", "2030")).toBeUndefined();
  expect(findFile(dir, "people", "2030")).toBeUndefined();
  expect(findFile(dir, `../../${path.basename(contentFolder())}/site.json`, "2030")).toBeUndefined();
});
