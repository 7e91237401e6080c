import { describe, expect, test } from "@jest/globals";
import sharp from "sharp";
import { drawDefaultIcon, renderIcons } from "../../../../src/node/artwork/icons";

const THEME = { ground: "#221133", accent: "#ff66aa" };
const ICO_HEAD = 22;
const RED = [255, 0, 0, 255];

const redPicture = (width: number, height: number): Promise<Buffer> =>
  sharp({ create: { width, height, channels: 3, background: "#f00" } })
    .png()
    .toBuffer();

async function pixel(png: Buffer | undefined, left: number, top: number): Promise<number[]> {
  return [...(await sharp(png).ensureAlpha().extract({ left, top, width: 1, height: 1 }).raw().toBuffer())];
}

describe.each([
  ["no picture", undefined],
  ["a square picture", [512, 512]],
  ["a wide picture", [512, 128]],
  ["a tiny picture", [8, 16]],
] as const)("from %s", (_, size) => {
  const render = async (): Promise<Map<string, Buffer>> =>
    renderIcons(await (size ? redPicture(size[0], size[1]) : drawDefaultIcon(THEME, "")), THEME.ground);

  test("come three small files", async () => {
    const icons = await render();
    expect([...icons.keys()]).toEqual(["favicon.ico", "icon-192.png", "apple-touch-icon.png"]);
    for (const file of icons.values()) expect(file.length).toBeLessThan(10_000);
    expect(await sharp(icons.get("icon-192.png")).metadata()).toMatchObject({ width: 192, height: 192 });
  });

  test("the favicon is an ICO file with one 32 px picture", async () => {
    const ico = (await render()).get("favicon.ico") ?? Buffer.alloc(0);
    expect([...ico.subarray(0, 8)]).toEqual([0, 0, 1, 0, 1, 0, 32, 32]);
    expect([ico.readUInt32LE(14), ico.readUInt32LE(18)]).toEqual([ico.length - ICO_HEAD, ICO_HEAD]);
    expect(await sharp(ico.subarray(ICO_HEAD)).metadata()).toMatchObject({
      width: 32,
      height: 32,
      channels: 4,
    });
  });

  test("the touch icon is 180 px and opaque", async () => {
    const icon = sharp((await render()).get("apple-touch-icon.png"));
    expect(await icon.metadata()).toMatchObject({ width: 180, height: 180, hasAlpha: false });
  });
});

test("a wide picture is padded, neither cropped nor stretched", async () => {
  const icons = await renderIcons(await redPicture(512, 128), THEME.ground);
  expect(await pixel(icons.get("icon-192.png"), 0, 96)).toEqual(RED);
  expect((await pixel(icons.get("icon-192.png"), 96, 10))[3]).toBe(0);
  expect(await pixel(icons.get("apple-touch-icon.png"), 90, 10)).toEqual([0x22, 0x11, 0x33, 255]);
});

test("an opaque square picture fills the touch icon", async () => {
  const icons = await renderIcons(await redPicture(512, 512), THEME.ground);
  expect(await pixel(icons.get("apple-touch-icon.png"), 0, 0)).toEqual(RED);
});

test("the neutral mark is in the theme's colours", async () => {
  const icon = (await renderIcons(await drawDefaultIcon(THEME, ""), THEME.ground)).get("icon-192.png");
  expect(await pixel(icon, 96, 96)).toEqual([0xff, 0x66, 0xaa, 255]);
  expect(await pixel(icon, 4, 96)).toEqual([0x22, 0x11, 0x33, 255]);
});

test("without the rosette, the mark is the name's first letter", async () => {
  const mark = await drawDefaultIcon({ ...THEME, ornament: "none" }, "Indigo Days");
  expect([await pixel(mark, 256, 160), await pixel(mark, 140, 256)]).toEqual([
    [255, 255, 255, 255],
    [0x22, 0x11, 0x33, 255],
  ]);
});
