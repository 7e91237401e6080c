import { isSitePath } from "../../lib/addresses/links";
import { decodeLink } from "../markdown";
import type { Route } from "./route";
import type { SiteView } from "./view";

/** The address that an entry's `from` names, as a host looks it up. */
export const formerAddress = (from: string): string =>
  decodeLink(from)
    .normalize()
    .replace(/\/index\.html$/, "/");

/** They come last in the site map, so that no page gives way to one. */
export const redirectRoutes = ({ site }: SiteView): Route[] =>
  (site.valid?.redirects ?? []).flatMap((entry, redirect) =>
    entry?.from && isSitePath(entry.from) ? [{ path: formerAddress(entry.from), context: { redirect } }] : [],
  );
