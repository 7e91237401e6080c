import {
  ARCHIVED_LISTS,
  type ArchivedList,
  hasOwnPage,
  type ListCounts,
  countShownEntries,
} from "../../lib/addresses/archive";
import { USUAL_SECTIONS } from "../../lib/page/home-sections";
import { editionPath, listPath } from "../../lib/addresses/routes";
import { addAnchors } from "../home-sections";
import { anchorsOfList, type ListName } from "../lists";
import type { EditionFiles } from "../read/edition-files";
import type { Route } from "./route";
import type { SiteView } from "./view";

const hasNews = ({ pages }: SiteView, year: number): boolean =>
  pages.some((page) => page.year === year && page.date && !page.isWaiting);

/** The sections that the home page has. One whose content is broken counts, so that links to it add no errors. */
export function homeAnchors({ year, json }: EditionFiles, view: SiteView): string[] {
  const { home, event, speakers, dates, sponsors, fees } = json;
  const sections = {
    about: home.valid?.about || home.isFaulty("about"),
    messages: home.valid?.messages?.length || home.isFaulty("messages"),
    highlights: home.valid?.highlights?.items?.length || home.isFaulty("highlights"),
    join: home.valid?.callToAction || home.isFaulty("callToAction"),
    organizers: home.valid?.organizers?.items?.length || home.isFaulty("organizers"),
    venue: event.valid?.venue || event.isFaulty("venue"),
    speakers: speakers.valid?.some((speaker) => speaker?.featured) ?? true,
    dates: dates.valid?.length !== 0,
    sponsors: sponsors.valid?.length !== 0,
    news: hasNews(view, year),
    fees: fees.valid?.length !== 0,
    gallery: view.editions.some((edition) => edition.year <= year && edition.photos.length > 0),
  };
  const listed = home.valid?.sections ?? USUAL_SECTIONS.map((show) => ({ show }));
  return addAnchors(listed).flatMap(({ show, anchor }) => (!show || sections[show] ? anchor : []));
}

const TEMPLATES: Record<ArchivedList, string> = {
  gallery: "gallery",
  committee: "archive-committee",
  speakers: "archive-speakers",
  schedule: "archive-schedule",
  ambassadors: "archive-ambassadors",
};

/** The page of an edition other than the current one, and a page for each list that is too long for it. */
export function archiveRoutes(edition: EditionFiles, view: SiteView): Route[] {
  const { year, json, photos } = edition;
  // A list that cannot be read counts as filled, so that the links to it add no errors.
  const countOf = (list: ListName): number =>
    list === "gallery" ? photos.length : (json[list].valid?.length ?? 1);
  const byList = (value: (list: ArchivedList) => number): ListCounts =>
    Object.fromEntries(ARCHIVED_LISTS.map((list) => [list, value(list)])) as ListCounts;
  const counts = byList(countOf);
  const shown = byList((list) => countShownEntries(list, counts));

  const hasMore =
    (["papers", "dates", "fees"] as const).some(countOf) ||
    view.pages.some((page) => page.year === year && !page.date);
  const anchors = [
    ...[...ARCHIVED_LISTS, "sponsors" as const]
      .filter(countOf)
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
      template: TEMPLATES[list],
      context: { year },
      anchors: anchorsOfList(list, edition),
    })),
  ];
}
