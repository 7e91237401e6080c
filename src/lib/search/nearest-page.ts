import { nearMiss } from "./near-miss";

/** Follows the parts of an address for as long as each is in the site, or is a typo of what is. Gives the last page on the way. */
function followParts(parts: readonly string[], pages: readonly string[]): string | undefined {
  let path = "/";
  let nearest: string | undefined;
  for (const part of parts) {
    const start = path;
    const names = pages.flatMap(
      (page) => (page.startsWith(start) && page.slice(start.length).split("/")[0]) || [],
    );
    // 2024 is one digit from 2025, but it is another year and no typo.
    const name = /^\d+$/.test(part) ? names.find((each) => each === part) : nearMiss(part, names);
    if (!name) break;
    path += `${name}/`;
    if (pages.includes(path)) nearest = path;
  }
  return nearest;
}

/**
 * The one of `pages` that is nearest to an address with no page, if any is nearer than the home page:
 * "/shedule.html" gives "/schedule/", and so does "/2030/talks/dropped/" while 2030 is the current edition.
 */
export function findNearestPage(address: string, pages: readonly string[]): string | undefined {
  const parts = address
    .replace(/^(\/\d{4})\/talks\b/, "$1/schedule")
    .replace(/\.\w+$/, "")
    .split("/")
    .filter(Boolean);
  // The current edition's lists have no year in their address.
  return (
    followParts(parts, pages) ??
    (/^\d{4}$/.test(parts[0] ?? "") ? followParts(parts.slice(1), pages) : undefined)
  );
}
