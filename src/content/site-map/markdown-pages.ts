import { markdownPagePath } from "../../lib/routes";
import type { Route, SiteView } from "./route";

/** Those of pages/ have first claim on an address; an edition's pages and news come next. */
export function markdownRoutes({ pages }: SiteView): { ofSite: Route[]; ofEditions: Route[] } {
  const ofSite = pages.map(({ slug, file, anchors }) => ({
    path: markdownPagePath(slug),
    template: "markdown-page",
    context: { slug, file },
    anchors,
    needsLink: file,
  }));
  return { ofSite, ofEditions: [] };
}
