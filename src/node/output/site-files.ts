import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Reporter } from "gatsby";
import type { Content } from "../../content/model";
import { findFile } from "../../content/read/file-names";
import { siteAddress } from "../../content/settings";
import { formatDays } from "../../lib/dates";
import { editionFilePath, shareCardPath } from "../../lib/routes";
import { DEFAULT_THEME } from "../../lib/theme";
import { shownEditions } from "../checked-content";
import { renderIcons } from "../icons";
import { decodePicture } from "../photos/decode";
import { damageMessage } from "../photos/publish";
import { renderShareCard } from "../share-card";
import { calendarFiles } from "./calendar";

export const publicFile = (sitePath: string): string => path.join(path.resolve("public"), sitePath);

export async function writePublicFile(sitePath: string, data: Buffer | string): Promise<void> {
  await mkdir(path.dirname(publicFile(sitePath)), { recursive: true });
  await writeFile(publicFile(sitePath), data);
}

async function iconSource({ dir, site }: Content, reporter: Reporter): Promise<Buffer | undefined> {
  const name = site.icon ?? site.logo;
  const file = name && findFile(dir, name);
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

/** Writes what pages link to but Gatsby does not make: icons, share cards, calendars, files/. Returns their paths. */
export async function writeSiteFiles(content: Content, reporter: Reporter): Promise<string[]> {
  const { dir, site } = content;
  const theme = { ...DEFAULT_THEME, ...site.theme };
  const written: string[] = [];
  async function write(sitePath: string, data: Buffer | string): Promise<void> {
    await writePublicFile(sitePath, data);
    written.push(sitePath);
  }

  for (const [name, icon] of await renderIcons(await iconSource(content, reporter), theme))
    await write(`/${name}`, icon);
  for (const edition of shownEditions(content)) {
    const { year, event, files } = edition;
    const dates = event.days?.length ? formatDays(event.days) : undefined;
    await write(
      shareCardPath(year),
      await renderShareCard({ name: event.name, title: event.title, dates, theme }),
    );
    const calendars = calendarFiles(edition, { site, url: siteAddress(site.url).url, builtAt: new Date() });
    for (const [sitePath, calendar] of calendars) await write(sitePath, calendar);
    for (const file of files) {
      // macOS stores accents decomposed; the links that editors type have them composed.
      await write(
        editionFilePath(year, file.normalize()),
        await readFile(path.join(dir, String(year), "files", file)),
      );
    }
  }
  return written;
}
