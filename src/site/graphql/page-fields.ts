import { contentsOf, summaryOf } from "../../content/markdown-pages/body";
import { folderOf } from "../../content/read/file-names";
import { listPath, shareCardPath } from "../../lib/routes";
import { bodyOf, withFiles } from "../page-body";
import { neighbourOf, pagesOf, postsOf, sectionOf } from "../markdown-pages";
import { shareCardOf } from "../share-card";
import { type EventEntry, findEntry, localeOf, type PageEntry, siteOf } from "../source";
import type { Fields, TypeFields } from "./field";
import { titleFields } from "./title-fields";

const LATEST_POSTS = 3;

const pageFields: Fields<PageEntry> = {
  ...titleFields("title"),
  path: { type: "String!" },
  date: { type: "String" },
  dateText: { type: "String", resolve: ({ date }, _, source) => date && localeOf(source).dates.date(date) },
  summary: { type: "String!", resolve: (page, _, source) => summaryOf(bodyOf(page, siteOf(source))) },
  contents: {
    type: "[PageHeading!]!",
    resolve: (page, _, source) => contentsOf(bodyOf(page, siteOf(source))),
  },
  body: {
    type: "[JSON!]!",
    resolve: (page, _, source) => withFiles(bodyOf(page, siteOf(source)), folderOf(page.file), source),
  },
  section: { type: "[MarkdownPage!]!", resolve: (page, _, source) => sectionOf(page, source) },
  above: {
    type: "MarkdownPage",
    resolve: ({ slug, year }, _, source) =>
      pagesOf(source, year).find((page) => page.slug === folderOf(slug)),
  },
  newer: { type: "MarkdownPage", resolve: (post, _, source) => neighbourOf(post, -1, source) },
  older: { type: "MarkdownPage", resolve: (post, _, source) => neighbourOf(post, 1, source) },
};

const editionFields: Fields<EventEntry> = {
  pages: { type: "[MarkdownPage!]!", resolve: ({ year }, _, source) => pagesOf(source, year) },
  news: { type: "[MarkdownPage!]!", resolve: ({ year }, _, source) => postsOf(source, year) },
  latestNews: {
    type: "[MarkdownPage!]!",
    resolve: ({ year }, _, source) => postsOf(source, year).slice(0, LATEST_POSTS),
  },
  hasNews: { type: "Boolean!", resolve: ({ year }, _, source) => postsOf(source, year).length > 0 },
  newsPath: { type: "String!", resolve: ({ year }) => listPath("news", year) },
  // Chat apps keep a picture by its address, so a new card needs a new query. Links shared earlier still find the file.
  shareCard: {
    type: "String!",
    resolve: (event, _, source) =>
      `${shareCardPath(event.year)}?v=${source.versionOf(shareCardOf(event, siteOf(source), localeOf(source)))}`,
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
