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
  const edition = path.join(dir, "2030");
  expect(findFile(edition, ".\\people\\José.jpg")).toBe(path.join(dir, stored));
  expect(findFile(edition, "../logo.svg")).toBe(path.join(dir, "logo.svg"));
  expect(findFile(edition, "people/josé.jpg")).toBeUndefined();
  expect(findFile(edition, "people")).toBeUndefined();
  expect(findFile(edition, `../../${path.basename(contentFolder())}/site.json`)).toBeUndefined();
});
