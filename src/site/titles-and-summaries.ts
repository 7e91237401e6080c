import { summaryOf as summaryOfBody } from "../content/markdown-pages/body";
import { textNodes } from "./maths";
import { siteOf, type Source, localeOf } from "./source";

export const summaryOf = (markdown: string | undefined, source: Source): string | undefined =>
  markdown && summaryOfBody(textNodes(markdown, siteOf(source)));

/** Real programmes repeat titles and names, and each page needs its own: "Lightning talks (2 of 3)". */
export function numbered(
  title: string,
  id: string,
  namesakes: readonly { jsonId: string }[],
  source: Source,
): string {
  if (namesakes.length < 2) return title;
  const number = namesakes.findIndex(({ jsonId }) => jsonId === id) + 1;
  return localeOf(source).t("session.namesake", { title, number, count: namesakes.length });
}
