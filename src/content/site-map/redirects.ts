import { isSitePath } from "../../lib/addresses/links";
import { decodeLink } from "../markdown";
import type { Route } from "./route";
import type { SiteView } from "./view";

/** Normalises a redirect's `from` to the path that a static host looks up. */
export const normaliseFormerAddress = (from: string): string =>
  decodeLink(from)
    .normalize()
    .replace(/\/index\.html$/, "/");

/** The routes of the redirects in site.json. They are placed last, so that a real page always keeps its address. */
export const listRedirectRoutes = ({ site }: SiteView): Route[] =>
  (site.valid?.redirects ?? []).flatMap((entry, redirect) =>
    entry?.from && isSitePath(entry.from)
      ? [{ path: normaliseFormerAddress(entry.from), context: { redirect } }]
      : [],
  );
