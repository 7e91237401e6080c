import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { zipSync } from "fflate";
import sharp from "sharp";
import { isAnimated } from "../../../src/content/checks/images";
import { hasEmbeddedPosition, hasVideoPosition, removeVideoPosition } from "../../../src/content/positions";
import { check, messages, picture } from "./content-folder";

const sample = (name: string) => fs.readFileSync(`__tests__/fixtures/media/${name}`);
const PLACE = "+12.3450-034.5678/";

const numbers = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer).swap32();
function box(type: string, ...parts: (Buffer | string)[]) {
  const body = Buffer.concat(
    [type, ...parts].map((part) => (typeof part === "string" ? Buffer.from(part, "latin1") : part)),
  );
  return Buffer.concat([numbers(body.length + 4), body]);
}
/** The samples start at byte 20. */
const video = (samples: string, ...header: Buffer[]) =>
  Buffer.concat([box("ftyp", "isom"), box("mdat", samples), box("moov", box("mvhd", "KEPT"), ...header)]);
const track = (kind: string, offsets: Buffer) => {
  const table = [
    box("stsd", box(kind)),
    box("stsz", numbers(0, 0, 3, 9, 9, 18)),
    box("stsc", numbers(0, 2, 1, 2, 1, 2, 1, 1)),
  ];
  return box("trak", box("mdia", box("minf", box("stbl", ...table, offsets))));
};

describe("a video's position", () => {
  test.each([
    ["Android", video("FILM", box("udta", box("©xyz", PLACE)))],
    [
      "an iPhone",
      video("FILM", box("meta", box("keys", "com.apple.quicktime.location.ISO6709"), box("ilst", PLACE))),
    ],
    ["3GP, in a track", video("FILM", box("trak", box("udta", box("loci", PLACE))))],
    ["XMP", Buffer.concat([video("FILM"), box("uuid", `exif:GPSLatitude="${PLACE}"`)])],
    ["an action camera", video(`${PLACE}FILM${PLACE}`, track("gpmd", box("stco", numbers(0, 2, 20, 42))))],
    [
      "a long recording",
      video(`${PLACE}FILM${PLACE}`, track("camm", box("co64", numbers(0, 2, 0, 20, 0, 42)))),
    ],
    ["WebM", Buffer.from(`\x1aE\xdf\xa3FILM LOCATION\x44\x87\x92${PLACE}KEPT`, "latin1")],
  ])("from %s is erased, and nothing else moves", (_, before) => {
    const after = Buffer.from(removeVideoPosition(before));
    const layout = (bytes: Buffer) => [bytes.length, bytes.indexOf("FILM"), bytes.indexOf("KEPT")];
    expect(layout(after)).toEqual(layout(before));
    expect([before.includes(PLACE), /12\.34|034\.5/.test(after.toString())]).toEqual([true, false]);
    expect([hasVideoPosition(before), hasVideoPosition(after)]).toEqual([true, false]);
  });

  test("is looked for in a file that is cut short anywhere", () => {
    const clip = sample("gps-clip.mp4");
    for (let length = 0; length <= clip.length; length += 1)
      expect(Buffer.from(removeVideoPosition(clip.subarray(0, length))).includes("12.3")).toBe(false);
  });

  test("a video with only a title, and any other file, stays as it is", () => {
    for (const file of [video("GPS location", box("udta", box("©nam", "Opening"))), sample("gps-poster.pdf")])
      expect(removeVideoPosition(file)).toBe(file);
  });
});

test("a position inside a document is found, however it is packed", async () => {
  const photo = picture().withExif({
    IFD3: {
      GPSLatitudeRef: "N",
      GPSLatitude: "12/1 20/1 0/1",
      GPSLongitudeRef: "E",
      GPSLongitude: "3/1 0/1 0/1",
    },
  });
  const found = await Promise.all(
    [
      { "ppt/media/image1.jpeg": await photo.jpeg().toBuffer() },
      { "word/media/image1.png": await photo.png().toBuffer() },
      { "clip.mp4": sample("gps-clip.mp4") },
      { "poster.pdf": sample("gps-poster.pdf") },
      {
        "plain.jpg": await picture()
          .withExif({ IFD0: { Make: "Camera" } })
          .jpeg()
          .toBuffer(),
      },
    ].map((files) => hasEmbeddedPosition(zipSync(files))),
  );
  expect(found).toEqual([true, true, true, true, false]);
});

test.each([
  ["gps-clip.mp4", /^This video holds the GPS position/],
  ["gps-poster.pdf", /inside this file holds the GPS position/],
  ["gps-photos.zip", /inside this file holds the GPS position/],
])("check warns of %s", async (name, message) => {
  const file = `2030/files/${name}`;
  expect((await check({ [file]: sample(name) })).problems).toMatchObject([
    { file, severity: "warning", message: expect.stringMatching(message) },
  ]);
});

test("a picture that moves is told from a still, and check warns of it", async () => {
  const moving = await sharp(sample("two-frames.gif"), { animated: true }).webp().toBuffer();
  const stills = await Promise.all(
    [picture().gif(), picture().png(), picture().webp()].map((each) => each.toBuffer()),
  );
  expect([sample("two-frames.gif"), moving, ...stills].map(isAnimated)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(await messages({ "pages/a.md": "# A\n\n![A wave](a.webp)", "pages/a.webp": moving })).toEqual([
    expect.stringMatching(/^warning: This picture moves/),
  ]);
});
