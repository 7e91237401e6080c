import { groupBy } from "../../lib/util/group-by";
import { stripTrailingSlash } from "../../lib/addresses/routes";
import type { ProblemList } from "../problem";
import { locateStart } from "../read/text-file";
import type { SiteMap } from "../site-map";
import type { Route } from "../site-map/route";

/** The files that link to each address, by the address without its closing slash. */
export type LinkSources = Map<string, Set<string>>;

function checkDisplaced({ displaced }: SiteMap, problems: ProblemList): void {
  for (const [{ path, aliasOf, needsLink, template, context, isDraft }, by] of displaced) {
    // Two entries with the same id get the same address, but `checkIds` has reported that already.
    if (isDraft || (!aliasOf && !template) || (template && template === by.template && !context?.file))
      continue;
    const file = [by.context?.file, context?.file, needsLink].find((each) => typeof each === "string");
    problems.warning(locateStart(file ?? "site.json"), "displaced-page", {
      path,
      movedTo: aliasOf,
      isByPage: Boolean(by.context?.file),
    });
  }
}

function checkUnlinked({ routes }: SiteMap, sources: LinkSources, problems: ProblemList): void {
  const getLinkGroup = ({ needsLink, linkGroup, isDraft }: Route): string | undefined =>
    isDraft ? undefined : needsLink && (linkGroup ?? needsLink);
  for (const group of groupBy(routes, getLinkGroup).values()) {
    const own = new Set(group.map(({ needsLink }) => needsLink));
    const from = group.flatMap(({ path }) => [...(sources.get(stripTrailingSlash(path)) ?? [])]);
    const [shortest] = group.toSorted((a, b) => a.path.length - b.path.length);
    if (!shortest?.needsLink || from.some((file) => !own.has(file))) continue;
    problems.warning(
      locateStart(shortest.needsLink),
      "unlinked-page",
      { path: shortest.path },
      { kind: "add-to-menu", path: shortest.path },
    );
  }
}

/** The empty pages that nothing links to. They open, but search engines are kept off them. */
export const listUnlistedPages = ({ routes }: SiteMap, sources: LinkSources): string[] =>
  routes.flatMap(({ path, isEmpty }) => (isEmpty && !sources.has(stripTrailingSlash(path)) ? path : []));

export function checkSiteMap(map: SiteMap, sources: LinkSources, problems: ProblemList): void {
  checkDisplaced(map, problems);
  // A file with an error may hold the missing link, so this warning waits until there are no errors.
  if (!problems.hasErrors) checkUnlinked(map, sources, problems);
}
