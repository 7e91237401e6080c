import type { Content } from "../content/content";
import type { Edition, FILE_SCHEMAS } from "../content/model";
import type { Route } from "../content/site-map/route";
import { EDITION_KINDS } from "../content/translations/texts";
import type { SiteLanguages } from "./languages";
import { hideWaitingLinks } from "./menus";

export type EntryKind = keyof typeof FILE_SCHEMAS | "pages" | "addresses" | "publication";

/** The settings of this build that pages need, beyond the content's entries. */
export interface Publication {
  /** The site's address, where it has one. */
  url?: string;
  /** Only a site in several languages has this. */
  languages?: SiteLanguages;
  /**
   * The routes that were renamed because an editor's page has their address, as a map from the usual path to the
   * new one.
   */
  moved?: Record<string, string>;
  /** True if draft editions and posts with a future date get pages too. */
  showsDrafts: boolean;
  /** `?now=` sets a page's clock. */
  previewClock: boolean;
  /** The errors that `develop` shows in place of the page. */
  problems?: string;
}

export const listShownEditions = ({ editions, site }: Content, showsDrafts: boolean): Edition[] =>
  editions.filter(({ year }) => showsDrafts || year <= site.currentEdition);

export const listShownRoutes = ({ siteMap }: Content, showsDrafts: boolean): Route[] =>
  siteMap.routes.filter(({ isDraft }) => showsDrafts || !isDraft);

export const listMovedRoutes = ({ siteMap }: Content): Record<string, string> =>
  Object.fromEntries(siteMap.routes.flatMap(({ movedFrom, path }) => (movedFrom ? [[movedFrom, path]] : [])));

/**
 * The 404 page does not suggest these pages. There may be thousands, and a removed talk is not a typo of another,
 * so their list is suggested instead.
 */
const ENTRY_TEMPLATES = ["talk", "speaker", "paper", "abstracts", "news-post"];

/** Lists the paths that the 404 page may suggest. */
function listMainAddresses(content: Content): string[] {
  const isMain = ({ template, context }: Route): boolean =>
    template !== undefined &&
    !ENTRY_TEMPLATES.includes(template) &&
    template !== "current-year" &&
    !context?.isDoor;
  return [
    ...listShownRoutes(content, false).flatMap((route) => (isMain(route) ? route.path : [])),
    ...content.siteMap.forwards.flatMap(({ from, isSamePage }) => (isSamePage ? [] : from)),
  ];
}

/**
 * Adds `year` to every nested object. The resolver of an image or a time needs it to find the edition's folder and
 * time zone.
 */
function addYear(value: unknown, year: number): unknown {
  if (Array.isArray(value)) return value.map((item) => addYear(item, year));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, addYear(field, year)]);
  return { ...Object.fromEntries(fields), year };
}

/** Checked content as plain JSON: the entries of each kind, each with its `position` in its file. */
export function listEntries(content: Content, showsDrafts: boolean): [EntryKind, object[]][] {
  const { words, unlisted } = content;
  const routes = listShownRoutes(content, showsDrafts).filter(({ aliasOf }) => !aliasOf);
  const shownFiles = new Set(routes.map(({ context }) => context?.file));
  const pages = content.pages
    .filter(({ file }) => shownFiles.has(file))
    .map(({ links, anchors, references, isWaiting, ...page }) => ({ ...page, links: [...links] }));
  const ofEditions = EDITION_KINDS.map((kind): [EntryKind, object[]] => [
    kind,
    content.editions.flatMap((edition) =>
      (addYear([edition[kind]].flat(), edition.year) as object[]).map((entry, position) => ({
        ...entry,
        position,
        ...(kind === "event" && { styles: content.styles[edition.year] }),
      })),
    ),
  ]);
  return [
    ["site", [{ ...hideWaitingLinks(content), words, unlisted, styles: content.styles[""] }]],
    ["pages", pages],
    ["addresses", [{ paths: listMainAddresses(content) }]],
    ...ofEditions,
  ];
}
