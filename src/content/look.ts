import type { Event, Site, Theme } from "./model";
import { resolveNamed } from "./read/file-names";

/** How an edition's pages and cards look. Each file is named by its path in the content folder. */
export interface Look {
  theme: Theme;
  logo?: string;
  icon?: string;
}

type LookFields = Pick<Site | Event, "theme" | "logo" | "icon">;

/** The fields of a theme that hold a file's name or a keyword. */
export const THEME_FILES = ["ornament", "font", "headingFont"] as const;

/** The file that such a field names, if it is no keyword. */
export const getThemeFile = (value: string | undefined): string | undefined =>
  value?.includes(".") ? value : undefined;

export const hasOwnLook = ({ theme, logo, icon }: LookFields): boolean => Boolean(theme ?? logo ?? icon);

function ownLook({ theme = {}, logo, icon }: LookFields, folder: string): Look {
  const pathOf = (name?: string): string | undefined => name && resolveNamed(folder, name);
  const files = THEME_FILES.flatMap((key) =>
    getThemeFile(theme[key]) ? [[key, pathOf(theme[key])] as const] : [],
  );
  return {
    theme: { ...theme, ...Object.fromEntries(files) },
    logo: pathOf(logo),
    icon: pathOf(icon ?? logo),
  };
}

/** The site's look, under whatever the edition of `year` has of its own. */
export function resolveLook(site: LookFields, event: LookFields = {}, year?: number): Look {
  const [base, own] = [ownLook(site, ""), ownLook(event, String(year))];
  return { theme: { ...base.theme, ...own.theme }, logo: own.logo ?? base.logo, icon: own.icon ?? base.icon };
}
