import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { LIMITS } from "../../../../src/content/limits";
import { check, checkOnDisk, contentFolder, EVENT, messages, picture, SVG } from "../content-folder";

const GPS = {
  IFD3: {
    GPSLatitudeRef: "N",
    GPSLatitude: "1/1 2/1 3/1",
    GPSLongitudeRef: "E",
    GPSLongitude: "4/1 5/1 6/1",
  },
};

test.each(["jpeg", "png", "webp", "avif"] as const)(
  "a %s is fine, and a warning with a position",
  async (format) => {
    const file = `2030/gallery/ছবি 1.${format.toUpperCase()}`;
    expect(await messages({ [file]: await picture().toFormat(format).toBuffer() })).toEqual([]);
    expect(await messages({ [file]: await picture().withExif(GPS).toFormat(format).toBuffer() })).toEqual([
      "warning: This photo holds the GPS position where it was taken. The site leaves that out, but the repository itself may be public. Export the photo again without its location.",
    ]);
  },
);

test.each([
  [
    "Art.svg",
    `but the file's name differs in letter case. Did you mean "art.svg"? Otherwise rename the file.`,
  ],
  ["art.png", 'which is not in 2030/. Did you mean "art.svg"? Otherwise add the image there.'],
  ["other.png", "which is not in 2030/. Add the image there."],
  ["../../art.svg", "which is outside the content folder. Put the image in 2030/ and give its file name."],
  ["https://example.org/a.png", "which is on another site. Put the image in 2030/ and give its file name."],
  [
    "event.json",
    "which is not a kind of image that the site takes. Save it as JPEG, PNG, WebP, AVIF, HEIC or SVG.",
  ],
])("the banner %j is an error", async (banner, rest) => {
  expect(await messages({ "2030/event.json": { ...EVENT, banner }, "2030/art.svg": SVG })).toEqual([
    `error: "banner" names "${banner}", ${rest}`,
  ]);
});

test("a file that is not what its name says is named", async () => {
  const { problems } = await check({
    "2030/gallery/1.jpg": "<html>",
    "2030/gallery/2.jpg": await picture().gif().toBuffer(),
    "2030/gallery/3.jpg": await picture().png().toBuffer(),
    "2030/gallery/4.jpg": SVG,
  });
  expect(problems.map(({ file, severity, message }) => `${file} ${severity} ${message}`)).toEqual([
    "2030/gallery/1.jpg error This file cannot be read as an image: it is damaged, empty or of another kind.",
    "2030/gallery/2.jpg error This is a GIF image, whatever its name says.",
    "2030/gallery/3.jpg warning This file is named .jpg, but holds PNG data.",
    "2030/gallery/4.jpg error This file is named .jpg, but holds SVG data.",
  ]);
});

test("a photo over a limit is refused from its size or its header", async () => {
  const vast = await picture().jpeg().toBuffer();
  const frame = vast.indexOf(Buffer.from([0xff, 0xc0]));
  for (const at of [5, 7]) vast.writeUInt16BE(20_000, frame + at);
  const dir = contentFolder({ "2030/gallery/heavy.jpg": "", "2030/gallery/vast.jpg": vast });
  fs.truncateSync(path.join(dir, "2030/gallery/heavy.jpg"), LIMITS.photoBytes + 1);
  expect((await checkOnDisk(dir)).problems.map(({ message }) => message)).toEqual([
    "This image is 50.1 MB; the limit is 50 MB.",
    "This image has 400 megapixels; the limit is 250 megapixels.",
  ]);
});

test("a photo that is damaged and fixed is seen afresh each time", async () => {
  const photo = await picture().jpeg().toBuffer();
  const dir = contentFolder({ "2030/gallery/a.jpg": photo });
  const counts = [];
  for (const bytes of [photo, photo.subarray(0, 20), photo]) {
    fs.writeFileSync(path.join(dir, "2030/gallery/a.jpg"), bytes);
    counts.push((await checkOnDisk(dir)).problems.length);
  }
  expect(counts).toEqual([0, 1, 0]);
});

test("gallery.json names each photo once, and only photos that are there", async () => {
  const entries = [{ file: "a.png" }, { file: "a.png" }, { file: "gallery/A.png" }];
  expect(
    await messages({ "2030/gallery/a.png": await picture().png().toBuffer(), "2030/gallery.json": entries }),
  ).toEqual([
    'error: "file" names the same photo as the entry on line 3. Keep one entry for each photo.',
    'error: "file" names "gallery/A.png", which is not a photo in 2030/gallery/. Did you mean "a.png"? Otherwise add the photo there, or remove this entry.',
  ]);
});
