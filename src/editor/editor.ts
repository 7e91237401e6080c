import { isTimeZone } from "../content/time";
import type { EditorSettings } from "../lib/editor";
import type { Collection } from "./collections/collection";
import { openCollections } from "./collections/open";
import type { ShippedWords } from "./collections/words";
import type { Drafts } from "./drafts/drafts";
import type { ContentStore } from "../changes/store";
import type { GitHubApi } from "../changes/github/api";

/** One edition of the content, as the forms see it. */
export interface OpenEdition {
  store: ContentStore;
  /** The edition that is being edited. */
  year: number;
  /** The edition that the site shows. */
  currentYear: number | undefined;
  /** The zone in which this edition's times are typed. */
  zone: string | undefined;
  collections: readonly Collection[];
  getCollection(name: string): Collection;
}

/** The state that lasts until the page is reloaded. */
export interface EditorSession {
  settings: EditorSettings;
  store: ContentStore;
  drafts: Drafts;
  /** Absent under `npm run edit`. */
  api?: GitHubApi;
}

/** All that a page of the editor works with. */
export type Editor = EditorSession & OpenEdition;

export const parseZone = (typed: unknown): string | undefined =>
  typeof typed === "string" && isTimeZone(typed) ? typed : undefined;

/** Opens an edition for editing. If there is none for `wantedYear`, it opens the current one. */
export function openEdition(
  store: ContentStore,
  wantedYear: number,
  shipped: ShippedWords = {},
): OpenEdition {
  const { collections, year, currentYear } = openCollections(store, wantedYear, shipped);
  function getCollection(name: string): Collection {
    const collection = collections.find((each) => each.name === name);
    if (!collection) throw new Error(`The editor has no list called "${name}".`);
    return collection;
  }
  const zone = parseZone(getCollection("event").entries()[0]?.timeZone);
  return { store, year, currentYear, zone, collections, getCollection: getCollection };
}

export function getEditionStatus(year: number, currentYear: number | undefined): string {
  if (year === currentYear) return "current";
  return currentYear && year < currentYear ? "archive" : "draft";
}
