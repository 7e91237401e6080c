import type { Content } from "../../content/content";
import { readFileSync } from "node:fs";
import path from "node:path";
import { getThemeFile, hasOwnLook, type Look, resolveLook } from "../../content/look";
import { buildPalette } from "../../content/palette";
import { listVersions } from "../../content/translations/translate";
import { editionPath, shareCardPath } from "../../lib/addresses/routes";
import { createLocale } from "../../site/locale";
import { describeShareCard, mapCardPictures } from "../../site/share-card";
import { drawDefaultIcon, renderIcons } from "../artwork/icons";
import { getCachedShareCard, dropUndrawableTexts } from "../artwork/share-card";
import { detectTone } from "../artwork/tone";
import { findFile } from "../disk/find-file";
import { decodePicture } from "../photos/decode";
import { describeDamagedImage } from "../photos/publish";
import { contentDir } from "../settings";
import type { Build, SiteFiles } from "./build";
import { bundleMathsStyles, getFontPath } from "./fonts";

const ICON_SIZE = 512;

/** A logo that is wider than this cannot be made out in a browser's tab. */
const WIDEST_ICON = 2.5;

function read(name: string | undefined): Buffer | undefined {
  const file = name && findFile(contentDir(), name);
  return file ? readFileSync(file) : undefined;
}

async function buildIcons({ theme, icon, logo }: Look, name: string): Promise<Map<string, Buffer>> {
  const { ground } = buildPalette(theme).bands;
  for (const file of [icon, getThemeFile(theme.ornament)]) {
    const bytes = read(file);
    const pixels = bytes && (await decodePicture(bytes, ICON_SIZE));
    // Without the rosette, the name's first letter serves better than a wide logo.
    if (!pixels || (file === logo && theme.ornament && pixels.width / pixels.height >= WIDEST_ICON)) continue;
    const tone = await detectTone(pixels);
    // White artwork would vanish in a browser's tab, and dark artwork on the ground of the touch icon.
    const picture = pixels
      .open()
      .resize(ICON_SIZE, ICON_SIZE, { fit: "inside" })
      .flatten(tone === "light" && { background: ground });
    return renderIcons(await picture.png().toBuffer(), tone === "dark" ? "#fff" : ground);
  }
  return renderIcons(await drawDefaultIcon(theme, name), ground);
}

/** The icons and fonts of each edition's look. */
export async function buildLookFiles(build: Build): Promise<SiteFiles> {
  const {
    content: { site },
    editions,
    reporter,
  } = build;
  const files = new Map<string, Buffer | string>();
  if (site.maths) for (const [file, font] of bundleMathsStyles(build.pathPrefix).fonts) files.set(file, font);
  const currentHasOwnLook = editions.some(
    ({ year, event }) => year === site.currentEdition && hasOwnLook(event),
  );
  for (const { year, event } of editions) {
    const look = resolveLook(site, event, year);
    for (const font of [look.theme.font, look.theme.headingFont].flatMap(
      (name) => read(getThemeFile(name)) ?? [],
    ))
      files.set(getFontPath(font), font);

    // The current edition's icons are the site's. Another edition has its own only where the two looks may differ.
    const isCurrent = year === site.currentEdition;
    if (isCurrent || currentHasOwnLook || hasOwnLook(event)) {
      const icons = await buildIcons(look, event.name).catch((error: unknown) => {
        reporter.panicOnBuild(describeDamagedImage(path.join(contentDir(), look.icon ?? ""), error));
        return [];
      });
      for (const [name, icon] of icons) files.set((isCurrent ? "/" : editionPath(year)) + name, icon);
    }
  }
  return files;
}

export async function buildShareCards({
  content: { site, words },
  editions,
  reporter,
}: Build): Promise<SiteFiles> {
  const locale = createLocale(site.language, words);
  const files = new Map<string, Buffer>();
  for (const { year, event } of editions) {
    const wanted = mapCardPictures(describeShareCard({ ...event, year }, site, locale), read);
    const { card, dropped } = await dropUndrawableTexts(wanted, year);
    for (const text of dropped) {
      reporter.warn(
        `This machine has no font for "${text}", so the share card of ${year} leaves it out. Install one, such as Noto Sans, or give ${year}/event.json a "shareImage".`,
      );
    }
    files.set(shareCardPath(year), await getCachedShareCard(card, path.resolve(".cache/share-cards")));
  }
  return files;
}

/** The texts of the share cards that this machine has no font for. */
export async function listUndrawableTexts(main: Content): Promise<string[]> {
  const texts: string[] = [];
  for (const { site, words, editions } of listVersions(main).map(({ content }) => content)) {
    const locale = createLocale(site.language, words);
    for (const { year, event } of editions)
      texts.push(
        ...(await dropUndrawableTexts(describeShareCard({ ...event, year }, site, locale), year)).dropped,
      );
  }
  return texts;
}
