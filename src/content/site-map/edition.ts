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
import type { Route } from "./route";
import type { SiteView } from "./view";
import {
  ARCHIVED_LISTS,
  type ArchivedList,
  hasOwnPage,
  type ListCounts,
  countShownEntries,
} from "../../lib/addresses/archive";
import { addAnchors } from "../home-sections";

const hasNews = ({ pages }: SiteView, year: number): boolean =>
  pages.some((page) => page.year === year && page.date && !page.isWaiting);

/**
 * The anchors of the home page's sections. A section with an error counts too, so that links to it are not reported
 * as well.
 */
function listHomeAnchors({ year, json }: EditionFiles, view: SiteView): string[] {
  const { home, event, speakers, schedule, dates, sponsors, fees } = json;
  const sections = {
    about: home.valid?.about || home.isFaulty("about"),
    messages: home.valid?.messages?.length || home.isFaulty("messages"),
    highlights: home.valid?.highlights?.items?.length || home.isFaulty("highlights"),
    join: home.valid?.callToAction || home.isFaulty("callToAction"),
    organizers: home.valid?.organizers?.items?.length || home.isFaulty("organizers"),
    venue: event.valid?.venue || event.isFaulty("venue"),
    speakers: speakers.valid?.length !== 0,
    programme: schedule.valid?.length !== 0,
    dates: dates.valid?.length !== 0,
    sponsors: sponsors.valid?.length !== 0,
    news: hasNews(view, year),
    fees: fees.valid?.length !== 0,
    gallery: view.editions.some((edition) => edition.year <= year && edition.photos.length > 0),
  };
  const listed = home.valid?.sections ?? USUAL_SECTIONS.map((show) => ({ show }));
  return addAnchors(listed).flatMap(({ show, anchor }) => (!show || sections[show] ? anchor : []));
}

/** The page of an edition other than the current one, and a page for each list that is too long for it. */
function listArchiveRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, photos } = edition;
  // A list that cannot be parsed counts as non-empty, so that the links to it are not reported as well.
  const countEntries = (list: ListName): number =>
    list === "gallery" ? photos.length : (json[list].valid?.length ?? 1);
  const byList = (value: (list: ArchivedList) => number): ListCounts =>
    Object.fromEntries(ARCHIVED_LISTS.map((list) => [list, value(list)])) as ListCounts;
  const counts = byList(countEntries);
  const shown = byList((list) => countShownEntries(list, counts));

  const hasMore =
    (["papers", "dates", "fees"] as const).some(countEntries) ||
    view.pages.some((page) => page.year === year && !page.date);
  const anchors = [
    ...[...ARCHIVED_LISTS, "sponsors" as const]
      .filter(countEntries)
      .flatMap((list) => (list === "schedule" ? ["programme", ...anchorsOfList(list, edition)] : list)),
    ...(hasMore ? ["more"] : []),
    ...(hasNews(view, year) ? ["news"] : []),
  ];
  // The schedule's code is in a template of its own, so that an edition without one does not load it.
  const template = shown.schedule > 0 ? "archive-with-schedule" : "archive";
  return [
    { path: editionPath(year), template, context: { year, ...shown }, anchors },
    ...ARCHIVED_LISTS.filter((list) => hasOwnPage(list, counts)).map((list) => ({
      path: listPath(list, year),
      template: list,
      context: { year },
      anchors: anchorsOfList(list, edition),
    })),
  ];
}

/** The lists of the current edition that have a page even while they are empty. */
const LIST_PAGES = ["committee", "speakers", "schedule", "ambassadors"] as const;

function listCurrentRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, photos } = edition;
  // The code for an editor's own sections, fees and photos is in a template that other home pages do not load.
  const isComposed = json.home.valid?.sections?.some(
    (section) => !USUAL_SECTIONS.some((name) => name === section?.show),
  );
  return [
    {
      path: PAGES.home,
      template: isComposed ? "composed-home" : "home",
      anchors: listHomeAnchors(edition, view),
    },
    { path: PAGES.contact, template: "contact" },
    ...LIST_PAGES.map((name) => ({
      path: PAGES[name],
      template: name,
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

export function listEditionRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, files } = edition;
  const isCurrent = year === view.current;
  const { sections } = json.home.valid ?? {};
  const isLeftOut = (name: string): boolean =>
    USUAL_SECTIONS.some((usual) => usual === name) &&
    sections?.every((section) => section?.show !== name) === true;
  const routes: Route[] = [
    ...(isCurrent ? listCurrentRoutes(edition, view) : listArchiveRoutes(edition, view)),
    ...allLists().flatMap(([name, { page, routes }]) => [
      // A list that cannot be parsed counts as non-empty, so that the links to it are not reported as well.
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
