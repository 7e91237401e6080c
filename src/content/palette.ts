import { clampChroma, formatHex, interpolate, oklch } from "culori";
import { DEFAULT_THEME, type Theme } from "../lib/theme";

// Every colour is worked out here from site.json's two, because older browsers cannot mix colours in CSS.

/** The colours that follow dark mode. */
type PageColours = Record<
  "paper" | "surface" | "ink" | "muted" | "edge" | "line" | "tint" | "brand" | "alert",
  string
>;

/** The colours of the dark bands, which are the same in both modes. */
type BandColours = Record<"ground" | "accent" | "mist" | "raised" | "rim" | "glow", string>;

export interface Palette {
  bands: BandColours;
  light: PageColours;
  dark: PageColours;
}

export function paletteOf(theme?: Partial<Theme> | null): Palette {
  const ground = formatHex(theme?.ground) ?? DEFAULT_THEME.ground;
  const accent = formatHex(theme?.accent) ?? DEFAULT_THEME.accent;
  const { c = 0, h = 0 } = oklch(ground) ?? {};
  const chroma = Math.min(c, 0.05);

  const withWhite = (share: number): string => formatHex(interpolate([ground, "#fff"])(share));
  /** The ground's hue at another lightness. `vividness` scales its chroma. */
  const shade = (lightness: number, vividness: number, turn = 0): string =>
    formatHex(clampChroma({ mode: "oklch", l: lightness, c: chroma * vividness, h: h + turn }, "oklch"));

  return {
    bands: {
      ground,
      accent,
      mist: withWhite(0.78),
      raised: withWhite(0.09),
      rim: withWhite(0.22),
      glow: shade(0.86, 2, -20),
    },
    light: {
      paper: "#f8f6f0",
      surface: "#ffffff",
      ink: ground,
      muted: withWhite(0.26),
      edge: withWhite(0.45),
      line: withWhite(0.87),
      tint: shade(0.95, 0.5, -20),
      brand: shade(0.44, 1.9),
      alert: "#a3231b",
    },
    dark: {
      paper: shade(0.17, 0.35),
      surface: shade(0.215, 0.45),
      ink: shade(0.95, 0.15),
      muted: shade(0.78, 0.45),
      edge: shade(0.6, 0.6),
      line: shade(0.33, 0.6),
      tint: shade(0.29, 0.85),
      brand: shade(0.83, 1.9, -10),
      alert: "#ffa9a0",
    },
  };
}

const variables = (colours: Record<string, string>): string =>
  Object.entries(colours)
    .map(([name, colour]) => `--${name}:${colour}`)
    .join(";");

/** The variables behind the colours of src/styles/theme.css. The dark ones apply only where `theme.dark` is set. */
export function paletteCss(theme?: (Partial<Theme> & { dark?: boolean }) | null): string {
  const { bands, light, dark } = paletteOf(theme);
  const lightMode = `:root{${variables({ ...bands, ...light })}}`;
  const darkMode = `@media screen and (prefers-color-scheme:dark){:root{color-scheme:dark;${variables(dark)}}}`;
  return theme?.dark ? lightMode + darkMode : lightMode;
}
