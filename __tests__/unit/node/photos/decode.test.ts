import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { makeSvgDrawable } from "../../../../src/node/artwork/svg";
import { detectTone } from "../../../../src/node/artwork/tone";
import { decodePicture } from "../../../../src/node/photos/decode";

const fixture = (name: string): Buffer => fs.readFileSync(`__tests__/fixtures/${name}`);
const svg = (inside: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 60">${inside}</svg>`);
const bar = (attributes: string): string => `<rect x="70" y="18" width="120" height="24" ${attributes}/>`;

async function centreOf(bytes: Buffer): Promise<number[]> {
  const { open, width, height } = await decodePicture(bytes, 200);
  const centre = { left: Math.floor(width / 2), top: Math.floor(height / 2), width: 1, height: 1 };
  return [...(await open().extract(centre).raw().toBuffer())].slice(0, 3);
}

/** The same photo with its profile replaced by the number of its primaries, as some Android phones write it. */
function withP3ByNumber(heic: Buffer): Buffer {
  const copy = Buffer.from(heic);
  copy.write("colrnclx\x00\x0c\x00\x0d\x00\x06\x80", copy.indexOf("colrprof"), "latin1");
  return copy;
}

test.each([
  ["a profile", fixture("display-p3.heic")],
  ["a number", withP3ByNumber(fixture("display-p3.heic"))],
])("a HEIC that names Display P3 by %s keeps its colours", async (_, heic) => {
  // Made from #e02020. Its own numbers, taken as sRGB, would be a duller (206, 55, 46).
  const colour = await centreOf(heic);
  [0xe0, 0x20, 0x20].forEach((value, index) =>
    expect(Math.abs((colour[index] ?? 0) - value)).toBeLessThan(7),
  );
});

describe("a drawing", () => {
  test.each([
    ["in a style sheet", fixture("logos/css-variable.svg")],
    ["with a fallback", svg(bar('fill="var(--fill, rgb(208, 49, 45))"'))],
    [
      "that names another",
      svg(`<g style="--a:#d0312d;--b:var(--a)">${bar('style="fill:var(--b, var(--c))"')}</g>`),
    ],
    [
      "with another value for dark mode",
      svg(
        `<style>svg{--a:#d0312d}@media (prefers-color-scheme:dark){svg{--a:#fff}}</style>${bar('fill="var(--a)"')}`,
      ),
    ],
  ])("takes its colour from a CSS variable %s", async (_, bytes) => {
    expect(await centreOf(bytes)).toEqual([0xd0, 0x31, 0x2d]);
    expect((await makeSvgDrawable(bytes)).flaw).toBeUndefined();
  });

  test("shows the WebP inside it", async () => {
    const [red = 0, , blue = 0] = await centreOf(fixture("logos/embedded-webp.svg"));
    expect(blue - red).toBeGreaterThan(100);
  });

  test.each([
    [bar('fill="var(--brand)"'), "the CSS variable --brand"],
    [`<g style="--a:red"/><g style="--a:blue"/>${bar('fill="var(--a)"')}`, "the CSS variable --a"],
    ['<image href="logo.png"/>', '"logo.png", which is not inside the file'],
    ['<image href="data:image/webp;base64,AAAA"/>', "a picture that cannot be read"],
    ["<foreignObject/>", "holds HTML"],
  ])("with %s is named as flawed", async (inside, flaw) => {
    expect((await makeSvgDrawable(svg(inside))).flaw).toContain(flaw);
  });
});

test.each([
  ["white shapes", fixture("logos/white.svg"), "light"],
  [
    "white letters beside a red mark",
    svg(`<circle cx="30" cy="30" r="24" fill="#e33"/>${bar('fill="#fff"')}`),
    "light",
  ],
  ["black shapes", svg(bar("")), "dark"],
  [
    "white letters on a blue shape",
    svg(`<ellipse cx="120" cy="30" rx="80" ry="29" fill="#38f"/>${bar('fill="#fff"')}`),
    null,
  ],
  ["a picture with its own ground", svg('<rect width="200" height="60" rx="4" fill="#fff"/>'), null],
])("the tone of %s is found", async (_, bytes, tone) => {
  expect(await detectTone(await decodePicture(bytes, 400))).toBe(tone);
});
