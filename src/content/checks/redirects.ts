import { isSitePath, isWebAddress } from "../../lib/addresses/links";
import { stripTrailingSlash } from "../../lib/addresses/routes";
import { SYSTEM_NAMES } from "../markdown-pages/names";
import type { RedirectFault } from "../messages/links";
import type { ProblemList, SourceLocation } from "../problem";
import type { JsonFile } from "../read/json-file";
import type { SiteMap } from "../site-map";
import { normaliseFormerAddress } from "../site-map/redirects";
import type { Route } from "../site-map/route";
import { extractAddress } from "./links";

/** Files at the top of every built site that the site map does not list. */
const BUILT_FILES = ["favicon.ico", "icon-192.png", "apple-touch-icon.png", "sitemap.xml"];
const LONGEST_NAME_BYTES = 200;

const getRedirectIndex = (route: Route | undefined): number | undefined =>
  route?.context?.redirect as number | undefined;

/** Each redirect is published as a file at its address, so the address must be one that a file can have. */
export function checkFormerAddress(from: string): RedirectFault | undefined {
  if (!isSitePath(from))
    return {
      reason: "relative",
      guess: isWebAddress(from) ? new URL(from).pathname : `/${from.replace(/^[/\\]+/, "")}`,
    };
  if (/[?#]/.test(from)) return { reason: "query" };
  if (/\*|\/:/.test(from)) return { reason: "pattern" };
  const names = stripTrailingSlash(normaliseFormerAddress(from)).slice(1).split("/");
  const isUnfit = (name: string): boolean =>
    /^$|^\.|[. ]$|[\p{Cc}<>:"|?#\\]/u.test(name) ||
    new TextEncoder().encode(name).length > LONGEST_NAME_BYTES;
  if (normaliseFormerAddress(from) !== "/" && names.some(isUnfit)) return { reason: "unfit" };
  const isReserved = [...SYSTEM_NAMES, ...BUILT_FILES].includes(names[0]?.toLowerCase() ?? "");
  return isReserved ? { reason: "reserved" } : undefined;
}

export function checkRedirects(site: JsonFile<"site">, map: SiteMap, problems: ProblemList): void {
  const entries = site.valid?.redirects ?? [];
  if (entries.length === 0) return;
  const routes = new Map(map.routes.map((route) => [stripTrailingSlash(route.path).toLowerCase(), route]));
  const locateEntry = (index: number): SourceLocation => site.locate("redirects", index, "from");

  function checkAddressIsFree(from: string, index: number): RedirectFault | undefined {
    const address = stripTrailingSlash(normaliseFormerAddress(from)).toLowerCase();
    const holder = getRedirectIndex(routes.get(address));
    if (holder === undefined) return { reason: "in-use" };
    if (holder !== index) return { reason: "repeat", other: locateEntry(holder) };
    for (let end = address.indexOf("/", 1); end > 0; end = address.indexOf("/", end + 1)) {
      const above = routes.get(address.slice(0, end));
      const isFile = getRedirectIndex(above) === undefined ? /\.\w+$/ : /\.html?$/i;
      if (above && isFile.test(above.path)) return { reason: "inside-file", path: above.path };
    }
    return undefined;
  }

  function checkTarget(to: string): RedirectFault | undefined {
    if (isWebAddress(to)) return undefined;
    if (!isSitePath(to)) return { reason: "no-page" };
    const next = getRedirectIndex(routes.get(extractAddress(to).toLowerCase()));
    if (next === undefined) return undefined;
    return { reason: "chain", other: locateEntry(next) };
  }

  entries.forEach((entry, index) => {
    const { from, to } = entry ?? {};
    const faults = {
      from: from && (checkFormerAddress(from) ?? checkAddressIsFree(from, index)),
      to: to && checkTarget(to),
    };
    for (const key of ["from", "to"] as const) {
      const fault = faults[key];
      if (fault)
        problems.error(site.locate("redirects", index, key), "bad-redirect", {
          key,
          address: entry?.[key] ?? "",
          fault,
        });
    }
  });
}
