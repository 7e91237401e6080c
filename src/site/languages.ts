import type { Content } from "../content/content";
import { isMadeForEachLanguage, type LanguageAddresses } from "../lib/addresses/languages";
import { stripTrailingSlash } from "../lib/addresses/routes";

/** The languages of a site that has several. */
export interface SiteLanguages {
  /** The main language comes first, and its `base` is "". */
  all: { code: string; base: string }[];
  shared: LanguageAddresses["shared"];
}

export function describeLanguages(content: Content): SiteLanguages | undefined {
  const { site, languages, siteMap, linkedAddresses } = content;
  if (languages.length === 0) return undefined;
  // Every page carries this list, so it holds only the addresses that a link could be wrong about.
  const shared = siteMap.routes
    .filter(({ path, isShared }) => isShared && isMadeForEachLanguage(path))
    .map(({ path }) => stripTrailingSlash(path))
    .filter((address) => linkedAddresses.has(address));
  return {
    all: [{ code: site.language ?? "en", base: "" }, ...languages.map(({ code, base }) => ({ code, base }))],
    shared: [...new Set(shared.flatMap((address) => [address, encodeURI(address)]))],
  };
}

/** What `localiseLink` needs for a page in the language of `code`, which is undefined for the main one. */
export const selectAddresses = (
  { all, shared }: SiteLanguages = { all: [], shared: [] },
  code?: string,
): LanguageAddresses => ({
  base: all.find((each) => each.code === code)?.base ?? "",
  bases: all.flatMap(({ base }) => base || []),
  shared,
});
