import { calendarPath, editionPath, PAGES, stripTrailingSlash } from "../../lib/addresses/routes";
import { decodeLink } from "../markdown";
import type { LinkFault } from "../messages/links";
import { createGuesser } from "../near-miss";
import type { SiteMap } from "../site-map";
import { OPTIONAL_PAGES, type SiteView } from "../site-map/view";

/** Says why a path of this site leads nowhere, or returns undefined for a good one. */
export type LinkJudge = (link: string) => LinkFault | undefined;

/** The anchors that a browser finds on any page. */
const ANYWHERE = ["", "main", "top"];

export const hasAnchor = (anchors: readonly string[], anchor: string): boolean =>
  ANYWHERE.includes(anchor) || anchors.includes(anchor);

const parseLink = (link: string): URL => new URL(link, "https://site.invalid");

/** The path that an internal link leads to, without its query, hash and trailing slash. */
export const extractAddress = (link: string): string =>
  stripTrailingSlash(decodeLink(parseLink(link).pathname).replace(/\/index\.html$/, "/"));

/** The file or folder behind a page that exists only when it has content. For "/fees" it is "2030/fees.json". */
export function findPageSource(address: string, year: number): string | undefined {
  const source = OPTIONAL_PAGES.get(`${address}/`.replace(new RegExp(`^/${year}(?!/gallery/)`), ""));
  return source && `${year}/${source}`;
}

/** Path prefixes whose links are not checked, because the file that would create those pages has an error. */
const listUncheckedPrefixes = ({ editions }: SiteView): string[] =>
  editions.flatMap(({ year, json }) => [
    ...(json.speakers.valid ? [] : [`/${year}/speakers/`]),
    ...(json.schedule.valid ? [] : [`/${year}/talks/`, calendarPath(year)]),
    ...(json.event.isFaulty("days") ? [`${PAGES.schedule}#`, `/${year}/#`] : []),
  ]);

export function createLinkJudge({ routes, forwards }: SiteMap, view: SiteView): LinkJudge {
  const published = routes.filter(({ isDraft }) => !isDraft);
  const anchorsAt = new Map(published.map(({ path, anchors = [] }) => [stripTrailingSlash(path), anchors]));
  for (const { from, to, isSamePage } of forwards)
    if (isSamePage) anchorsAt.set(stripTrailingSlash(from), anchorsAt.get(stripTrailingSlash(to)) ?? []);
  const draftYears = view.editions.map(({ year }) => year).filter((year) => year > view.current);
  const unsure = listUncheckedPrefixes(view);
  const guess = createGuesser([...anchorsAt.keys()]);
  const toLink = (address?: string): string | undefined =>
    address && (/\.\w+$|\/$/.test(address) ? address : `${address}/`);

  function explainMissing(address: string): LinkFault {
    const year = draftYears.find((each) => `${address}/`.startsWith(editionPath(each)));
    if (year !== undefined) return { reason: "draft", year };
    const source = findPageSource(address, view.current);
    if (source) return { reason: "empty", source };
    const near = guess(address);
    if (near?.normalize("NFC") === address.normalize("NFC")) return { reason: "accents" };
    // People often add a prefix by mistake, as in "/sub-path/schedule/" or "/pages/rules.md", so try without it.
    const shorter = address.replace(/^\/[^/]+|\.md$/g, "");
    return { reason: "missing", guess: toLink(near ?? (anchorsAt.has(shorter) ? shorter : undefined)) };
  }

  return (link) => {
    const { pathname, hash } = parseLink(link);
    const address = extractAddress(link);
    const anchor = decodeLink(hash.slice(1));
    if (unsure.some((start) => `${address}/${hash}`.startsWith(start))) return undefined;
    const anchors = anchorsAt.get(address);
    if (!anchors) return explainMissing(address);
    const isFile = /\.\w+$/.test(address);
    if (isFile && pathname.endsWith("/")) return { reason: "trailing-slash" };
    // The hash of a link to a file, as in "paper.pdf#page=3", is not an anchor of ours, so it is not checked.
    if (isFile || hasAnchor(anchors, anchor)) return undefined;
    return { reason: "anchor", anchor, anchors };
  };
}
