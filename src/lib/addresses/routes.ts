export const FEED_PATH = "/news.xml";

/** Returns a Markdown page's path: "/2030/calls/" with a year, and "/calls/" without. */
export const pagePath = (slug: string, year?: number): string => (year ? `/${year}/${slug}/` : `/${slug}/`);

export const postPath = (slug: string, year: number): string => pagePath(`news/${slug}`, year);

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

export const SEARCH_PATH = "/search/";

export const SERVICE_WORKER_PATH = "/offline.js";

export const editionPath = (year: number): string => `/${year}/`;
export const talkPath = (year: number, id: string): string => `/${year}/talks/${id}/`;
export const speakerPath = (year: number, id: string): string => `/${year}/speakers/${id}/`;
export const paperPath = (year: number, slug: string): string => `/${year}/papers/${slug}/`;
export const abstractIndexPath = (year: number): string => `/${year}/abstract-index.json`;
export const paperIndexPath = (year: number): string => `/${year}/paper-index.json`;
export const roomPath = (year: number, slug: string): string => `/${year}/rooms/${slug}/`;
/**
 * Returns the link in a room's printed QR code. It goes through the lobby's page, so it still works if the room is
 * later removed.
 */
export const roomSignPath = (lobbyPath: string, doorPath: string): string =>
  `${lobbyPath}?room=${doorPath.split("/").filter(Boolean).pop()}`;
export const calendarPath = (year: number): string => `/${year}/schedule.ics`;
export const datesCalendarPath = (year: number): string => `/${year}/dates.ics`;
export const frabPath = (year: number, format: "xml" | "json"): string => `/${year}/schedule.${format}`;
/** Returns a list's path: the permanent "/2030/fees/" with a year, or the current edition's "/fees/" without. */
export const listPath = (name: string, year?: number): string => (year ? `/${year}/${name}/` : `/${name}/`);
export const talkCalendarPath = (year: number, id: string): string => `${talkPath(year, id)}talk.ics`;
export const editionFilePath = (year: number, file: string): string => `/${year}/files/${file}`;
export const shareCardPath = (year: number): string => `/${year}/share-card.png`;

// Days, groups and tracks count from 0.
export const dayAnchor = (index: number): string => `day${index + 1}`;
export const groupAnchor = (index: number): string => `group-${index + 1}`;
export const trackAnchor = (index: number): string => `track-${index + 1}`;
export const dateAnchor = (id: string): string => `date-${id}`;

export const stripTrailingSlash = (path: string): string => path.replace(/(.)\/$/, "$1");

export function addTrailingSlash(path: string): string {
  return path.endsWith("/") ? path : `${path}/`;
}
/** The anchor of a section of the committee, which holds several groups. */

export const sectionAnchor = (index: number): string => `section-${index + 1}`;
