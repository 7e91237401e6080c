import type { Theme } from "../content/model";
import { isDark, buildPalette } from "../content/palette";

const SYSTEM_FONTS: Partial<Record<string, string>> = {
  system: 'system-ui,"Segoe UI",Roboto,Arial,sans-serif',
  serif: '"Iowan Old Style",Charter,"Bitstream Charter",Georgia,"Noto Serif",serif',
};

const HEADINGS = ":is(h1,h2,h3):not(.eyebrow,footer *),.brand-name";

/**
 * With a light theme, the bands' colour variables are mapped to the page's, so that they follow dark mode. The class
 * `light-band` does the same for one band.
 */
const buildLightBands = (bands: string): string =>
  `body{background:var(--tint)}${bands}{--ground:var(--tint);--bright:var(--ink);--mist:var(--muted);--raised:var(--surface);` +
  "--rim:var(--edge);--glow:var(--brand);--accent:var(--action);--on-accent:var(--on-action);--band-edge:var(--line)}" +
  // Next to the first screen or the footer, the tinted section would run into it.
  ":is(:nth-child(2),:last-child)>#messages{background:var(--surface)}";

/** The background that a logo must have to be seen, where it matters. The bar and the footer then take it. */
export type LogoNeeds = "light" | "dark" | undefined;

/** Without an ornament, these gradients keep a dark header from looking flat. */
const SHADING =
  "{background-image:radial-gradient(70% 130% at 85% 0,var(--raised),transparent),linear-gradient(160deg,transparent 25%,#0006)}";

const SQUARE_CORNERS = `:root{${["lg", "xl", "2xl", "3xl"].map((size) => `--radius-${size}:2px`).join(";")}}`;

/** Most logos are made for a light page, so in dark mode they keep a light background. */
const DARK_PAGE = ":root{color-scheme:dark}.logo-plate{background:#fff;border-radius:var(--radius-lg)}";

const declareVariables = (colours: Record<string, string>): string =>
  `:root{${Object.entries(colours)
    .map(([name, colour]) => `--${name}:${colour}`)
    .join(";")}}`;

/** The published addresses of a theme's font files. */
export interface FontPaths {
  font?: string;
  headingFont?: string;
}

/**
 * Returns the CSS for a custom font. With `font-display: optional`, a late font is not swapped in, so no text
 * moves. A heading font claims every weight, so that the browser never fakes a bold.
 */
function buildFontCss(theme: Theme, key: keyof FontPaths, path: string | undefined): string {
  if (!theme[key]) return "";
  const isHeading = key === "headingFont";
  const face = path
    ? `@font-face{font-family:${key};src:url(${path});font-display:optional${isHeading ? ";font-weight:100 900" : ""}}`
    : "";
  const family = SYSTEM_FONTS[theme[key]] ?? `${key},${SYSTEM_FONTS.system}`;
  return `${face}${isHeading ? HEADINGS : "body"}{font-family:${family}}`;
}

/** The style sheet that gives src/styles a theme's colours, corners and fonts. It holds only what the theme uses. */
export function buildLookCss(theme: Theme, fonts: FontPaths = {}, logoNeeds?: LogoNeeds): string {
  const { bands, light, dark } = buildPalette(theme);
  const isAlwaysDark = isDark(light.paper);
  return [
    declareVariables({ ...bands, ...light }),
    isAlwaysDark && DARK_PAGE,
    theme.dark &&
      !isAlwaysDark &&
      `@media screen and (prefers-color-scheme:dark){${declareVariables(dark)}${DARK_PAGE}}`,
    theme.bands === "light" &&
      `:root{--deep:${bands.ground}}${buildLightBands(logoNeeds === "dark" ? ".band:not(header,footer)" : ".band")}`,
    // The bar usually turns white on scrolling, where a light logo would vanish.
    logoNeeds === "dark" &&
      `html header.band{background:var(--ground);color:#fff;--focus:#fff;--accent:${bands.accent};--on-accent:${bands["on-accent"]}}`,
    theme.ornament === "none" &&
      `@media screen{.on-dark:not(.light-band${theme.bands === "light" ? ",.band" : ""})${SHADING}}`,
    theme.corners === "square" && SQUARE_CORNERS,
    buildFontCss(theme, "font", fonts.font),
    buildFontCss(theme, "headingFont", fonts.headingFont),
    // The usual headings are set tightly, which suits only the usual font.
    (theme.font ?? theme.headingFont) && `${HEADINGS}{letter-spacing:-.01em}`,
  ]
    .filter(Boolean)
    .join("");
}
