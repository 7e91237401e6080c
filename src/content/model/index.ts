import { z } from "zod";
import { type Event, eventSchema } from "./event";
import { type Home, homeSchema } from "./home";
import * as lists from "./lists";
import { type Site, siteSchema } from "./site";

export * from "./event";
export * from "./home";
export * from "./lists";
export * from "./site";

/** The schema of each JSON file, by its name without ".json". */
export const FILE_SCHEMAS = {
  site: siteSchema,
  event: eventSchema,
  home: homeSchema,
  committee: z.array(lists.memberSchema),
  speakers: z.array(lists.speakerSchema),
  schedule: z.array(lists.sessionSchema),
  ambassadors: z.array(lists.ambassadorSchema),
  gallery: z.array(lists.galleryEntrySchema),
} as const;

export type FileKind = keyof typeof FILE_SCHEMAS;

export interface Edition {
  year: number;
  event: Event;
  home: Home;
  committee: lists.Member[];
  speakers: lists.Speaker[];
  schedule: lists.Session[];
  ambassadors: lists.Ambassador[];
  /** The entries of gallery.json. */
  gallery: lists.GalleryEntry[];
  /** The names of the photos in gallery/, in natural order. */
  photos: string[];
  /** The paths inside files/, with forward slashes. */
  files: string[];
}

export interface MarkdownPage {
  slug: string;
  /** The file's path inside the content folder. */
  file: string;
  source: string;
}

/** A whole content folder, free of errors. */
export interface Content {
  dir: string;
  site: Site;
  /** Oldest first, drafts included. */
  editions: Edition[];
  pages: MarkdownPage[];
}
