import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { filesUnder } from "../../../../src/node/disk/files-under";
import { setAsideUnrecordedSite } from "../../../../src/node/gatsby/stale-cache";
import {
  recordOwnFiles,
  listUsedPhotos,
  deleteStaleFiles,
  RECORD_FILE,
} from "../../../../src/node/output/prune";
import { temporaryFolder } from "../../host/temporary-folder";

const [SHOWN, REMOVED] = ["0123456789abcdef", "fedcba9876543210"];
const left = (root: string) =>
  filesUnder(root)
    .filter((file) => file !== RECORD_FILE)
    .sort();

test("what an earlier build wrote and this one did not is removed with its folder, and a plugin's file stays", () => {
  const root = temporaryFolder({ "2030/ada/index.html": "", "2030/schedule.ics": "", "plugin.txt": "" });
  deleteStaleFiles(root, ["/2030/ada/index.html", "/2030/schedule.ics"]);
  deleteStaleFiles(root, ["/2030/schedule.ics"]);
  expect(left(root)).toEqual(["/2030/schedule.ics", "/plugin.txt"]);
  expect(fs.readdirSync(path.join(root, "2030"))).toEqual(["schedule.ics"]);
});

test("what a build wrote before it was stopped is removed by the next", () => {
  const root = temporaryFolder({ "app-1.js": "", "app-2.js": "", "app-3.js": "" });
  deleteStaleFiles(root, ["/app-1.js"]);
  recordOwnFiles(root, ["/app-2.js"]);
  deleteStaleFiles(root, ["/app-3.js"]);
  expect(left(root)).toEqual(["/app-3.js"]);
});

test("a photo that no page's data names is removed, even with no record", () => {
  const root = temporaryFolder({
    "data.json": JSON.stringify({ hash: SHOWN }),
    [`static/photos/${SHOWN}-128.avif`]: "",
    [`static/photos/${SHOWN}-128.webp.7.partial`]: "",
    [`static/photos/${REMOVED}-128.avif`]: "",
  });
  deleteStaleFiles(root, listUsedPhotos(root, ["/data.json"]));
  expect(left(root)).toEqual(["/data.json", `/static/photos/${SHOWN}-128.avif`]);
});

test("the record does not give away the name of a file", () => {
  const root = temporaryFolder({ "files/unlisted.pdf": "" });
  deleteStaleFiles(root, ["/files/unlisted.pdf"]);
  expect(fs.readFileSync(path.join(root, RECORD_FILE), "utf8")).toMatch(/^[\w-]{12}$/);
});

test("the result of a static query that an older release left is removed, even with no record", () => {
  const root = temporaryFolder({ "page-data/sq/d/1.json": "Old contacts", "page-data/sq/d/2.json": "" });
  deleteStaleFiles(root, ["/page-data/sq/d/2.json"]);
  expect(left(root)).toEqual(["/page-data/sq/d/2.json"]);
});

test("a site with no record is moved aside whole, once, and any other public/ is left alone", () => {
  const project = temporaryFolder({
    "public/page-data/app-data.json": "",
    "public/minutes/2029.pdf": "My own",
    "public/.htaccess": "",
    "recorded/page-data/app-data.json": "",
    [`recorded${RECORD_FILE}`]: "",
    "other/notes.txt": "",
  });
  const root = path.join(project, "public");
  const kept = setAsideUnrecordedSite(root);
  expect(left(root)).toEqual(["/.htaccess"]);
  expect(fs.readFileSync(path.join(kept, "minutes/2029.pdf"), "utf8")).toBe("My own");
  for (const name of ["public", "recorded", "other"])
    expect(setAsideUnrecordedSite(path.join(project, name))).toBeUndefined();
});
