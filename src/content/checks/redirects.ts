import { isSitePath, isWebAddress } from "../../lib/addresses/links";
import { stripTrailingSlash } from "../../lib/addresses/routes";
import { SYSTEM_NAMES } from "../markdown-pages/names";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import type { SiteMap } from "../site-map";
import { formerAddress } from "../site-map/redirects";
import type { Route } from "../site-map/route";
import { didYouMean, quote } from "../wording";
import { extractAddress } from "./links";

/** Files at the top of every built site that the site map does not list. */
const BUILT_FILES = ["favicon.ico", "icon-192.png", "apple-touch-icon.png", "sitemap.xml"];
const LONGEST_NAME_BYTES = 200;

type Fault = [why: string, fix: string] | undefined;

const entryOf = (route: Route | undefined): number | undefined =>
  route?.context?.redirect as number | undefined;

/** Each redirect is published as a file at its address, so the address must be one that a file can have. */
export function faultInForm(from: string): Fault {
  if (!isSitePath(from)) {
    const path = isWebAddress(from) ? new URL(from).pathname : `/${from.replace(/^[/\\]+/, "")}`;
    return [
      'which does not start with "/"',
      didYouMean(path, "Give only what follows the site's own address."),
    ];
  }
  if (/[?#]/.test(from)) return ["but a static host sees nothing after ? or #", "Leave that part out."];
  const names = stripTrailingSlash(formerAddress(from)).slice(1).split("/");
  if (/\*|\/:/.test(from))
    return ["but a pattern does not work on every host", "List each address by itself."];
  const isUnfit = (name: string): boolean =>
    /^$|^\.|[. ]$|[\p{Cc}<>:"|?#\\]/u.test(name) ||
    new TextEncoder().encode(name).length > LONGEST_NAME_BYTES;
  if (formerAddress(from) !== "/" && names.some(isUnfit))
    return ["which cannot be the name of a file", "Correct it, or remove the entry."];
  const isSystems = [...SYSTEM_NAMES, ...BUILT_FILES].includes(names[0]?.toLowerCase() ?? "");
  return isSystems ? ["but the site keeps that address for its own files", "Remove the entry."] : undefined;
}

export function checkRedirects(site: JsonFile<"site">, map: SiteMap, problems: ProblemList): void {
  const entries = site.valid?.redirects ?? [];
  if (entries.length === 0) return;
  const routes = new Map(map.routes.map((route) => [stripTrailingSlash(route.path).toLowerCase(), route]));
  const lineOf = (index: number): number | undefined => site.locate("redirects", index, "from").line;

  function faultInPlace(from: string, index: number): Fault {
    const address = stripTrailingSlash(formerAddress(from)).toLowerCase();
    const holder = entryOf(routes.get(address));
    if (holder === undefined)
      return ["which is a page or file of this site", "Remove the entry: the address works as it is."];
    if (holder !== index)
      return [`which has a redirect already, on line ${lineOf(holder)}`, "Keep one of the two."];
    for (let end = address.indexOf("/", 1); end > 0; end = address.indexOf("/", end + 1)) {
      const above = routes.get(address.slice(0, end));
      const isFile = entryOf(above) === undefined ? /\.\w+$/ : /\.html?$/i;
      if (above && isFile.test(above.path))
        return [`but ${above.path} is a file, and nothing can lie inside it`, "Remove the entry."];
    }
    return undefined;
  }

  function faultInTarget(to: string): Fault {
    if (isWebAddress(to)) return undefined;
    if (!isSitePath(to)) return ["which is not a page", 'Start it with "/" or "https://".'];
    const next = entryOf(routes.get(extractAddress(to).toLowerCase()));
    if (next === undefined) return undefined;
    return [
      `which is itself redirected, on line ${lineOf(next)}`,
      "Name the page where visitors should end up.",
    ];
  }

  entries.forEach((entry, index) => {
    const { from, to } = entry ?? {};
    const faults = {
      from: from && (faultInForm(from) ?? faultInPlace(from, index)),
      to: to && faultInTarget(to),
    };
    for (const key of ["from", "to"] as const) {
      const [why, fix] = faults[key] || [];
      if (fix)
        problems.error(
          site.locate("redirects", index, key),
          `"${key}" is ${quote(entry?.[key] ?? "")}, ${why}.`,
          fix,
        );
    }
  });
}
