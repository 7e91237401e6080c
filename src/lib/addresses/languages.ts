import { stripTrailingSlash } from "./routes";

/** What decides the address of a link on a page in one language. */
export interface LanguageAddresses {
  /** What the language's addresses start with: "/es", or "" for the main language. */
  base: string;
  /** What the addresses of all languages but the main one start with. */
  bases: readonly string[];
  /** The addresses that look like pages or feeds but are published only once, such as the editor's. */
  shared: readonly string[];
}

/** Turns "/es/faq/" into "/faq/", and "/es" into "/". */
export function stripLanguage(link: string, bases: readonly string[]): string {
  const base = /^\/[^/?#]*/.exec(link)?.[0] ?? "";
  return bases.includes(base) ? link.slice(base.length).replace(/^\/?/, "/") : link;
}

/** Pages, feeds and share cards are made for each language. Photos and downloads are not. */
export const isMadeForEachLanguage = (path: string): boolean =>
  !/^\/\d+\/files\//.test(path) && /\/[^./]*$|\.(ics|json|xml)$|^\/\d+\/share-card\.png$/.test(path);

/** The address of a link of the site in a language: "/faq/" gives "/es/faq/". A link that names a language keeps it. */
export function localiseLink(link: string, { base, bases, shared }: LanguageAddresses): string {
  const path = link.replace(/[?#].*/, "");
  const isOwn = base && isMadeForEachLanguage(path) && !shared.includes(stripTrailingSlash(path));
  return isOwn && stripLanguage(link, bases) === link ? base + link : link;
}
