import { groupBy } from "../../lib/util/group-by";
import type { Notice } from "../markdown";
import { locator } from "../markdown-pages/locate";
import { getTagName } from "../messages/fields";
import type { ProblemList } from "../problem";

/** Each kind is said once for a page, at its first place: one table in HTML has hundreds of tags. */
export function reportNotices(
  file: string,
  source: string,
  notices: readonly Notice[],
  problems: ProblemList,
): void {
  const kindOf = (notice: Notice): string =>
    notice.type === "html" ? `<${getTagName(notice)}>` : notice.type;
  const locate = locator(file, source);
  for (const [first, ...others] of groupBy(
    notices.toSorted((a, b) => a.line - b.line),
    kindOf,
  ).values()) {
    if (!first) continue;
    problems.warning(locate(first.text, first.line), "markdown-notice", {
      notice: first,
      others: others.length,
    });
  }
}
