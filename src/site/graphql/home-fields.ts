import { addAnchors } from "../../content/home-sections";
import { findHeadings } from "../../content/markdown/anchors";
import type { Home, Section } from "../../content/model";
import { LIBRARY_ICONS } from "../../content/model/home";
import { editionPath, GALLERY_PATH } from "../../lib/addresses/routes";
import { listElements, type RichNode, type RichTag } from "../../lib/text/rich-text";
import { listGalleryPhotos } from "../gallery";
import { parseAndTypesetPage } from "../maths";
import { resolveFiles } from "../page-body";
import { type EventEntry, findEntries, findEntry, getSite, type Source } from "../source";
import type { TypeFields } from "./field";

const PHOTOS_ON_HOME = 6;

type PlacedSection = Section & { anchor: string; year: number };

/** A section's text, with its headings below the section's own, and with anchors that no other section has. */
function buildSectionBody({ text = "", heading, anchor }: PlacedSection, source: Source): RichNode[] {
  const body = parseAndTypesetPage(text, getSite(source), false);
  for (const element of listElements(body)) {
    if (element.id) element.id = `${anchor}-${element.id}`;
    if (element.href?.startsWith("#")) element.href = `#${anchor}-${element.href.slice(1)}`;
  }
  for (const inner of heading ? findHeadings(body) : [])
    inner.tag = `h${Math.min(Number(inner.tag[1]) + 1, 6)}` as RichTag;
  return body;
}

/** The first photos of this edition or, while it has none, of the latest before it that has. */
function pickHomePhotos({ year }: EventEntry, source: Source): object | undefined {
  const event = findEntries<EventEntry>(source, "event").findLast(
    (each) => each.year <= year && listGalleryPhotos(each, source).length > 0,
  );
  return (
    event && {
      name: event.name,
      path: event.year === year ? GALLERY_PATH : `${editionPath(event.year)}#gallery`,
      photos: listGalleryPhotos(event, source).slice(0, PHOTOS_ON_HOME),
    }
  );
}

export const homeTypes: TypeFields = {
  EventJson: {
    // Null where home.json leaves the order to the site.
    homeSections: {
      type: "[HomeJsonSections!]",
      resolve({ year }: EventEntry, _, source) {
        const sections = findEntry<Home>(source, "home", { year })?.sections;
        return sections && addAnchors(sections);
      },
    },
    homePhotos: {
      type: "HomePhotos",
      resolve: (event: EventEntry, _, source) => pickHomePhotos(event, source),
    },
  },
  HomeJsonSections: {
    anchor: { type: "String!" },
    text: {
      type: "[JSON!]",
      resolve: (section: PlacedSection, _, source) =>
        section.text && resolveFiles(buildSectionBody(section, source), String(section.year), source),
    },
  },
  HomePhotos: { name: { type: "String!" }, path: { type: "String!" }, photos: { type: "[GalleryPhoto!]!" } },
  HomeJsonHighlightsItems: {
    mark: {
      type: "String",
      resolve: ({ icon = "" }: { icon?: string }, _, source) =>
        LIBRARY_ICONS.includes(icon) ? source.icon(icon) : null,
    },
  },
};
