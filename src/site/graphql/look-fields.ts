import { wcagContrast } from "culori";
import { getThemeFile, hasOwnLook, type Look, resolveLook } from "../../content/look";
import type { Site } from "../../content/model";
import { buildPalette } from "../../content/palette";
import { listStylePictures, replaceStylePictures } from "../../content/styles";
import { countLinksThatFit, findBarBreakpoint } from "../../lib/page/bar-width";
import { drawArtwork } from "../artwork";
import { listCallsToAction } from "../calls-to-action";
import { getLargestFileName, type PhotoFacts, PHOTOS_PATH } from "../../lib/media/photo-files";
import { type FontPaths, type LogoNeeds, buildLookCss } from "../look-css";
import {
  type EventEntry,
  getEvent,
  getLocale,
  getPublication,
  getSite,
  loadNamedPhoto,
  type Source,
} from "../source";
import type { Field, FieldResolvers, TypeFields } from "./field";

type NamedLook = Look & { name?: string };

/** A logo with at least this aspect ratio is assumed to contain the congress's name. */
const WIDE_LOGO = 2.5;

const isWide = ({ width, height }: PhotoFacts): boolean => width / height >= WIDE_LOGO;

async function loadLogo({ logo }: Look, source: Source): Promise<PhotoFacts | undefined> {
  const small = logo ? await source.photo(logo, "BAR_LOGO") : undefined;
  return logo && small && isWide(small) ? source.photo(logo, "LOGO") : small;
}

/** The largest size of the logo in pixels, when it is shown beside the name and when it is shown alone. */
const LOGO_BOXES = { beside: { width: 112, height: 36 }, alone: { width: 232, height: 48 } };

async function placeBrand(look: Look, source: Source): Promise<{ showsName: boolean; logoWidth: number }> {
  const logo = await loadLogo(look, source);
  if (!logo) return { showsName: true, logoWidth: 0 };
  const showsName = look.theme.nameInBar ?? !isWide(logo);
  const box = showsName ? LOGO_BOXES.beside : LOGO_BOXES.alone;
  return { showsName, logoWidth: Math.min(box.width, Math.round((box.height * logo.width) / logo.height)) };
}

/** Works out how the menu fits the bar on an edition's pages. It is done here so that visitors load no code for it. */
async function fitBar(
  event: EventEntry,
  source: Source,
): Promise<{ needsWideScreen: boolean; room: number }> {
  const [site, locale] = [getSite(source), getLocale(source)];
  const current = getEvent(source, site.currentEdition);
  const { name, shortName = name } = [event, current].some(hasOwnLook) ? event : current;
  const { showsName, logoWidth } = await placeBrand(resolveLook(site, event, event.year), source);
  const bar = {
    name: showsName ? shortName : "",
    logoWidth,
    links: site.navigation,
    hasSearch: site.search,
    hasLanguages: getPublication(source).languages !== undefined,
    buttons: listCallsToAction(current, locale).map(({ label }) => label),
  };
  return {
    needsWideScreen: findBarBreakpoint(bar) !== "lg",
    room: countLinksThatFit(bar, locale.t("bar.more")),
  };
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
    resolve: async (look, _, source) => (await placeBrand(look, source)).showsName,
  },
  logoWidth: { type: "Int!", resolve: async (look, _, source) => (await placeBrand(look, source)).logoWidth },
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
  BarFit: { needsWideScreen: { type: "Boolean!" }, room: { type: "Int!" } },
  SiteJson: { styles: stylesField, look: { type: "Look!", resolve: (site: Site) => resolveLook(site) } },
  EventJson: {
    styles: stylesField,
    bar: { type: "BarFit!", resolve: (event: EventEntry, _, source) => fitBar(event, source) },
    // Null where the edition looks as the site does, so that no page carries the same look twice.
    look: {
      type: "Look",
      resolve: (event: EventEntry, _, source) =>
        hasOwnLook(event) ? { ...resolveLook(getSite(source), event, event.year), name: event.name } : null,
    },
  },
};
