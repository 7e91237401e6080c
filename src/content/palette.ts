import { clampChroma, formatHex, interpolate, oklch, wcagContrast as contrast } from "culori";
import type { Theme } from "./model";

// Every colour is worked out here from the theme, because older browsers cannot mix colours in CSS.

/** The colours of a site that names none. */
const DEFAULT = { ground: "#06292d", accent: "#ffb74a", paper: "#f8f6f0" };

const [WHITE, BLACK] = ["#ffffff", "#000000"];

/** The contrasts that WCAG's level AA asks of text, and of a control's outline. */
export const TEXT_CONTRAST = 4.5;
const OUTLINE_CONTRAST = 3;
/** What a background needs against white or black, to leave room for paler text and for cards on it. */
const GROUND_CONTRAST = 7;
const PAGE_CONTRAST = 13;
/** The least contrast that a button needs to stand out from its background. */
const BUTTON_CONTRAST = 1.4;

/** The colours that change in dark mode. `action` is the colour of the Register Now button on these backgrounds. */
type PageColours = Record<
  | "paper"
  | "surface"
  | "ink"
  | "muted"
  | "edge"
  | "line"
  | "tint"
  | "brand"
  | "alert"
  | "action"
  | "on-action",
  string
>;

/** The colours of the header, the footer and other bands, which are dark in both modes. */
type BandColours = Record<
  "ground" | "bright" | "accent" | "on-accent" | "mist" | "raised" | "rim" | "glow",
  string
>;

export interface Palette {
  bands: BandColours;
  light: PageColours;
  dark: PageColours;
}

export const isDark = (colour: string): boolean => contrast(colour, WHITE) > contrast(colour, BLACK);

const mix = (from: string, to: string, share: number): string => formatHex(interpolate([from, to])(share));

const fromOklch = (l: number, c: number, h = 0): string =>
  formatHex(clampChroma({ mode: "oklch", l, c, h }, "oklch"));

const getLightness = (colour: string): number => oklch(colour)?.l ?? 0;

/** Lightens or darkens `colour` just enough to reach the contrast `ratio` against every colour `behind` it. */
function makeReadable(colour: string, behind: readonly [string, ...string[]], ratio = TEXT_CONTRAST): string {
  const { l = 0, c = 0, h } = oklch(colour) ?? {};
  const step = isDark(behind[0]) ? 0.01 : -0.01;
  for (let lightness = l; lightness > -0.001 && lightness < 1.001; lightness += step) {
    const tried = lightness === l ? colour : fromOklch(lightness, c, h);
    if (behind.every((other) => contrast(tried, other) >= ratio)) return tried;
  }
  return step > 0 ? WHITE : BLACK;
}

/** The colour of a button's text: the first of `wanted` that can be read on it. */
const chooseTextColour = (button: string, ...wanted: string[]): string =>
  [...wanted, WHITE].find((text) => contrast(text, button) >= TEXT_CONTRAST) ?? BLACK;

