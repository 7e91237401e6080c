import { parseText } from "../../content/markdown";
import { plainText } from "../../lib/rich-text";
import { excerpt } from "../../lib/text";
import { localeOf } from "./locale";
import type { Context } from "./nodes";

const SUMMARY_LENGTH = 160;

export const summaryOf = (markdown: string | undefined): string | undefined =>
  markdown && excerpt(plainText(parseText(markdown)), SUMMARY_LENGTH);

/** Real programmes repeat titles and names, and each page needs its own: "Lightning talks (2 of 3)". */
export async function numbered(
  title: string,
  id: string,
  namesakes: readonly { jsonId: string }[],
  context: Context,
): Promise<string> {
  if (namesakes.length < 2) return title;
  const number = namesakes.findIndex(({ jsonId }) => jsonId === id) + 1;
  return (await localeOf(context)).t("session.namesake", { title, number, count: namesakes.length });
}
