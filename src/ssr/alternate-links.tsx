import { isValidElement, type ReactElement, type ReactNode } from "react";
import type { PageRecord } from "./page-record";

/** Tells search engines where a page is in each language. A page that they must not list gets no such links. */
export function renderAlternateLinks({ layout, page }: PageRecord, head: ReactNode[]): ReactElement[] {
  const tags = head.flatMap((element) =>
    isValidElement<Record<string, string>>(element) ? [element.props] : [],
  );
  if (!layout?.languages || !page || tags.some(({ name }) => name === "robots")) return [];
  const { base, choices } = layout.languages;
  const { url } = layout.build;
  // Search engines take only whole addresses here, as in a canonical link.
  if (!url) return [];
  const root = url.slice(0, url.length - base.length);
  // A page with two addresses, such as /fees/ and /2030/fees/, names the canonical one.
  const canonical = tags.find(({ rel }) => rel === "canonical")?.href;
  const path = canonical ? canonical.slice(url.length) : encodeURI(page.path.slice(base.length));
  return [...choices, { code: "x-default", base: "" }].map((choice) => (
    <link key={choice.code} rel="alternate" hrefLang={choice.code} href={root + choice.base + path} />
  ));
}
