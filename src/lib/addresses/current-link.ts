import { isSitePath } from "./links";
import { PAGES, addTrailingSlash } from "./routes";

/**
 * Which of the menu's `links` to mark on the page at `path`: the page itself, or else the nearest page above it.
 * A talk stands under the schedule. A page of the current `year` has an address with that year and one without.
 */
export function currentLink(
  links: readonly string[],
  path: string,
  year: number,
): (link: string) => "page" | "true" | undefined {
  const plain = (address: string): string =>
    addTrailingSlash(address).replace(new RegExp(`^/${year}(?=/.)`), "");
  const here = plain(path);
  const section = here.replace(/^(\/\d{4})?\/talks\//, `$1${PAGES.schedule}`);
  const spellings = (link: string): string[] => (isSitePath(link) ? [link, encodeURI(link)].map(plain) : []);
  const isHere = (link: string): boolean => spellings(link).includes(here);
  const [nearest] = links
    .filter((link) => link !== PAGES.home && spellings(link).some((above) => section.startsWith(above)))
    .sort((a, b) => plain(b).length - plain(a).length);
  return (link) => (isHere(link) ? "page" : link === nearest ? "true" : undefined);
}
