import { calendarPath, editionPath, PAGES, stripTrailingSlash } from "../../lib/addresses/routes";
import { decodeLink } from "../markdown";
import type { LinkFault } from "../messages/links";
import { guesser } from "../near-miss";
import type { SiteMap } from "../site-map";
import { OPTIONAL_PAGES } from "../site-map/optional-pages";
import type { SiteView } from "../site-map/view";

/** Says why a path of this site leads nowhere, or returns undefined for a good one. */
export type LinkJudge = (link: string) => LinkFault | undefined;

/** The anchors that a browser finds on any page. */
const ANYWHERE = ["", "main", "top"];

export const hasAnchor = (anchors: readonly string[], anchor: string): boolean =>
  ANYWHERE.includes(anchor) || anchors.includes(anchor);

const urlOf = (link: string): URL => new URL(link, "https://site.invalid");

/** The address that a link within the site leads to, without its closing slash. */
export const extractAddress = (link: string): string =>
  stripTrailingSlash(decodeLink(urlOf(link).pathname).replace(/\/index\.html$/, "/"));

/** The file or folder that fills an address, if that is a page which the edition of `year` may lack. */
export function sourceOfPage(address: string, year: number): string | undefined {
  const source = OPTIONAL_PAGES.get(`${address}/`.replace(new RegExp(`^/${year}(?!/gallery/)`), ""));
  return source && `${year}/${source}`;
}

/** Beginnings of addresses that cannot be judged, because the file behind them is broken. */
const unsureAddresses = ({ editions }: SiteView): string[] =>
  editions.flatMap(({ year, json }) => [
    ...(json.speakers.valid ? [] : [`/${year}/speakers/`]),
    ...(json.schedule.valid ? [] : [`/${year}/talks/`, calendarPath(year)]),
    ...(json.event.isFaulty("days") ? [`${PAGES.schedule}#`, `/${year}/#`] : []),
  ]);

export function linkJudge({ routes, forwards }: SiteMap, view: SiteView): LinkJudge {
  const published = routes.filter(({ isDraft }) => !isDraft);
  const anchorsAt = new Map(published.map(({ path, anchors = [] }) => [stripTrailingSlash(path), anchors]));
  for (const { from, to, isSamePage } of forwards)
    if (isSamePage) anchorsAt.set(stripTrailingSlash(from), anchorsAt.get(stripTrailingSlash(to)) ?? []);
  const draftYears = view.editions.map(({ year }) => year).filter((year) => year > view.current);
  const unsure = unsureAddresses(view);
  const guess = guesser([...anchorsAt.keys()]);
  const asLink = (address?: string): string | undefined =>
    address && (/\.\w+$|\/$/.test(address) ? address : `${address}/`);

  function explainMissing(address: string): LinkFault {
    const year = draftYears.find((each) => `${address}/`.startsWith(editionPath(each)));
    if (year !== undefined) return { reason: "draft", year };
    const source = sourceOfPage(address, view.current);
    if (source) return { reason: "empty", source };
    const near = guess(address);
    if (near?.normalize("NFC") === address.normalize("NFC")) return { reason: "accents" };
    // "/sub-path/schedule/" and "/pages/rules.md" both hold the right address after their first part.
    const shorter = address.replace(/^\/[^/]+|\.md$/g, "");
    return { reason: "missing", guess: asLink(near ?? (anchorsAt.has(shorter) ? shorter : undefined)) };
  }

  return (link) => {
    const { pathname, hash } = urlOf(link);
    const address = extractAddress(link);
    const anchor = decodeLink(hash.slice(1));
    if (unsure.some((start) => `${address}/${hash}`.startsWith(start))) return undefined;
    const anchors = anchorsAt.get(address);
    if (!anchors) return explainMissing(address);
    const isFile = /\.\w+$/.test(address);
    if (isFile && pathname.endsWith("/")) return { reason: "trailing-slash" };
    // After a file, "#page=3" is for the program that opens it.
    if (isFile || hasAnchor(anchors, anchor)) return undefined;
    return { reason: "anchor", anchor, anchors };
  };
}
