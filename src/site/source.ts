import type { MarkdownPage } from "../content/markdown-pages/page";
import { type Event, type Site, siteSchema } from "../content/model";
import { localiseLink } from "../lib/addresses/languages";
import type { Words } from "../lib/text/translate";
import { groupBy } from "../lib/util/group-by";
import { memoise } from "../lib/util/memoise";
import type { PhotoFacts, PhotoUse } from "../lib/media/photo-files";
import type { EntryKind, Publication } from "./entries";
import { selectAddresses } from "./languages";
import { createLocale, type Locale } from "./locale";
import type { Placement } from "./logo-placement";
import type { ShareCard } from "./share-card";
import { resolveNamed } from "../content/read/file-names";

/** The image that a content file in `folder` names. */
export async function loadNamedPhoto(
  source: Source,
  folder: string,
  name: string,
  use: PhotoUse,
): Promise<PhotoFacts | undefined> {
  const file = resolveNamed(folder, name);
  return file === undefined ? undefined : source.photo(file, use);
}

/**
 * All that the GraphQL fields read. In a build it is Gatsby's nodes and the disk (src/node/gatsby/node-source.ts),
 * and in memory it is a checked folder (src/preview/memory-source.ts). A file is named by its path in that folder.
 */
export interface Source {
  /** The language that the entries are in. It is undefined for the site's main language. */
  language: string | undefined;
  /** The same content in another language. Entries have the same order in all of them. */
  inLanguage(language: string | undefined): Source;
  /** The entries of all editions, in order. It is the same array for as long as the content is the same. */
  entries(kind: EntryKind): readonly object[];
  /** The names of the files in a folder. */
  listFiles(folder: string): string[];
  getSize(file: string): number | undefined;
  photo(file: string, use: PhotoUse): Promise<PhotoFacts | undefined>;
  /** The address of a font's file. */
  font(file: string): Promise<string | undefined>;
  placeLogo(logo: PhotoFacts): Promise<Placement>;
  /** The shapes of one of `ICON_NAMES`, as SVG on a square of 16. */
  icon(name: string): string | undefined;
  /** A text that changes whenever the card's picture does. */
  getVersion(card: ShareCard): string;
  now(): number;
}

/** An entry of a content file. Gatsby keeps `id` for itself, so the entry's own is `jsonId`. */
export type SourceEntry<T> = T & { year: number; position: number; jsonId: string };

export type EventEntry = Event & { year: number };

export type PageEntry = Omit<MarkdownPage, "links" | "anchors" | "references" | "isWaiting"> & {
  links: [typed: string, target: string][];
};

const indexBy = memoise((entries: readonly object[], ...keys: string[]) =>
  groupBy(entries, (entry) => JSON.stringify(keys.map((key) => (entry as Record<string, unknown>)[key]))),
);

const NONE: never[] = [];

/** The entries that have these values. Asking again gives the same array, so copy it before sorting. */
export function findEntries<T>(source: Source, kind: EntryKind, values: object = {}): SourceEntry<T>[] {
  const index = indexBy(source.entries(kind), ...Object.keys(values));
  return (index.get(JSON.stringify(Object.values(values))) ?? NONE) as SourceEntry<T>[];
}

export const findEntry = <T>(source: Source, kind: EntryKind, values?: object): T | undefined =>
  findEntries<T>(source, kind, values)[0];

/** An edition's list, in the file's order. */
export const getList = <T>(source: Source, kind: EntryKind, year: number): SourceEntry<T>[] =>
  findEntries<T>(source, kind, { year });

export const getPublication = (source: Source): Publication =>
  source.entries("publication")[0] as Publication;

/** Returns a route's actual path. It differs if the route was renamed because an editor's page has its address. */
export const getSiteAddress = (source: Source, path: string): string =>
  getPublication(source).moved?.[path] ?? path;

// The empty fallbacks are used only when `develop` starts on broken content, and shows the problems instead of a
// page.

export const getSite = (source: Source): Site =>
  findEntry<Site>(source, "site") ?? siteSchema.parse({ currentEdition: 9999, navigation: [] });

export const getEvent = (source: Source, year: number): EventEntry =>
  findEntry<EventEntry>(source, "event", { year }) ?? { year, name: "" };

const getCachedLocale = memoise(createLocale);

/** The site's language, words and dates. */
export const getLocale = (source: Source): Locale =>
  getCachedLocale(getSite(source).language, findEntry<{ words: Words }>(source, "site")?.words);

/** Returns the address of a page or feed in the language of `source`: "/faq/" may give "/es/faq/". */
export const getLocalAddress = (source: Source, path: string): string =>
  localiseLink(path, selectAddresses(getPublication(source).languages, source.language));