export function buildPalette(theme: Theme = {}): Palette {
  const given = formatHex(theme.ground) ?? DEFAULT.ground;
  const isDefault = given === DEFAULT.ground;
  const { l = 0, c = 0, h = 0 } = oklch(given) ?? {};
  const chroma = Math.min(c, 0.05);
  /**
   * Returns the brand's hue at another lightness, with its chroma scaled by `vividness`. Only the default palette
   * also shifts the hue.
   */
  const shade = (lightness: number, vividness: number, turn = 0): string =>
    fromOklch(lightness, chroma * vividness, h + (isDefault ? turn : 0));

  // White text is unreadable on a pale brand colour, so the bands become nearly black and their buttons take the
  // colour.
  const isPale = contrast(given, WHITE) < TEXT_CONTRAST;
  const ground = isPale ? shade(0.25, 0.5) : makeReadable(given, [WHITE], GROUND_CONTRAST);
  const raised = mix(ground, WHITE, 0.09);
  const ownAccent = formatHex(theme.accent) ?? (isDefault ? DEFAULT.accent : undefined);
  const wanted = ownAccent ?? (isPale ? given : WHITE);
  const accent = contrast(wanted, ground) >= BUTTON_CONTRAST ? wanted : WHITE;
  const bands = {
    ground,
    bright: WHITE,
    accent,
    "on-accent": chooseTextColour(accent, ground),
    mist: makeReadable(mix(ground, WHITE, 0.78), [ground, raised]),
    raised,
    rim: mix(ground, WHITE, 0.22),
    glow: makeReadable(shade(0.86, isDefault ? 2 : 1.3, -20), [ground, raised]),
  };

  /** Makes every text of a scheme readable on each of its three backgrounds, and adds its button. */
  function finishScheme(colours: Omit<PageColours, "action" | "on-action">): PageColours {
    const behind = [colours.paper, colours.surface, colours.tint] as const;
    const brand = makeReadable(colours.brand, behind);
    const least = !ownAccent && isDark(colours.paper) ? OUTLINE_CONTRAST : BUTTON_CONTRAST;
    const button = ownAccent ?? given;
    const action = behind.every((other) => contrast(button, other) >= least) ? button : brand;
    return {
      ...colours,
      ink: makeReadable(colours.ink, behind),
      muted: makeReadable(colours.muted, behind),
      edge: makeReadable(colours.edge, [colours.paper, colours.surface], OUTLINE_CONTRAST),
      brand,
      alert: makeReadable(colours.alert, behind),
      action,
      "on-action": chooseTextColour(action, ground),
    };
  }

  function buildLightScheme(page: string | undefined, text: string | undefined): PageColours {
    const paper = page
      ? makeReadable(page, [BLACK], PAGE_CONTRAST)
      : isDefault
        ? DEFAULT.paper
        : shade(0.982, 0.06);
    // A nearly black brand colour is used for body text too. A brighter one would tint every paragraph.
    const ink = text ?? (c <= 0.05 && l <= 0.3 ? given : shade(0.23, 0.25));
    return finishScheme({
      paper,
      surface: page ? mix(paper, WHITE, 0.7) : WHITE,
      ink,
      muted: mix(ink, WHITE, 0.26),
      edge: mix(ink, WHITE, 0.45),
      line: mix(ink, page ? paper : WHITE, 0.87),
      tint: page ? mix(paper, ground, 0.06) : shade(0.95, isDefault ? 0.5 : 0.35, -20),
      brand: l < 0.35 ? shade(0.44, isDefault ? 1.9 : Math.max(1.9, c / 0.05)) : given,
      alert: "#a3231b",
    });
  }

  function buildDarkScheme(page?: string, text?: string): PageColours {
    const paper = page ? makeReadable(page, [WHITE], PAGE_CONTRAST) : shade(0.17, isDefault ? 0.35 : 0.15);
    /**
     * Returns a background that is slightly lighter than the page, for cards. It has the page's hue, or else the
     * brand's.
     */
    const lift = (lightness: number, vividness: number): string =>
      page ? mix(paper, WHITE, lightness - 0.17) : shade(lightness, isDefault ? vividness : vividness / 2);
    return finishScheme({
      paper,
      surface: lift(0.215, 0.45),
      ink: text ?? shade(0.95, 0.15),
      muted: lift(0.78, 0.45),
      edge: lift(0.6, 0.6),
      line: lift(0.33, 0.6),
      tint: lift(0.29, 0.85),
      brand: isPale && getLightness(given) > 0.7 ? given : shade(0.83, 1.9, -10),
      alert: "#ffa9a0",
    });
  }

  const [page, text] = [formatHex(theme.page), formatHex(theme.text)];
  // If the theme's page colour is dark, light mode uses the dark scheme too.
  const always = page && isDark(page) ? buildDarkScheme(page, text) : undefined;
  return { bands, light: always ?? buildLightScheme(page, text), dark: always ?? buildDarkScheme() };
}

/** Five colours for drawn artwork: four near the brand's hue, from deep to pale, and one that contrasts with them. */
export function buildArtworkColours(theme: Theme): string[] {
  const { c = 0, h = 0 } = oklch(theme.ground ?? DEFAULT.ground) ?? {};
  // A grey brand gets grey artwork.
  const chroma = Math.min(c * 2, 0.14);
  const isWarm = c > 0.03 && h > 45 && h < 115;
  const deepest = theme.bands === "light" ? 0.46 : 0.57;
  return [
    fromOklch(deepest, chroma, h),
    fromOklch(deepest + 0.1, chroma, h - 8),
    fromOklch(deepest + 0.21, chroma * 0.85, h - 18),
    fromOklch(deepest + 0.33, chroma * 0.55, h - 24),
    formatHex(theme.accent) ?? fromOklch(0.8, 0.14, isWarm ? 210 : 70),
  ];
}
