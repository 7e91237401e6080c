import * as z from "zod";
import { memoise } from "../../lib/util/memoise";
import { type Entries, type ListName, LISTS } from "../lists";
import { type Event, eventSchema } from "./event";
import { describeSchema } from "./field-tree";
import { type Home, homeSchema } from "./home";
import { siteSchema } from "./site";
import { translationsSchema } from "./translations";
import { wordsSchema } from "./words";

export { isBreak } from "../../lib/programme/sessions";
export type { Ambassador } from "../lists/ambassadors";
export type { Member } from "../lists/committee";
export type { GalleryEntry } from "../lists/gallery";
export { MAX_SESSION_MINUTES, type Session } from "../lists/schedule-entry";
export type { Speaker } from "../lists/speakers";
export * from "./event";
export * from "./home";
export * from "./site";
export type { Theme } from "./theme";

const listSchemas = Object.fromEntries(
  Object.entries(LISTS).map(([name, { entry }]) => [name, z.array(entry)]),
) as { [Name in ListName]: z.ZodArray<(typeof LISTS)[Name]["entry"]> };

/** The schema of each JSON file that becomes GraphQL nodes, by the file's name without ".json". */
export const FILE_SCHEMAS = {
  site: siteSchema,
  event: eventSchema,
  home: homeSchema,
  ...listSchemas,
} as const;

export type NodeKind = keyof typeof FILE_SCHEMAS;

export const NODE_KINDS = Object.keys(FILE_SCHEMAS) as NodeKind[];

/** Every JSON file of a content folder. */
export const ALL_SCHEMAS = { ...FILE_SCHEMAS, words: wordsSchema, translations: translationsSchema } as const;

export type FileKind = keyof typeof ALL_SCHEMAS;

export const describeKind = memoise((kind: FileKind) => describeSchema(ALL_SCHEMAS[kind], kind));

/** The files that stand at the top of the content folder. Translations have a folder, and all others an edition's. */
export const SITE_FILES: readonly FileKind[] = ["site", "words"];

export interface Edition extends Entries {
  year: number;
  event: Event;
  home: Home;
  /** The names of the photos in gallery/, in natural order. */
  photos: string[];
  /** The paths inside files/, with forward slashes. */
  files: string[];
}
