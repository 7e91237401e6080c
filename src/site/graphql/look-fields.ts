import { wcagContrast } from "culori";
import { getThemeFile, hasOwnLook, type Look, resolveLook } from "../../content/look";
import type { Site } from "../../content/model";
import { buildPalette } from "../../content/palette";
import { listStylePictures, replaceStylePictures } from "../../content/styles";
import { drawArtwork } from "../artwork";
import { getLargestFileName, type PhotoFacts, PHOTOS_PATH } from "../../lib/media/photo-files";
import { type FontPaths, type LogoNeeds, buildLookCss } from "../look-css";
import { type EventEntry, getEvent, getSite, loadNamedPhoto, type Source } from "../source";
import type { Field, FieldResolvers, TypeFields } from "./field";

type NamedLook = Look & { name?: string };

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

/**
 * Says whether the logo needs a "light" or a "dark" background. An opaque logo on white needs a light one, or it would
 * look like a sticker.
 */
async function findLogoNeeds(look: Look, source: Source): Promise<LogoNeeds> {
  const { tone, colour } = (await loadLogo(look, source)) ?? {};
  if (tone === "light") return "dark";
  return tone === "dark" || (colour && wcagContrast(colour, "#fff") < 1.2) ? "light" : undefined;
}

/** The name of the edition that a look belongs to. The site's own look has no `name`. */
const getName = ({ name }: NamedLook, source: Source): string =>
  name ?? getEvent(source, getSite(source).currentEdition).name;

/** Gives the congress's own style sheet the published addresses of its pictures. */
async function resolveStyles(
  { styles, year = "" }: { styles?: string; year?: number | string },
  source: Source,
): Promise<string | undefined> {
  if (!styles) return undefined;
  const addresses = new Map<string, string>();
  for (const name of listStylePictures(styles)) {
    const photo = await loadNamedPhoto(source, String(year), name, "WIDE");
    if (photo) addresses.set(name, `${PHOTOS_PATH}/${getLargestFileName(photo)}`);
  }
  return replaceStylePictures(styles, (name) => addresses.get(name) ?? "");
}

const stylesField: Field<{ styles?: string; year?: number }> = {
  type: "String",
  resolve: (parent, _, source) => resolveStyles(parent, source),
};

const lookFields: FieldResolvers<NamedLook> = {
  artwork: { type: "String", resolve: (look, _, source) => drawArtwork(look.theme, getName(look, source)) },
  logoNeeds: { type: "String", resolve: (look, _, source) => findLogoNeeds(look, source) },
  css: {
    type: "String!",
    resolve: async (look, _, source) =>
      buildLookCss(look.theme, await loadFonts(look, source), await findLogoNeeds(look, source)),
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
  SiteJson: { styles: stylesField, look: { type: "Look!", resolve: (site: Site) => resolveLook(site) } },
  EventJson: {
    styles: stylesField,
    // Null where the edition looks as the site does, so that no page carries the same look twice.
    look: {
      type: "Look",
      resolve: (event: EventEntry, _, source) =>
        hasOwnLook(event) ? { ...resolveLook(getSite(source), event, event.year), name: event.name } : null,
    },
  },
};
