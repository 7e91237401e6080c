import { v5 as uuid } from "uuid";
import type { Content } from "../content/content";
import { listPathsUnder } from "../content/folder";
import { translateContent } from "../content/translations/translate";
import { memoise } from "../lib/util/memoise";
import type { PhotoFacts } from "../lib/media/photo-files";
import { listEntries, type EntryKind, listMovedRoutes, type Publication } from "../site/entries";
import { describeLanguages } from "../site/languages";
import { placeLogo } from "../site/logo-placement";
import type { Source } from "../site/source";

/** A picture of the content folder as the browser can show it. */
export interface Picture extends Partial<Pick<PhotoFacts, "colour" | "tone">> {
  url: string;
  width: number;
  height: number;
}

/** What a page rendered from memory must be given, because a build would read it from the disk or the clock. */
export interface Surroundings {
  /** The site's style sheet, and the shapes of `ICON_NAMES`. */
  assets: { styles: string; icons: Readonly<Record<string, string>> };
  /** Finds a picture by its path in the content folder. */
  picture(file: string): Promise<Picture | undefined>;
  /** The address of a font by its path in the content folder. Without one, the page has the device's font. */
  font?(file: string): Promise<string | undefined>;
  /** The time at which the page is previewed. Without it, the page is rendered as in a build. */
  now?: number;
  /** Leaves out draft editions and posts with a future date, as a production build does. */
  hidesDrafts?: boolean;
}

/**
 * The typical share of a logo's bounding box that is filled. A build measures it, but the preview opens no
 * pictures.
 */
const LOGO_DENSITY = 0.33;

function groupEntriesByKind(content: Content, showsDrafts: boolean): Map<EntryKind, object[]> {
  const publication: Publication = {
    url: content.site.url,
    languages: describeLanguages(content),
    moved: listMovedRoutes(content),
    showsDrafts,
    previewClock: false,
  };
  // gatsby-transformer-json gives every entry's `id` this name.
  const addJsonId = (entry: { id?: string }): object => ({ ...entry, jsonId: entry.id });
  const kinds = listEntries(content, showsDrafts).map(
    ([kind, entries]) => [kind, entries.map(addJsonId)] as const,
  );
  return new Map([...kinds, ["publication", [publication]]]);
}

const getAllEntries = memoise((content: Content) => groupEntriesByKind(content, true));
const getPublishedEntries = memoise((content: Content) => groupEntriesByKind(content, false));

const listFolder = memoise((content: Content) => content.folder.list());

/** Creates the `Source` for queries over content in memory. It records each picture's URL in `addresses`, by hash. */
export function createMemorySource(
  content: Content,
  surroundings: Surroundings,
  addresses: Map<string, string>,
  language?: string,
): Source {
  const { assets, picture, font, now, hidesDrafts } = surroundings;
  const getEntries = hidesDrafts ? getPublishedEntries : getAllEntries;
  return {
    language,
    inLanguage: (other) => createMemorySource(content, surroundings, addresses, other),
    entries: (kind) =>
      getEntries(kind === "publication" ? content : translateContent(content, language)).get(kind) ?? [],
    listFiles: (folder) =>
      listPathsUnder(folder, listFolder(content).files).filter((name) => !name.includes("/")),
    getSize: (file) => listFolder(content).sizes.get(findStoredName(file)),
    async photo(file) {
      const found = await picture(findStoredName(file));
      if (!found) return undefined;
      const { url, colour = null, ...facts } = found;
      const hash = uuid(file, uuid.URL);
      addresses.set(hash, url);
      return { ...facts, hash, colour, widths: [] };
    },
    font: async (file) => font?.(findStoredName(file)),
    placeLogo: ({ width, height }) =>
      Promise.resolve(
        placeLogo({ left: 0, top: 0, width: 1, height: height / width, density: LOGO_DENSITY }),
      ),
    icon: (name) => assets.icons[name],
    getVersion: () => "",
    now: () => now ?? Date.now(),
  };

  /** Finds a file's name as it is stored. macOS stores "é" as "e" plus a combining accent. */
  function findStoredName(file: string): string {
    const { sizes, files } = listFolder(content);
    return sizes.has(file) ? file : (files.find((name) => name.normalize() === file.normalize()) ?? file);
  }
}
