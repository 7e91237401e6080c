import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { checkContent } from "../../../../src/content/check";
import { diskFolder } from "../../../../src/node/disk/disk-folder";
import { outlineContent } from "../../../../tools/bench/content";
import { SCALED_YEAR, writeScaledContent } from "../../../../tools/bench/scaled-content";
import { temporaryFolder } from "../../host/temporary-folder";

test("scaled content passes the check, with the amounts asked for and no photo twice", async () => {
  const dir = temporaryFolder();
  await writeScaledContent(dir, { ambassadors: 130, talks: 150, photos: 2 });
  const { problems, content } = await checkContent(diskFolder(dir));
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const { ambassadors = [], schedule = [], photos = [] } = content?.editions[0] ?? {};
  const gallery = path.join(dir, String(SCALED_YEAR), "gallery");
  const different = new Set(photos.map((name) => fs.readFileSync(path.join(gallery, name), "base64")));
  expect([ambassadors.length, schedule.length, different.size]).toEqual([130, 150, 2]);
  expect(outlineContent(dir).paths).toMatchObject({
    talk: `/${SCALED_YEAR}/talks/talk-1/`,
    gallery: "/gallery/",
  });
});

test("content without talks or photos has no such pages to measure", async () => {
  const dir = temporaryFolder();
  await writeScaledContent(dir, { ambassadors: 1, talks: 0, photos: 0 });
  expect(outlineContent(dir).paths).toMatchObject({ home: "/", talk: undefined, gallery: undefined });
});

test("the demo's gallery is that of its latest past edition", () => {
  const { paths, year } = outlineContent(path.resolve(__dirname, "../../../../examples/demo"));
  expect(paths.gallery).toBe(`/${year - 1}/`);
});
