import { wcagContrast } from "culori";
import { paletteCss, paletteOf } from "../../../src/content/palette";

const GROUNDS = ["#06292d", "#1b1740", "#000", "#222", "#4a0d0d", "#00264d", "#0b3300", "#33004d"];

test.each(GROUNDS)("on the ground %s every text is readable, in light and in dark mode", (ground) => {
  const { bands, light, dark } = paletteOf({ ground });
  const pairs = [
    ...[light, dark].flatMap(({ paper, surface, tint, ink, muted, brand, alert }) =>
      [ink, muted, brand, alert].flatMap((text) => [paper, surface, tint].map((behind) => [text, behind])),
    ),
    ...[bands.mist, bands.glow].flatMap((text) =>
      [bands.ground, bands.raised].map((behind) => [text, behind]),
    ),
  ];
  expect(pairs.filter(([text, behind]) => wcagContrast(text, behind) < 4.5)).toEqual([]);
  for (const { edge, surface } of [light, dark]) expect(wcagContrast(edge, surface)).toBeGreaterThan(3);
});

test("only a site that asks for dark mode gets it, and never on paper", () => {
  expect(paletteCss({})).toMatch(/^:root\{(--[a-z]+:#[0-9a-f]{6};?)+\}$/);
  expect(paletteCss({ dark: true })).toContain("@media screen and (prefers-color-scheme:dark)");
});
