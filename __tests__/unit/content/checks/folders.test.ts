import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { check, checkOnDisk, contentFolder, EVENT, messages, picture, SITE } from "../content-folder";

test("what systems leave behind is ignored", async () => {
  const names = [
    ".DS_Store",
    "2030/._event.json",
    "2030/gallery/Thumbs.db",
    "2030/files/._a.jpg",
    "README.md",
  ];
  expect(await messages(Object.fromEntries(names.map((name) => [name, "x"])))).toEqual([]);
});

test.each([
  ["2030/ambasadors.json", "ambassadors.json"],
  ["2030/Speakers.JSON", "speakers.json"],
  ["2030/home.json.txt", "home.json"],
  ["2030/galery/a.jpg", "gallery"],
  ["page/a.md", "pages"],
  ["2031 draft/event.json", "2031"],
  ["pages/Code of Conduct.md", "code-of-conduct.md"],
])("%s is a near miss of %s", async (file, meant) => {
  expect(await messages({ [file]: "# Title" })).toEqual([
    expect.stringMatching(`^error: .* Did you mean "${meant}"`),
  ]);
});

test.each([
  ["speakers.json", "error: speakers.json is not read in this folder. Move it to an edition's own folder."],
  ["2030/gallery/gallery.json", "error: gallery.json is not read in this folder."],
  [
    "2030/words.json",
    "error: words.json is not read in this folder. Move it to the top of the content folder.",
  ],
  ["2029/home.json", "error: This file is missing, and every edition needs it."],
  ["2030/files/me.JPG", "error: A photo in files/ would be published as it is, with any GPS position in it."],
  ["2030/gallery/clip.mov", 'warning: "clip.mov" is not a photo that a gallery can show, so it is left out.'],
  ["2030/gallery/logo.svg", 'warning: "logo.svg" is not a photo that a gallery can show, so it is left out.'],
  ["2030/gallery/day 1/a.jpg", "warning: A gallery does not look inside folders, so this file is left out."],
  ["2030/slides.pdf", 'warning: "slides.pdf" is not a file that the site reads.'],
  ["2030/files/replies.csv", "warning: This sheet is published as a download, with every column in it."],
])("%s is named in a message", async (file, message) => {
  expect(await messages({ [file]: "" })).toEqual([expect.stringContaining(message)]);
});

test("a photo in files/ is known under any name", async () => {
  expect(await messages({ "2030/files/scan.pdf": await picture().jpeg().toBuffer() })).toEqual([
    expect.stringContaining("error: A photo in files/"),
  ]);
});

test("a sheet left behind gets the command that imports it", async () => {
  expect(await messages({ "2030/Committee list.xlsx": "" })).toEqual([
    expect.stringMatching(
      /^warning: .*npm run import -- committee ".*2030\/Committee list.xlsx" --year 2030$/,
    ),
  ]);
});

test("a link out of the folder is an error", async () => {
  const dir = contentFolder();
  fs.symlinkSync(contentFolder(), path.join(dir, "2030", "files"), "junction");
  expect((await checkOnDisk(dir)).problems).toMatchObject([{ severity: "error", file: "2030/files" }]);
});

test("a folder that is not there is one error", async () => {
  expect((await checkOnDisk(path.join(contentFolder(), "none"))).problems).toMatchObject([
    { file: "site.json", message: "This file is missing, and every content folder needs it." },
  ]);
});

test("the current edition needs its folder", async () => {
  expect(await messages({ "site.json": { ...SITE, currentEdition: 2031 } })).toEqual([
    'error: "currentEdition" is 2031, but there is no folder 2031. Set it to 2030, or start that edition: npm run new-edition -- 2031',
  ]);
});

test("a good folder gives its content, oldest edition first", async () => {
  const photo = await picture().png().toBuffer();
  const { content } = await check({
    "2029/event.json": { name: "Old" },
    "2030/gallery/10.png": photo,
    "2030/gallery/2.PNG": photo,
    "2030/files/slides/a.pdf": "x",
    "pages/rules.md": "# Rules\r\n",
  });
  expect(content?.pages).toMatchObject([{ slug: "rules", file: "pages/rules.md", source: "# Rules\n" }]);
  expect(content?.editions).toMatchObject([
    { year: 2029, home: {}, speakers: [] },
    { year: 2030, event: EVENT, photos: ["2.PNG", "10.png"], files: ["slides/a.pdf"] },
  ]);
});

test("a file that a host would refuse is a warning, in files/ and in static/", async () => {
  const limit = 25 * 1024 * 1024;
  const files = {
    "2030/files/fits.pdf": Buffer.alloc(limit),
    "2030/files/video.mp4": Buffer.alloc(limit + 1),
  };
  const { problems } = await check(files, undefined, { staticFiles: new Map([["film.mp4", 2 * limit]]) });
  expect(problems).toMatchObject([
    {
      severity: "warning",
      file: "2030/files/video.mp4",
      message: "This file is 25.1 MB, and Cloudflare Pages refuses a file over 25 MB.",
    },
    {
      severity: "warning",
      message: "The project's static/film.mp4 is 50 MB, and Cloudflare Pages refuses a file over 25 MB.",
    },
  ]);
});
