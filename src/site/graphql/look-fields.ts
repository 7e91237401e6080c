import { getThemeFile, hasOwnLook, type Look, resolveLook } from "../../content/look";
import type { Site } from "../../content/model";
import { buildPalette } from "../../content/palette";
import type { PhotoFacts } from "../../lib/media/photo-files";
import { type FontPaths, buildLookCss } from "../look-css";
import { type EventEntry, getSite, type Source } from "../source";
import type { FieldResolvers, TypeFields } from "./field";

/** A logo with at least this aspect ratio is assumed to contain the congress's name. */
const WIDE_LOGO = 2.5;

const isWide = ({ width, height }: PhotoFacts): boolean => width / height >= WIDE_LOGO;

async function loadLogo({ logo }: Look, source: Source): Promise<PhotoFacts | undefined> {
  const small = logo ? await source.photo(logo, "BAR_LOGO") : undefined;
  return logo && small && isWide(small) ? source.photo(logo, "LOGO") : small;
}

async function loadFonts({ theme }: Look, source: Source): Promise<FontPaths> {
  const files = [theme.font, theme.headingFont].map(getThemeFile);
  const [font, headingFont] = await Promise.all(files.map(async (file) => file && source.font(file)));
  return { font, headingFont };
}

const lookFields: FieldResolvers<Look> = {
  css: {
    type: "String!",
    resolve: async (look, _, source) => buildLookCss(look.theme, await loadFonts(look, source)),
  },
  barColour: {
    type: "String!",
    resolve({ theme }) {
      const { bands, light } = buildPalette(theme);
      return theme.bands === "light" ? light.tint : bands.ground;
    },
  },
  isLight: { type: "Boolean!", resolve: ({ theme }) => theme.bands === "light" },
  fonts: {
    type: "[String!]!",
    resolve: async (look, _, source) =>
      [...new Set(Object.values(await loadFonts(look, source)))].filter(Boolean),
  },
  hasUsualFont: { type: "Boolean!", resolve: ({ theme }) => !theme.font },
  logo: { type: "Photo", resolve: (look, _, source) => loadLogo(look, source) },
  showsName: {
    type: "Boolean!",
    async resolve(look, _, source) {
      const logo = await loadLogo(look, source);
      return !logo || (look.theme.nameInBar ?? !isWide(logo));
    },
  },
  hasOrnament: { type: "Boolean!", resolve: ({ theme }) => theme.ornament !== "none" },
  // This is null if the theme uses the default rosette.
  ornament: {
    type: "Photo",
    resolve({ theme }, _, source) {
      const file = getThemeFile(theme.ornament);
      return file && source.photo(file, "LOGO");
    },
  },
};

export const lookTypes: TypeFields = {
  Look: lookFields,
  SiteJson: { look: { type: "Look!", resolve: (site: Site) => resolveLook(site) } },
  EventJson: {
    // Null where the edition looks as the site does, so that no page carries the same look twice.
    look: {
      type: "Look",
      resolve: (event: EventEntry, _, source) =>
        hasOwnLook(event) ? resolveLook(getSite(source), event, event.year) : null,
    },
  },
};
