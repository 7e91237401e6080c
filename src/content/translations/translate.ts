import { memoise } from "../../lib/util/memoise";
import type { Content, Language } from "../content";
import { addAnchors } from "../home-sections";
import { getEnglishWords, overrideWords } from "../languages";
import type { MarkdownPage } from "../markdown-pages/page";
import type { Edition } from "../model";
import type { Route } from "../site-map/route";
import { pairAnchors } from "./read";
import { EDITION_KINDS, replaceTexts, toLookupKey } from "./texts";

const buildTranslation = memoise((content: Content, language: Language): Content => {
  const { code, texts, words, pages, outdatedPages } = language;
  const mainLanguage = content.site.language ?? "en";
  const translateText = (text: string): string => texts.get(toLookupKey(text)) ?? text;

  function translateEdition(edition: Edition): Edition {
    // Links name a section of the home page by an anchor that is made from its heading, so that is made first.
    const { sections } = edition.home;
    const original = { ...edition, home: { ...edition.home, sections: sections && addAnchors(sections) } };
    const files = EDITION_KINDS.map((kind) => [kind, replaceTexts(original[kind], kind, translateText)]);
    return { ...edition, ...Object.fromEntries(files) } as Edition;
  }

  // Routes find a page by its original's file, and pictures are named from the folder that the two files share.
  function translatePage(page: MarkdownPage): MarkdownPage {
    const translated = pages.get(page.file);
    if (translated) return { ...translated, file: page.file };
    // Other translations and visitors' bookmarks may still name a heading as the outdated translation did.
    const outdated = outdatedPages.get(page.file);
    const originalAnchors = outdated && pairAnchors(page.anchors, outdated.anchors);
    return { ...page, lang: page.lang ?? mainLanguage, originalAnchors };
  }

  // A room's page finds its sessions by the room's name.
  const translateRoute = ({ context, ...route }: Route): Route => ({
    ...route,
    context: typeof context?.room === "string" ? { ...context, room: translateText(context.room) } : context,
  });

  return {
    ...content,
    site: { ...replaceTexts(content.site, "site", translateText), language: code },
    translatedFrom: mainLanguage,
    words: overrideWords(getEnglishWords(mainLanguage, content.words), words),
    editions: content.editions.map(translateEdition),
    pages: content.pages.map(translatePage),
    siteMap: { ...content.siteMap, routes: content.siteMap.routes.map(translateRoute) },
  };
});

/**
 * The content as it reads in one of its other languages: the same entries in the same order and at the same addresses,
 * with each text replaced where it has a translation. This is the only place that translates, so all that shows content
 * is written for one language. Any other `code` gives the content itself.
 */
export function translateContent(content: Content, code: string | undefined): Content {
  const language = content.languages.find((each) => each.code === code);
  return language ? buildTranslation(content, language) : content;
}

/** The site in one language. */
export interface SiteVersion {
  content: Content;
  /** The code of a language other than the main one. */
  code?: string;
  /** What its addresses start with: "/es", or "" for the main language. */
  base: string;
}

/** The site in each of its languages, the main one first. */
export const listVersions = (content: Content): SiteVersion[] => [
  { content, base: "" },
  ...content.languages.map(({ code, base }) => ({ content: translateContent(content, code), code, base })),
];
