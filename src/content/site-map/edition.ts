import { editionFilePath, editionPath, GALLERY_PATH, listPath, PAGES, shareCardPath } from "../../lib/routes";
import { allLists, anchorsOfList, type ListName } from "../lists";
import type { EditionFiles } from "../read/edition-files";
import { archiveRoutes, homeAnchors } from "./archive";
import type { Route } from "./route";
import type { SiteView } from "./view";

/** The pages of src/pages that show a list of the current edition. */
const LIST_PAGES = ["committee", "speakers", "schedule", "ambassadors"] as const;

function currentRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, photos } = edition;
  return [
    { path: PAGES.home, anchors: homeAnchors(edition, view) },
    { path: PAGES.contact },
    ...LIST_PAGES.map((name) => ({
      path: PAGES[name],
      anchors: anchorsOfList(name, edition),
      needsLink: json[name].valid?.length ? json[name].file : undefined,
    })),
    { path: editionPath(year), template: "current-year", context: { year } },
    ...(photos.length > 0 ? [{ path: GALLERY_PATH, template: "gallery" }] : []),
  ];
}

function listPages(edition: EditionFiles, name: ListName, isCurrent: boolean, isLinked: boolean): Route[] {
  const { year, json } = edition;
  const path = listPath(name, year);
  const needsLink = isCurrent && !isLinked ? json[name].file : undefined;
  const anchors = anchorsOfList(name, edition);
  const page = { path, template: name, context: { year }, anchors, needsLink };
  return isCurrent ? [page, { ...page, path: listPath(name), aliasOf: path }] : [page];
}

export function editionRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, files } = edition;
  const isCurrent = year === view.current;
  const routes: Route[] = [
    ...(isCurrent ? currentRoutes(edition, view) : archiveRoutes(edition, view)),
    ...allLists().flatMap(([name, { page, routes }]) => [
      // A list that cannot be read counts as filled, so that the links to it add no errors.
      ...(page && json[name].valid?.length !== 0
        ? listPages(edition, name, isCurrent, page.linkedFromHome)
        : []),
      ...(routes?.(edition) ?? []),
    ]),
    { path: shareCardPath(year) },
    ...files.map((file) => ({ path: editionFilePath(year, file) })),
  ];
  return year > view.current ? routes.map((route) => ({ ...route, isDraft: true })) : routes;
}
