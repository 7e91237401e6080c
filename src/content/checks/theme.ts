import { contrast, rgbOf, WHITE, withWhite } from "../../lib/contrast";
import { DEFAULT_THEME } from "../../lib/theme";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";

const READABLE = 4.5;
const NEAR_WHITE = rgbOf("#f5f5f5");

export function checkTheme(site: JsonFile<"site">, problems: ProblemList): void {
  const theme = site.valid?.theme ?? {};
  const ground = rgbOf(theme.ground ?? DEFAULT_THEME.ground);
  const accent = rgbOf(theme.accent ?? DEFAULT_THEME.accent);
  function warn(key: "ground" | "accent", ratio: number, text: string): void {
    problems.warning(
      site.placeOf("theme", key),
      `"${key}" makes ${text} hard to read: the contrast is ${Math.floor(ratio * 10) / 10}:1, and text needs ${READABLE}:1.`,
      `Choose a ${key === "ground" ? "darker" : "lighter"} colour.`,
    );
  }
  // Soft white on the bands, and muted text on the page, are the faintest uses of the ground.
  const ofText = Math.min(
    contrast(WHITE, ground),
    contrast(withWhite(ground, 0.78), ground),
    contrast(withWhite(ground, 0.26), NEAR_WHITE),
  );
  const ofButtons = contrast(accent, ground);
  if (ofText < READABLE) warn("ground", ofText, "text");
  if (ofButtons < READABLE && (theme.accent || ofText >= READABLE)) {
    warn(theme.accent ? "accent" : "ground", ofButtons, "Register Now");
  }
}
