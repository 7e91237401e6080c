export const FEED_PATH = "/news.xml";

/** A page's permanent address or, with no year, that of a page of pages/ and an edition's short one. */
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

export const SERVICE_WORKER_PATH = "/offline.js";

export const editionPath = (year: number): string => `/${year}/`;
export const talkPath = (year: number, id: string): string => `/${year}/talks/${id}/`;
export const speakerPath = (year: number, id: string): string => `/${year}/speakers/${id}/`;
export const paperPath = (year: number, slug: string): string => `/${year}/papers/${slug}/`;
export const paperIndexPath = (year: number): string => `/${year}/paper-index.json`;
export const roomPath = (year: number, slug: string): string => `/${year}/rooms/${slug}/`;
/** Where a room's printed code leads. The lobby's page sends it on to the room's own, for as long as there is one. */
export const roomSignPath = (lobbyPath: string, doorPath: string): string =>
  `${lobbyPath}?room=${doorPath.split("/").filter(Boolean).pop()}`;
export const calendarPath = (year: number): string => `/${year}/schedule.ics`;
export const datesCalendarPath = (year: number): string => `/${year}/dates.ics`;
export const frabPath = (year: number, format: "xml" | "json"): string => `/${year}/schedule.${format}`;
/** A list's permanent page or, with no year, its short address while the edition is current. */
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
