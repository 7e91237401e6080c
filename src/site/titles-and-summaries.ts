import { extractSummary as summaryOfBody } from "../content/markdown-pages/body";
import { parseAndTypesetText } from "./maths";
import { getSite, type Source, getLocale } from "./source";

export const summariseText = (markdown: string | undefined, source: Source): string | undefined =>
  markdown && summaryOfBody(parseAndTypesetText(markdown, getSite(source)));

/** Numbers entries that share a title or a name, so that each page has its own: "Lightning talks (2 of 3)". */
export function addNumber(
  title: string,
  id: string,
  namesakes: readonly { jsonId: string }[],
  source: Source,
): string {
  if (namesakes.length < 2) return title;
  const number = namesakes.findIndex(({ jsonId }) => jsonId === id) + 1;
  return getLocale(source).t("session.namesake", { title, number, count: namesakes.length });
}
