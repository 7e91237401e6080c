import { oklch, wcagContrast } from "culori";
import fc from "fast-check";
import { buildPalette } from "../../../src/content/palette";
import { buildLookCss } from "../../../src/site/look-css";

const colour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, "0")}`);

/** Every pair of colours that the styles put on one another and that misses its contrast. */
function faintPairs(theme: object) {
  const { bands, light, dark } = buildPalette(theme);
  const pairs = (colours: object, texts: string[], grounds: string[], ratio = 4.5) =>
    texts.flatMap((text) =>
      grounds.flatMap((ground) =>
        wcagContrast(colours[text], colours[ground]) < ratio ? `${text} on ${ground}` : [],
      ),
    );
  return [
    ...pairs(bands, ["bright", "mist", "glow"], ["ground", "raised"]),
    ...pairs(bands, ["on-accent"], ["accent"]),
    ...[light, dark].flatMap((page) => [
      ...pairs(page, ["ink", "muted", "brand", "alert"], ["paper", "surface", "tint"]),
      ...pairs(page, ["on-action"], ["action"]),
      ...pairs(page, ["edge"], ["paper", "surface"], 3),
    ]),
  ];
}

test("any four colours give a palette in which every pair can be read, light and dark", () => {
  const themes = fc.record(
    { ground: colour, accent: colour, text: colour, page: colour },
    { requiredKeys: [] },
  );
  const examples = ["#AA0000", "#B18630", "#fff", "#000", "#ff0", "#777"].map(
    (each) => [{ ground: each, page: each }] as [object],
  );
  fc.assert(
    fc.property(themes, (theme) => void expect(faintPairs(theme)).toEqual([])),
    { numRuns: 2000, examples },
  );
});

test("any brand colour leaves the text nearly black", () => {
  fc.assert(
    fc.property(colour, (ground) => {
      const { l, c } = oklch(buildPalette({ ground }).light.ink);
      return l <= 0.3 && c <= 0.05;
    }),
  );
});

test("a deep brand colour is the header's, and a pale one the button's", () => {
  expect(buildPalette({ ground: "#AA0000" }).bands).toMatchObject({ ground: "#aa0000", accent: "#ffffff" });
  expect(buildPalette({ ground: "#B18630" }).bands.accent).toBe("#b18630");
  expect(buildPalette({ text: "#333", page: "#fff" }).light).toMatchObject({
    ink: "#333333",
    paper: "#ffffff",
  });
});

test("a site that names no colour has the palette that it always had", () => {
  expect(buildPalette()).toMatchObject({
    bands: {
      ground: "#06292d",
      accent: "#ffb74a",
      mist: "#c8d0d1",
      raised: "#1c3c40",
      rim: "#3d585b",
      glow: "#94e2d9",
    },
    light: {
      paper: "#f8f6f0",
      surface: "#ffffff",
      ink: "#06292d",
      muted: "#476164",
      edge: "#76898c",
      line: "#dfe3e4",
      tint: "#e1f3f0",
      brand: "#025e67",
      alert: "#a3231b",
    },
    dark: {
      paper: "#081112",
      surface: "#101c1d",
      ink: "#eaf0f0",
      muted: "#abbbbd",
      edge: "#708587",
      line: "#27393b",
      tint: "#153033",
      brand: "#8cd7d7",
      alert: "#ffa9a0",
    },
  });
});

test("a look's style sheet holds only what its theme uses, and dark mode is never on paper", () => {
  expect(buildLookCss({})).toMatch(/^:root\{(--[a-z-]+:#[0-9a-f]{6};?)+\}$/);
  expect(buildLookCss({ dark: true })).toContain("@media screen and (prefers-color-scheme:dark)");
  expect(buildLookCss({ font: "a.woff2" }, { font: "/static/fonts/1.woff2" })).toContain(
    "@font-face{font-family:font;src:url(/static/fonts/1.woff2);font-display:optional}body{font-family:font,",
  );
});
