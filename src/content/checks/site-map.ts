import * as routes from "../../lib/routes";
import { isBreak } from "../model";
import type { EditionFiles } from "../read/edition-files";

/** Every address of the site without its closing slash, and the anchors that each has besides #main. */
export interface SiteMap {
  anchors: Map<string, readonly string[]>;
  /** Beginnings of addresses that cannot be judged, because the file behind them is broken. */
  unsure: string[];
}

export const withoutClosingSlash = (address: string): string => address.replace(/(.)\/$/, "$1");

const ALWAYS_THERE = ["/404/", "/404.html", "/robots.txt"];

const dayAnchors = ({ json }: EditionFiles): string[] =>
  (json.event.valid?.days ?? []).map((_, index) => routes.dayAnchor(index));

function archiveAnchors(edition: EditionFiles): string[] {
  const has = (kind: "committee" | "speakers" | "schedule" | "ambassadors"): boolean =>
    edition.json[kind].valid?.length !== 0;
  return [
    ...(edition.photos.length ? ["gallery"] : []),
    ...(["committee", "speakers", "ambassadors"] as const).filter(has),
    ...(has("schedule") ? ["programme", ...dayAnchors(edition)] : []),
  ];
}

/** The site as it is built while `current` is the current edition. `others` are pages and static files. */
export function siteMap(
  editions: readonly EditionFiles[],
  current: number,
  others: ReadonlyMap<string, readonly string[]>,
): SiteMap {
  const map: SiteMap = { anchors: new Map(), unsure: [] };
  const add = (address: string, anchors: readonly string[] = []): void =>
    void map.anchors.set(withoutClosingSlash(address), anchors);

  others.forEach((anchors, address) => add(address, anchors));
  for (const address of [...Object.values(routes.PAGES), ...ALWAYS_THERE]) add(address);
  for (const edition of editions.filter(({ year }) => year <= current)) {
    const { year, json } = edition;
    add(routes.editionPath(year), year === current ? [] : archiveAnchors(edition));
    add(routes.shareCardPath(year));
    for (const file of edition.files) add(routes.editionFilePath(year, file));
    for (const speaker of json.speakers.valid ?? [])
      if (speaker?.id) add(routes.speakerPath(year, speaker.id));
    for (const session of json.schedule.valid ?? []) {
      if (!session?.id || isBreak(session)) continue;
      add(routes.talkPath(year, session.id));
      add(routes.talkCalendarPath(year, session.id));
      add(routes.calendarPath(year));
    }
    if (!json.speakers.valid) map.unsure.push(`/${year}/speakers/`);
    if (!json.schedule.valid) map.unsure.push(`/${year}/talks/`, routes.calendarPath(year));
    if (json.event.isFaulty("days")) map.unsure.push(`${routes.PAGES.schedule}#`, `/${year}/#`);
    if (year === current) {
      add(routes.PAGES.home, json.home.valid?.about || json.home.isFaulty("about") ? ["about"] : []);
      add(routes.PAGES.schedule, dayAnchors(edition));
      if (edition.photos.length) add(routes.GALLERY_PATH);
    }
  }
  return map;
}
