import type { Event, Site } from "../content/model";
import { DEFAULT_THEME, type Theme } from "../lib/theme";
import type { Locale } from "./locale";

/** What the picture of a shared link shows. */
export interface ShareCard {
  name: string;
  title?: string;
  dates?: string;
  theme: Theme;
}

export const shareCardOf = ({ name, title, days }: Event, { theme }: Site, { dates }: Locale): ShareCard => ({
  name,
  title: title ?? undefined,
  dates: days?.length ? dates.days(days) : undefined,
  theme: { ...DEFAULT_THEME, ...theme },
});
