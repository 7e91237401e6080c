import { extractAddress } from "../content/checks/links";
import type { Content } from "../content/content";
import type { Site } from "../content/model";
import { editionPath, stripTrailingSlash } from "../lib/addresses/routes";

interface MenuEntry {
  label: string;
  to: string;
}

const getLinkedYear = ({ to }: MenuEntry): number => Number(/^\/(\d{4})\/?$/.exec(to)?.[1] ?? 0);

/** If a dropdown mostly links to editions, adds those that have ended since its newest one, keeping its sort order. */
function addEndedEditions(links: MenuEntry[], { site, editions }: Content): MenuEntry[] {
  const years = links.map(getLinkedYear).filter(Boolean);
  if (years.length * 2 <= links.length) return links;
  const newest = Math.max(...years);
  const ended = editions
    .filter(({ year }) => year > newest && year < site.currentEdition)
    .map(({ year, event }) => ({ label: event.name, to: editionPath(year) }));
  const at = links.findIndex((link) => getLinkedYear(link) === newest);
  return years[0] === newest
    ? links.toSpliced(at, 0, ...ended.reverse())
    : links.toSpliced(at + 1, 0, ...ended);
}

/**
 * Returns site.json without the links to pages that do not exist yet, and with newly ended editions in the
 * archive's menu.
 */
export function hideWaitingLinks(content: Content): Site {
  const { site, waitingLinks } = content;
  const isShown = ({ to = "" }: { to?: string }): boolean => !waitingLinks.has(to);
  const isForwarded = (link: string): boolean =>
    content.siteMap.forwards.some(({ from }) => stripTrailingSlash(from) === extractAddress(link));
  return {
    ...site,
    navigation: site.navigation
      .filter(isShown)
      .map((entry) => ({
        ...entry,
        children: addEndedEditions(entry.children?.filter(isShown) ?? [], content),
      }))
      .filter(({ to, children }) => to || children.length > 0),
    footer: site.footer && { ...site.footer, quickLinks: site.footer.quickLinks?.filter(isShown) },
    social: site.social?.filter(({ url }) => isShown({ to: url })),
    // Keep a redirect to a page that does not exist yet if that page forwards to last year's.
    redirects: site.redirects?.filter((redirect) => isShown(redirect) || isForwarded(redirect.to)),
  };
}
