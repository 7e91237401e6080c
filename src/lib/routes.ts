/** The pages that every site has. */
export const PAGES = {
  home: "/",
  committee: "/committee/",
  speakers: "/speakers/",
  schedule: "/schedule/",
  ambassadors: "/ambassadors/",
  contact: "/contact/",
} as const;

export const GALLERY_PATH = "/gallery/";

export const editionPath = (year: number): string => `/${year}/`;
export const talkPath = (year: number, id: string): string => `/${year}/talks/${id}/`;
export const speakerPath = (year: number, id: string): string => `/${year}/speakers/${id}/`;
export const calendarPath = (year: number): string => `/${year}/schedule.ics`;
export const talkCalendarPath = (year: number, id: string): string => `${talkPath(year, id)}talk.ics`;
export const editionFilePath = (year: number, file: string): string => `/${year}/files/${file}`;
export const shareCardPath = (year: number): string => `/${year}/share-card.png`;
export const markdownPagePath = (slug: string): string => `/${slug}/`;

/** The anchor of a day's tab; days count from 0. */
export const dayAnchor = (index: number): string => `day${index + 1}`;

export function withClosingSlash(path: string): string {
  return path.endsWith("/") ? path : `${path}/`;
}

/**
 * Whether a path of this site is opened by the client-side router, which fetches a page's data as soon as a
 * pointer rests on its link. Files, queries, anchors and the pages that hold the list of ambassadors are left to the browser.
 */
export function opensInRouter(link: string): boolean {
  return !/[?#.]|^\/\d{4}\/files\/|^\/\d{4}\/?$/.test(link) && withClosingSlash(link) !== PAGES.ambassadors;
}

/** Where an edition's lists are: on pages of their own while it is current, on its archive page afterwards. */
export function listPaths(edition: { year: number; isCurrent: boolean }): {
  schedule: string;
  speakers: string;
} {
  const archive = editionPath(edition.year);
  return edition.isCurrent ? PAGES : { schedule: archive, speakers: `${archive}#speakers` };
}
