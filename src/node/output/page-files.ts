import { readFile } from "node:fs/promises";
import type { Reporter } from "gatsby";
import type { Content } from "../../content/model";
import { formatDays } from "../../lib/dates";
import { shareCardPath } from "../../lib/routes";
import { DEFAULT_THEME } from "../../lib/theme";
import { findFile } from "../find-file";
import { renderIcons } from "../icons";
import { decodePicture } from "../photos/decode";
import { damageMessage } from "../photos/publish";
import { contentDir } from "../settings";
import { renderShareCard } from "../share-card";
import type { Build, SiteFiles } from "./site-files";

async function iconSource({ site }: Content, reporter: Reporter): Promise<Buffer | undefined> {
  const name = site.icon ?? site.logo;
  const file = name && findFile(contentDir(), name);
  if (!file) return undefined;
  try {
    return await (
      await decodePicture(await readFile(file))
    )
      .open()
      .resize(512, 512, { fit: "inside" })
      .png()
      .toBuffer();
  } catch (error) {
    reporter.panicOnBuild(damageMessage(file, error));
    return undefined;
  }
}

export async function pageFiles({ content, editions, reporter }: Build): Promise<SiteFiles> {
  const theme = { ...DEFAULT_THEME, ...content.site.theme };
  const files = new Map<string, Buffer>();
  for (const [name, icon] of await renderIcons(await iconSource(content, reporter), theme))
    files.set(`/${name}`, icon);
  for (const { year, event } of editions) {
    const dates = event.days?.length ? formatDays(event.days) : undefined;
    files.set(
      shareCardPath(year),
      await renderShareCard({ name: event.name, title: event.title, dates, theme }),
    );
  }
  return files;
}
