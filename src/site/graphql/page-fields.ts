import { buildTableOfContents, extractSummary } from "../../content/markdown-pages/body";
import { getFolder, pathOrder } from "../../content/read/file-names";
import { listPath, shareCardPath } from "../../lib/addresses/routes";
import { addCover, getPageBody, resolveFiles } from "../page-body";
import { describeShareCard } from "../share-card";
import {
  type EventEntry,
  findEntries,
  findEntry,
  getLocale,
  getSite,
  type PageEntry,
  type Source,
} from "../source";
import type { FieldResolvers, TypeFields } from "./field";
import { createTitleFields } from "./model-types";
import { newestFirst } from "../../content/markdown-pages/page";

/** An edition's Markdown pages or, with no year, those of pages/. */
const listPages = (source: Source, year?: number): PageEntry[] =>
  findEntries<PageEntry>(source, "pages", { year })
    .filter(({ date }) => !date)
    .sort((a, b) => pathOrder(a.slug, b.slug));

const listPosts = (source: Source, year?: number): PageEntry[] =>
  findEntries<PageEntry>(source, "pages", { year })
    .filter(({ date }) => date)
    .sort(newestFirst);

/** Lists the pages in the same folder as this one, with the folder's index page. */
function listSectionPages({ slug, year }: PageEntry, source: Source): PageEntry[] {
  const pages = listPages(source, year);
  const folder = pages.some((page) => getFolder(page.slug) === slug) ? slug : getFolder(slug);
  const section = pages.filter((page) => page.slug === folder || getFolder(page.slug) === folder);
  return folder && section.length > 1 ? section : [];
}

/** The post that is `step` places older. */
function findNeighbour(post: PageEntry, step: number, source: Source): PageEntry | undefined {
  const posts = listPosts(source, post.year);
  return posts[posts.indexOf(post) + step];
}

const LATEST_POSTS = 3;

const pageFields: FieldResolvers<PageEntry> = {
  ...createTitleFields("title"),
  path: { type: "String!" },
  date: { type: "String" },
  lang: { type: "String" },
  byline: {
    type: "String",
    resolve: ({ authors }, _, source) => {
      const { t, language } = getLocale(source);
      return authors.length > 0
        ? t("news.by", { authors: new Intl.ListFormat(language).format(authors) })
        : null;
    },
  },
  dateText: { type: "String", resolve: ({ date }, _, source) => date && getLocale(source).dates.date(date) },
  summary: {
    type: "String!",
    resolve: (page, _, source) => extractSummary(getPageBody(page, getSite(source))),
  },
  contents: {
    type: "[PageHeading!]!",
    resolve: (page, _, source) => buildTableOfContents(getPageBody(page, getSite(source))),
  },
  body: {
    type: "[JSON!]!",
    resolve: (page, _, source) =>
      resolveFiles(addCover(getPageBody(page, getSite(source)), page), getFolder(page.file), source),
  },
  section: { type: "[MarkdownPage!]!", resolve: (page, _, source) => listSectionPages(page, source) },
  above: {
    type: "MarkdownPage",
    resolve: ({ slug, year }, _, source) =>
      listPages(source, year).find((page) => page.slug === getFolder(slug)),
  },
  newer: { type: "MarkdownPage", resolve: (post, _, source) => findNeighbour(post, -1, source) },
  older: { type: "MarkdownPage", resolve: (post, _, source) => findNeighbour(post, 1, source) },
};

const editionFields: FieldResolvers<EventEntry> = {
  pages: { type: "[MarkdownPage!]!", resolve: ({ year }, _, source) => listPages(source, year) },
  news: { type: "[MarkdownPage!]!", resolve: ({ year }, _, source) => listPosts(source, year) },
  latestNews: {
    type: "[MarkdownPage!]!",
    resolve: ({ year }, _, source) => listPosts(source, year).slice(0, LATEST_POSTS),
  },
  hasNews: { type: "Boolean!", resolve: ({ year }, _, source) => listPosts(source, year).length > 0 },
  newsPath: { type: "String!", resolve: ({ year }) => listPath("news", year) },
  // Chat apps cache a picture by its URL, so the query string changes with the card. Links shared earlier still
  // find the file.
  shareCard: {
    type: "String!",
    resolve: (event, _, source) =>
      `${shareCardPath(event.year)}?v=${source.getVersion(describeShareCard(event, getSite(source), getLocale(source)))}`,
  },
};

export const pageTypes: TypeFields = {
  PageHeading: { id: { type: "String!" }, text: { type: "String!" }, isNested: { type: "Boolean!" } },
  MarkdownPage: pageFields,
  EventJson: editionFields,
  Query: {
    markdownPage: {
      type: "MarkdownPage!",
      args: { file: "String!" },
      resolve: (_, { file }: { file: string }, source) => findEntry(source, "pages", { file }),
    },
  },
};
