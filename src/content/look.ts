import type { Event, Site, Theme } from "./model";
import { resolveNamed } from "./read/file-names";

/** How an edition's pages and cards look. Each file is named by its path in the content folder. */
export interface Look {
  theme: Theme;
  logo?: string;
  icon?: string;
}

type LookFields = Pick<Site | Event, "theme" | "logo" | "icon">;

/** The fields of a theme that hold either a file name, such as "own.woff2", or a keyword, such as "serif". */
export const THEME_FILES = ["ornament", "font", "headingFont"] as const;

/** Returns a theme field's value if it is a file name, and undefined if it is a keyword. */
export const getThemeFile = (value: string | undefined): string | undefined =>
  value?.includes(".") ? value : undefined;

export const hasOwnLook = ({ theme, logo, icon }: LookFields): boolean => Boolean(theme ?? logo ?? icon);

function readOwnLook({ theme = {}, logo, icon }: LookFields, folder: string): Look {
  const resolvePath = (name?: string): string | undefined => name && resolveNamed(folder, name);
  const files = THEME_FILES.flatMap((key) =>
    getThemeFile(theme[key]) ? [[key, resolvePath(theme[key])] as const] : [],
  );
  return {
    theme: { ...theme, ...Object.fromEntries(files) },
    logo: resolvePath(logo),
    icon: resolvePath(icon ?? logo),
  };
}

/** Combines the site's look with the edition's. Where both set something, the edition's value wins. */
export function resolveLook(site: LookFields, event: LookFields = {}, year?: number): Look {
  const [base, own] = [readOwnLook(site, ""), readOwnLook(event, String(year))];
  return { theme: { ...base.theme, ...own.theme }, logo: own.logo ?? base.logo, icon: own.icon ?? base.icon };
}
