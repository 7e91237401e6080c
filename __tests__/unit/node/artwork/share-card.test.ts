import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import sharp from "sharp";
import { setText, type TextBox } from "../../../../src/node/artwork/text-block";
import {
  getCachedShareCard,
  renderShareCard,
  type ShareCard,
  hashShareCard,
} from "../../../../src/node/artwork/share-card";
import { temporaryFolder } from "../../host/temporary-folder";

const CARD: ShareCard<Buffer> = {
  name: "DEMO 2030",
  title: "A Congress on Worked Examples",
  dates: "May 4–5, 2030",
  theme: {},
};
const RED = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="21"><path d="M0 0h40v21H0z" fill="#f00"/></svg>',
);
const BOX: TextBox = { width: 400, height: 120, weight: 500, sizes: [40, 30, 20] };

const render = (changes: Partial<ShareCard<Buffer>> = {}): Promise<Buffer> =>
  renderShareCard({ ...CARD, ...changes });

async function sizeOf(text: string, box = BOX): Promise<{ width: number; height: number }> {
  const block = await setText(text, "#000000", box);
  if (!block) throw new Error("Nothing was drawn.");
  return sharp(block.png).metadata();
}

describe("the share card", () => {
  const usual = render();

  test("is a 1200 by 630 PNG under 150 kB", async () => {
    expect(await sharp(await usual).metadata()).toMatchObject({ format: "png", width: 1200, height: 630 });
    expect((await usual).length).toBeLessThan(150_000);
  });

  test("is the same at every build, and so is its version", async () => {
    expect((await render()).equals(await usual)).toBe(true);
    expect(hashShareCard({ ...CARD })).toBe(hashShareCard(CARD));
  });

  test.each<Partial<ShareCard<Buffer>>>([
    { name: "DEMO 2031" },
    { title: undefined },
    { dates: undefined },
    { logo: RED },
    { theme: { ornament: "none" } },
    { theme: { ornament: "own.svg" }, ornament: RED },
    { theme: { bands: "light" } },
    { theme: { accent: "#f6a" } },
  ])("changes with %j, and so does its version", async (changes) => {
    expect((await render(changes)).equals(await usual)).toBe(false);
    expect(hashShareCard({ ...CARD, ...changes })).not.toBe(hashShareCard(CARD));
  });

  test("is drawn once for each version", async () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cards-"));
    await getCachedShareCard(CARD, folder);
    fs.writeFileSync(path.join(folder, fs.readdirSync(folder)[0] ?? ""), "kept");
    expect(String(await getCachedShareCard(CARD, folder))).toBe("kept");
    expect(String(await getCachedShareCard({ ...CARD, name: "Other" }, folder))).toContain("PNG");
    fs.rmSync(folder, { recursive: true });
  });

  test("gives way to the editor's own picture", async () => {
    const { channels } = await sharp(await render({ image: RED })).stats();
    expect(channels.slice(0, 3).map(({ mean }) => Math.round(mean))).toEqual([255, 0, 0]);
  });

  test("stands on the theme's ground", async () => {
    const png = await render({ theme: { ground: "#213", accent: "#f6a" } });
    const corner = await sharp(png).extract({ left: 0, top: 0, width: 1, height: 1 }).raw().toBuffer();
    // The palette may move a colour slightly.
    [0x22, 0x11, 0x33].forEach((value, index) => expect(corner[index]).toBeCloseTo(value, -1));
  });
});

describe("lettering", () => {
  test("is set in Figtree, whatever fonts the system has", async () => {
    // The advances of these letters in Figtree Medium come to 546 px at this size, less the outer bearings.
    const { width } = await sizeOf("Łódź Muñoz", { ...BOX, width: 900, sizes: [100] });
    expect(Math.abs(width - 546)).toBeLessThan(14);
  });

  test("shows markup as text", async () => {
    const plain = await sizeOf("R");
    expect((await sizeOf("<b>R</b>")).width).toBeGreaterThan(plain.width * 5);
    expect((await sizeOf("R&amp;")).width).toBeGreaterThan((await sizeOf("R&")).width * 2);
  });

  test("leaves out characters that cannot be drawn", async () => {
    expect(await setText("AI\u0000\uffff", "#000000", BOX)).toEqual(await setText("AI", "#000000", BOX));
  });

  test("keeps a phrase in another script", async () => {
    expect((await sizeOf("AI Конгресс")).width).toBeGreaterThan((await sizeOf("AI")).width * 2);
  });

  test("wraps before it shrinks", async () => {
    expect((await sizeOf("A title that needs two lines")).height).toBeGreaterThan(
      2 * (await sizeOf("A title")).height,
    );
  });

  test.each([
    ["an essay", "word after word ".repeat(500)],
    ["one endless word", "W".repeat(500)],
  ])("keeps %s inside its box", async (_, text) => {
    const { width, height } = await sizeOf(text);
    expect(width).toBeGreaterThan(BOX.width / 2);
    expect(width).toBeLessThanOrEqual(BOX.width + 2);
    expect(height).toBeLessThanOrEqual(BOX.height);
  });

  test.each([" \n", "\u200d"])("gives %j no room", async (text) => {
    expect(await setText(text, "#000000", BOX)).toBeUndefined();
  });
});

describe("on a machine without the font", () => {
  test("the year stands in for a name in Chinese, Bengali, Arabic or emoji, and not for one that Figtree has", () => {
    const dir = temporaryFolder({ "fonts.conf": "<fontconfig></fontconfig>" });
    const texts = ["学会 2030", "সম্মেলন", "مؤتمر", "Fun 🎉", "Zürich – Łódź “2030”"];
    const script = `const { dropUndrawableTexts } = require("./src/node/artwork/share-card.ts");
      Promise.all(${JSON.stringify(texts)}.map((name) => dropUndrawableTexts({ name }, 2030)))
        .then((all) => console.log(all.map(({ card }) => card.name).join()));`;
    const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "-e", script], {
      env: { ...process.env, FONTCONFIG_FILE: path.join(dir, "fonts.conf") },
      encoding: "utf8",
    });
    expect(stdout.trim()).toBe(`2030,2030,2030,2030,${texts[4]}`);
  });
});
