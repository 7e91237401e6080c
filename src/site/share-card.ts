import { getThemeFile, resolveLook } from "../content/look";
import type { Event, Site, Theme } from "../content/model";
import { resolveNamed } from "../content/read/file-names";
import type { Locale } from "./locale";

/** What the picture of a shared link shows. A `Picture` is a path in the content folder, or the file's bytes. */
export interface ShareCard<Picture = string> {
  name: string;
  title?: string;
  dates?: string;
  theme: Theme;
  logo?: Picture;
  ornament?: Picture;
  /** A picture that the editor supplied. It replaces the whole generated card. */
  image?: Picture;
}

export function describeShareCard(event: Event & { year: number }, site: Site, { dates }: Locale): ShareCard {
  const { name, title, days, shareImage, year } = event;
  const { theme, logo } = resolveLook(site, event, year);
  const { ground, accent, text, page, bands, ornament, font, headingFont } = theme;
  return {
    name,
    title,
    dates: days?.length ? dates.days(days) : undefined,
    theme: { ground, accent, text, page, bands, ornament, font, headingFont },
    logo,
    ornament: getThemeFile(ornament),
    image: shareImage && resolveNamed(String(year), shareImage),
  };
}

/** The card with each picture's path replaced by what `read` makes of it. */
export function mapCardPictures<T>(card: ShareCard, read: (file: string) => T | undefined): ShareCard<T> {
  const [logo, ornament, image] = [card.logo, card.ornament, card.image].map((file) =>
    file ? read(file) : undefined,
  );
  return { ...card, logo, ornament, image };
}
