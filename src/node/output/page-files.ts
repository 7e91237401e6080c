import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Reporter } from "gatsby";
import type { Content } from "../../content/model";
import { FEED_PATH } from "../../lib/page-paths";
import { shareCardPath } from "../../lib/routes";
import { DEFAULT_THEME } from "../../lib/theme";
import { findFile } from "../find-file";
import { renderIcons } from "../icons";
import { createLocale } from "../locale";
import { decodePicture } from "../photos/decode";
import { damageMessage } from "../photos/publish";
import { contentDir } from "../settings";
import { cachedShareCard, shareCardOf } from "../share-card";
import { newsFeed } from "./news-feed";
import { redirectPages } from "./redirect-pages";
import type { Build, SiteFiles } from "./site-files";

const ICON_SIZE = 512;

async function iconSource({ site }: Content, reporter: Reporter): Promise<Buffer | undefined> {
  const name = site.icon ?? site.logo;
  const file = name && findFile(contentDir(), name);
  if (!file) return undefined;
  try {
    const pixels = await decodePicture(await readFile(file), ICON_SIZE);
    return await pixels.open().resize(ICON_SIZE, ICON_SIZE, { fit: "inside" }).png().toBuffer();
  } catch (error) {
    reporter.panicOnBuild(damageMessage(file, error));
    return undefined;
  }
}

/** Icons, share cards, the news feed and the pages at a former site's addresses. */
export async function pageFiles(build: Build): Promise<SiteFiles> {
  const { content, editions, reporter } = build;
  const locale = createLocale(content.site.language, content.words);
  const files = new Map<string, Buffer | string>(redirectPages(build, locale));
  const theme = { ...DEFAULT_THEME, ...content.site.theme };
  for (const [name, icon] of await renderIcons(await iconSource(content, reporter), theme))
    files.set(`/${name}`, icon);
  for (const { year, event } of editions) {
    const card = shareCardOf(event, content.site, locale);
    files.set(shareCardPath(year), await cachedShareCard(card, path.resolve(".cache/share-cards")));
  }
  const feed = newsFeed(build, locale);
  // An editor's own static/news.xml keeps its address.
  if (feed && !content.siteMap.displaced.some(([route]) => route.path === FEED_PATH))
    files.set(FEED_PATH, feed);
  return files;
}
