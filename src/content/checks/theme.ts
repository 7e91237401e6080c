import { wcagContrast as contrast } from "culori";
import { paletteOf } from "../palette";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";

const READABLE = 4.5;
const NEAR_WHITE = "#f5f5f5";

export function checkTheme(site: JsonFile<"site">, problems: ProblemList): void {
  const theme = site.valid?.theme ?? {};
  const { bands, light } = paletteOf(theme);
  function warn(key: "ground" | "accent", ratio: number, text: string): void {
    problems.warning(
      site.placeOf("theme", key),
      `"${key}" makes ${text} hard to read: the contrast is ${Math.floor(ratio * 10) / 10}:1, and text needs ${READABLE}:1.`,
      `Choose a ${key === "ground" ? "darker" : "lighter"} colour.`,
    );
  }
  // Soft white on the bands, and muted text on the page, are the faintest uses of the ground.
  const ofText = Math.min(contrast(bands.mist, bands.ground), contrast(light.muted, NEAR_WHITE));
  const ofButtons = contrast(bands.accent, bands.ground);
  if (ofText < READABLE) warn("ground", ofText, "text");
  if (ofButtons < READABLE && (theme.accent || ofText >= READABLE)) {
    warn(theme.accent ? "accent" : "ground", ofButtons, "Register Now");
  }
}
