import { describe, expect, test } from "@jest/globals";
import sharp from "sharp";
import { DEFAULT_THEME } from "../../../src/lib/theme";
import { glowOf } from "../../../src/node/artwork/glow";
import { outline } from "../../../src/node/artwork/outlines";
import { setText, type TextBox } from "../../../src/node/artwork/text-block";
import { renderShareCard, type ShareCard } from "../../../src/node/share-card";

const CARD: ShareCard = {
  name: "DEMO 2030",
  title: "A Congress on Worked Examples",
  dates: "May 4–5, 2030",
  theme: DEFAULT_THEME,
};
const BOX: TextBox = { width: 400, height: 120, weight: 500, sizes: [40, 30, 20], lineHeight: 1.25 };

const render = (changes: Partial<ShareCard> = {}): Promise<Buffer> =>
  renderShareCard({ ...CARD, ...changes });
const glyphCount = (svg: string): number => svg.split("<path").length - 1;

/** The right and bottom edges of what a text paints when nothing clips it. */
async function inkExtent(text: string): Promise<{ right: number; bottom: number }> {
  const { svg } = await setText(text, BOX);
  const canvas = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="400">${svg}</svg>`;
  const { info } = await sharp(Buffer.from(canvas))
    .trim({ background: "#0000" })
    .toBuffer({ resolveWithObject: true });
  return { right: info.width - (info.trimOffsetLeft ?? 0), bottom: info.height - (info.trimOffsetTop ?? 0) };
}

describe("the share card", () => {
  test("is a 1200 by 630 PNG under 150 kB", async () => {
    const png = await render();
    expect(await sharp(png).metadata()).toMatchObject({ format: "png", width: 1200, height: 630 });
    expect(png.length).toBeLessThan(150_000);
  });

  test("is the same at every build", async () => {
    expect((await render()).equals(await render())).toBe(true);
  });

  test.each<Partial<ShareCard>>([
    { name: "DEMO 2031" },
    { title: undefined },
    { dates: undefined },
    { title: "</svg> R&D \"quoted\" 'too' \u0000\uffff" },
    { title: "কৃত্রিম <বুদ্ধিমত্তা> & \u200d" },
    { theme: { ...DEFAULT_THEME, accent: "#f6a" } },
  ])("changes with %j", async (changes) => {
    expect((await render(changes)).equals(await render())).toBe(false);
  });

  test("stands on the theme's ground", async () => {
    const png = await render({ theme: { ground: "#213", accent: "#f6a" } });
    const corner = await sharp(png).extract({ left: 0, top: 0, width: 1, height: 1 }).raw().toBuffer();
    // The palette may move a colour slightly.
    [0x22, 0x11, 0x33].forEach((value, index) => expect(corner[index]).toBeCloseTo(value, -1));
  });

  test("takes its tint from the ground, and gives a grey ground none", () => {
    expect(glowOf("#003")).toBe("hsl(222, 57%, 74%)");
    expect(glowOf("#222222")).toContain(" 0%,");
  });
});

describe("lettering", () => {
  test.each(["Muñoz", "Łódź", "<b>&\"'"])("draws %s with no system font", async (text) => {
    const { svg } = await outline(text, 800);
    expect(svg).not.toContain("<text");
    expect(glyphCount(svg)).toBe(text.length);
  });

  test("leaves only a phrase that Figtree lacks to the system, in one piece", async () => {
    const { svg } = await outline("AI কৃত্রিম বুদ্ধিমত্তা 2030", 500);
    expect(svg.match(/(?<=<text[^>]*>)[^<]+/g)).toEqual(["কৃত্রিম বুদ্ধিমত্তা"]);
  });

  test("wraps before it shrinks, and shrinks before it cuts", async () => {
    const long = "many more words ".repeat(7).trim();
    expect((await setText("Short", BOX)).height).toBe(50);
    expect((await setText("A title that needs two lines", BOX)).height).toBe(100);
    const shrunk = await setText(long, BOX);
    expect(glyphCount(shrunk.svg)).toBe(long.length - (shrunk.height / 25 - 1));
  });

  test.each([
    ["an essay", "word after word ".repeat(500)],
    ["one endless word", "W".repeat(500)],
  ])("keeps %s inside its box", async (_, text) => {
    const { right, bottom } = await inkExtent(text);
    expect(right).toBeGreaterThan(BOX.width / 2);
    expect(right).toBeLessThanOrEqual(BOX.width);
    expect(bottom).toBeLessThanOrEqual(BOX.height);
  });

  test("gives a blank text no room", async () => {
    expect(await setText(" \n", BOX)).toEqual({ svg: "", height: 0 });
  });
});
