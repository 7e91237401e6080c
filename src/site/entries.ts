import type { Content } from "../content/content";
import { allLists } from "../content/lists";
import type { Edition, FILE_SCHEMAS } from "../content/model";
import type { Route } from "../content/site-map/route";
import { PAGES } from "../lib/addresses/routes";
import { hideWaitingLinks } from "./menus";

export type EntryKind = keyof typeof FILE_SCHEMAS | "pages" | "addresses" | "publication";

/** What pages need to know that is in no entry of the content. */
export interface Publication {
  /** The site's address, where it has one. */
  url?: string;
  /** What words.json overrides. */
  words?: Record<string, string>;
  /** The pages and files that have given way to an editor's, by the address that they would have had. */
  moved?: Record<string, string>;
  /** Later editions and posts that wait for their day have pages too. */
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

/** There may be thousands of these, and one that has gone is no typo of the next. The list above it is offered instead. */
const ENTRY_TEMPLATES = ["talk", "speaker", "paper", "abstracts", "news-post"];

/** The addresses that the error screen may offer. */
function listMainAddresses(content: Content): string[] {
  const fixed: string[] = Object.values(PAGES);
  const isMain = ({ path, template, context }: Route): boolean =>
    template
      ? !ENTRY_TEMPLATES.includes(template) && template !== "current-year" && !context?.isDoor
      : fixed.includes(path);
  return [
    ...listShownRoutes(content, false).flatMap((route) => (isMain(route) ? route.path : [])),
    ...content.siteMap.forwards.flatMap(({ from, isSamePage }) => (isSamePage ? [] : from)),
  ];
}

/** An image or a time may stand at any depth, and only its edition tells its folder and its zone. */
function addYear(value: unknown, year: number): unknown {
  if (Array.isArray(value)) return value.map((item) => addYear(item, year));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, addYear(field, year)]);
  return { ...Object.fromEntries(fields), year };
}

/** Checked content as plain JSON: the entries of each kind, each with its `position` in its file. */
export function listEntries(content: Content, showsDrafts: boolean): [EntryKind, object[]][] {
  const routes = listShownRoutes(content, showsDrafts).filter(({ aliasOf }) => !aliasOf);
  const shownFiles = new Set(routes.map(({ context }) => context?.file));
  const pages = content.pages
    .filter(({ file }) => shownFiles.has(file))
    .map(({ links, anchors, references, isWaiting, ...page }) => ({ ...page, links: [...links] }));
  const ofEditions = (["event", "home", ...allLists().map(([name]) => name)] as const).map(
    (kind): [EntryKind, object[]] => [
      kind,
      content.editions.flatMap((edition) =>
        (addYear([edition[kind]].flat(), edition.year) as object[]).map((entry, position) => ({
          ...entry,
          position,
        })),
      ),
    ],
  );
  return [
    ["site", [{ ...hideWaitingLinks(content), unlisted: content.unlisted }]],
    ["pages", pages],
    ["addresses", [{ paths: listMainAddresses(content) }]],
    ...ofEditions,
  ];
}
