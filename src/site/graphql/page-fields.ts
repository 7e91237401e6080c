import type { Reporter } from "gatsby";
import { contentsOf, summaryOf, withLinks } from "../../content/markdown-pages/body";
import { newestFirst, type PageContext } from "../../content/markdown-pages/page";
import { folderOf, pathOrder } from "../../content/read/file-names";
import { listPath, shareCardPath } from "../../lib/routes";
import { shareCardOf, shareCardVersion } from "../../node/artwork/share-card";
import { cacheScope, dependOnType } from "../../node/gatsby/node-source";
import { localeOf } from "../../node/graphql/locale";
import { type Context, type EventNode, type Fields, siteOf, type TypeFields } from "../source";
import { bodyOf, withFiles } from "../page-body";

const LATEST_POSTS = 3;

const pagesByScope = new WeakMap<object, Promise<PageContext[]>>();

async function findPages({ nodeModel }: Context): Promise<PageContext[]> {
  const { entries } = await nodeModel.findAll<{ path: string; context?: Partial<PageContext> }>({
    type: "SitePage",
  });
  return [...entries]
    .flatMap(({ path, context }) =>
      context?.file && context.canonical === path ? [context as PageContext] : [],
    )
    .sort((a, b) => pathOrder(a.slug, b.slug));
}

/** The Markdown pages and posts that the site map has published, and so none that waits for its day. */
function allPages(context: Context): Promise<PageContext[]> {
  dependOnType(context, "SitePage");
  const pages = pagesByScope.get(cacheScope(context)) ?? findPages(context);
  pagesByScope.set(cacheScope(context), pages);
  return pages;
}

const pagesOf = async (context: Context, year?: number): Promise<PageContext[]> =>
  (await allPages(context)).filter((page) => page.year === year && !page.date);

const postsOf = async (context: Context, year?: number): Promise<PageContext[]> =>
  (await allPages(context)).filter((page) => page.year === year && page.date).sort(newestFirst);

/** A folder's own page and the pages in it, for any of them. */
async function sectionOf({ slug, year }: PageContext, context: Context): Promise<PageContext[]> {
  const pages = await pagesOf(context, year);
  const folder = pages.some((page) => folderOf(page.slug) === slug) ? slug : folderOf(slug);
  const section = pages.filter((page) => page.slug === folder || folderOf(page.slug) === folder);
  return folder && section.length > 1 ? section : [];
}

async function neighbourOf(
  post: PageContext,
  step: number,
  context: Context,
): Promise<PageContext | undefined> {
  const posts = await postsOf(context, post.year);
  return posts[posts.findIndex(({ file }) => file === post.file) + step];
}

const pageFields = (reporter: Reporter): Fields<PageContext> => ({
  title: { type: "String!" },
  path: { type: "String!", resolve: ({ canonical }) => canonical },
  date: { type: "String" },
  dateText: {
    type: "String",
    resolve: async ({ date }, _, context) => date && (await localeOf(context)).dates.date(date),
  },
  summary: {
    type: "String!",
    resolve: async ({ file }, _, context) => summaryOf(await bodyOf(context, file)),
  },
  contents: {
    type: "[PageHeading!]!",
    resolve: async ({ file }, _, context) => contentsOf(await bodyOf(context, file)),
  },
  body: {
    type: "[JSON!]!",
    resolve: async ({ file, links }, _, context) =>
      withFiles(withLinks(await bodyOf(context, file), new Map(links)), file, context, reporter),
  },
  section: { type: "[MarkdownPage!]!", resolve: (page, _, context) => sectionOf(page, context) },
  above: {
    type: "MarkdownPage",
    resolve: async ({ slug, year }, _, context) =>
      (await pagesOf(context, year)).find((page) => page.slug === folderOf(slug)),
  },
  newer: { type: "MarkdownPage", resolve: (post, _, context) => neighbourOf(post, -1, context) },
  older: { type: "MarkdownPage", resolve: (post, _, context) => neighbourOf(post, 1, context) },
});

const editionFields: Fields<EventNode> = {
  pages: { type: "[MarkdownPage!]!", resolve: ({ year }, _, context) => pagesOf(context, year) },
  news: { type: "[MarkdownPage!]!", resolve: ({ year }, _, context) => postsOf(context, year) },
  latestNews: {
    type: "[MarkdownPage!]!",
    resolve: async ({ year }, _, context) => (await postsOf(context, year)).slice(0, LATEST_POSTS),
  },
  hasNews: {
    type: "Boolean!",
    resolve: async ({ year }, _, context) => (await postsOf(context, year)).length > 0,
  },
  newsPath: { type: "String!", resolve: ({ year }) => listPath("news", year) },
  // Chat apps keep a picture by its address. The file's own stays the same, so links shared earlier still show one.
  shareCard: {
    type: "String!",
    resolve: async (event, _, context) =>
      `${shareCardPath(event.year)}?v=${shareCardVersion(shareCardOf(event, await siteOf(context), await localeOf(context)))}`,
  },
};

export const pageTypes = (reporter: Reporter): TypeFields => ({
  PageHeading: { id: { type: "String!" }, text: { type: "String!" }, isNested: { type: "Boolean!" } },
  MarkdownPage: pageFields(reporter),
  EventJson: editionFields,
  Query: {
    markdownPage: {
      type: "MarkdownPage!",
      args: { file: "String!" },
      resolve: async (_, { file }: { file: string }, context) =>
        (await allPages(context)).find((page) => page.file === file),
    },
  },
});
