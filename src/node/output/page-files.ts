import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Reporter } from "gatsby";
import type { Content } from "../../content/content";
import { shareCardPath } from "../../lib/routes";
import { DEFAULT_THEME } from "../../lib/theme";
import { toneOf } from "../artwork/tone";
import { findFile } from "../disk/find-file";
import { renderIcons } from "../artwork/icons";
import { createLocale } from "../../site/locale";
import { decodePicture } from "../photos/decode";
import { damageMessage } from "../photos/publish";
import { contentDir } from "../settings";
import { cachedShareCard } from "../artwork/share-card";
import { shareCardOf } from "../../site/share-card";
import { redirectPages } from "./redirect-pages";
import type { Build, SiteFiles } from "./build";

const ICON_SIZE = 512;

async function iconsOf({ site }: Content, reporter: Reporter): Promise<Map<string, Buffer>> {
  const theme = { ...DEFAULT_THEME, ...site.theme };
  const name = site.icon ?? site.logo;
  const file = name && findFile(contentDir(), name);
  if (!file) return renderIcons(undefined, theme);
  try {
    const pixels = await decodePicture(await readFile(file), ICON_SIZE);
    const tone = await toneOf(pixels);
    // White artwork would vanish in a browser's tab, and dark artwork on the ground of the touch icon.
    const picture = pixels
      .open()
      .resize(ICON_SIZE, ICON_SIZE, { fit: "inside" })
      .flatten(tone === "light" && { background: theme.ground });
    return await renderIcons(
      await picture.png().toBuffer(),
      tone === "dark" ? { ...theme, ground: "#fff" } : theme,
    );
  } catch (error) {
    reporter.panicOnBuild(damageMessage(file, error));
    return new Map();
  }
}

/** Icons, share cards and the pages at a former site's addresses. */
export async function pageFiles(build: Build): Promise<SiteFiles> {
  const { content, editions, reporter } = build;
  const locale = createLocale(content.site.language, content.words);
  const files = new Map<string, Buffer | string>(redirectPages(build, locale));
  for (const [name, icon] of await iconsOf(content, reporter)) files.set(`/${name}`, icon);
  for (const { year, event } of editions) {
    const card = shareCardOf(event, content.site, locale);
    files.set(shareCardPath(year), await cachedShareCard(card, path.resolve(".cache/share-cards")));
  }
  return files;
}
