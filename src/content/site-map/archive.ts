import { dayAnchor, editionPath } from "../../lib/routes";
import type { EditionFiles } from "../read/edition-files";
import type { Route, SiteView } from "./route";

/** The sections that the home page has. One whose content is broken counts, so that links to it add no errors. */
export function homeAnchors({ year, json }: EditionFiles, { pages }: SiteView): string[] {
  const { home, event, speakers, dates, sponsors } = json;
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
    news: pages.some(({ file }) => file.startsWith(`${year}/news/`)),
  };
  return Object.entries(sections).flatMap(([anchor, isThere]) => (isThere ? [anchor] : []));
}

/** The pages of an edition other than the current one. */
export function archiveRoutes({ year, json, photos }: EditionFiles, _view: SiteView): Route[] {
  const has = (kind: "committee" | "speakers" | "schedule" | "ambassadors"): boolean =>
    json[kind].valid?.length !== 0;
  const anchors = [
    ...(photos.length ? ["gallery"] : []),
    ...(["committee", "speakers", "ambassadors"] as const).filter(has),
    ...(has("schedule")
      ? ["programme", ...(json.event.valid?.days ?? []).map((_, index) => dayAnchor(index))]
      : []),
  ];
  return [{ path: editionPath(year), template: "archive", context: { year }, anchors }];
}
