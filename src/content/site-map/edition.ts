import { USUAL_SECTIONS } from "../../lib/page/home-sections";
import {
  editionFilePath,
  editionPath,
  GALLERY_PATH,
  listPath,
  PAGES,
  shareCardPath,
} from "../../lib/addresses/routes";
import { allLists, anchorsOfList, type ListName } from "../lists";
import type { EditionFiles } from "../read/edition-files";
import { archiveRoutes, homeAnchors } from "./archive";
import type { Route } from "./route";
import type { SiteView } from "./view";

/** The pages of src/pages that show a list of the current edition. */
const LIST_PAGES = ["committee", "speakers", "schedule", "ambassadors"] as const;

function currentRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, photos } = edition;
  // The code for an editor's own sections, fees and photos is in a template that other home pages do not load.
  const isComposed = json.home.valid?.sections?.some(
    (section) => !USUAL_SECTIONS.some((name) => name === section?.show),
  );
  return [
    {
      path: PAGES.home,
      template: isComposed ? "composed-home" : "home",
      anchors: homeAnchors(edition, view),
    },
    { path: PAGES.contact },
    ...LIST_PAGES.map((name) => ({
      path: PAGES[name],
      anchors: anchorsOfList(name, edition),
      needsLink: json[name].valid?.length ? json[name].file : undefined,
      isEmpty: json[name].valid?.length === 0,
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
  const { sections } = json.home.valid ?? {};
  const isLeftOut = (name: string): boolean =>
    USUAL_SECTIONS.some((usual) => usual === name) &&
    sections?.every((section) => section?.show !== name) === true;
  const routes: Route[] = [
    ...(isCurrent ? currentRoutes(edition, view) : archiveRoutes(edition, view)),
    ...allLists().flatMap(([name, { page, routes }]) => [
      // A list that cannot be read counts as filled, so that the links to it add no errors.
      ...(page && json[name].valid?.length !== 0
        ? listPages(edition, name, isCurrent, page.linkedFromHome && !isLeftOut(name))
        : []),
      ...(routes?.(edition) ?? []),
    ]),
    { path: shareCardPath(year) },
    ...files.map((file) => ({ path: editionFilePath(year, file) })),
  ];
  return year > view.current ? routes.map((route) => ({ ...route, isDraft: true })) : routes;
}
