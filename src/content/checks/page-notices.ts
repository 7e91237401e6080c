import { groupBy } from "../../lib/util/group-by";
import type { Notice } from "../markdown";
import { locator } from "../markdown-pages/locate";
import type { ProblemList } from "../problem";
import { count, quote } from "../wording";

/** What to write in place of the tags that pages from other sites use most. */
const IN_MARKDOWN: [tags: RegExp, fix: string][] = [
  [/^(b|strong)$/, "Write **bold** between pairs of stars."],
  [/^(i|em|u)$/, "Write *emphasis* between stars."],
  [/^(s|del|strike)$/, "Write ~~struck text~~ between pairs of tildes."],
  [/^a$/, "Write a link as [its text](its address)."],
  [/^(img|figure|picture)$/, "Put the image beside this file, and write ![what it shows](its-name.jpg)."],
  [/^(iframe|video)$/, "Put a video's address in a paragraph of its own, and link to anything else."],
  [/^table$/, "Write each row on a line, as | cell | cell |."],
  [/^h\d$/, 'Start a heading with "## ".'],
  [/^[uo]l$/, 'Start each item of a list with "- ".'],
  [/^(style|script)$/, "Remove it, with all that it holds."],
];

const PARTS: Partial<Record<string, string>> = {
  tr: "table",
  td: "table",
  th: "table",
  thead: "table",
  tbody: "table",
  li: "ul",
};

function tagName({ text }: Notice): string {
  const name = /[a-z][a-z\d-]*/i.exec(text)?.[0].toLowerCase() ?? "";
  return PARTS[name] ?? name;
}

export function describeNotice(notice: Notice): [message: string, fix: string] {
  const typed = quote(notice.text);
  switch (notice.type) {
    case "html":
      return [
        `The HTML ${typed} is shown as text. Only <br>, <sup>, <sub>, <details> and <summary> work.`,
        IN_MARKDOWN.find(([tags]) => tags.test(tagName(notice)))?.[1] ??
          "Remove the tag, or put it between `backticks` if it is meant to show.",
      ];
    case "attributes":
      return [`The attributes of ${typed} are left out.`, "Remove them."];
    case "template":
      return [
        `${typed} is a command for another site generator, and is shown as text.`,
        "Type what it stood for.",
      ];
    case "open-comment":
      return ["This comment is never closed, so all that follows it is left out.", 'End it, as with "-->".'];
    case "draft":
      return [
        `${typed} is not read, so this page is published.`,
        "Remove that line, or move the file out of the content folder.",
      ];
  }
}

/** Each kind is said once for a page, at its first place: one table in HTML has hundreds of tags. */
export function reportNotices(
  file: string,
  source: string,
  notices: readonly Notice[],
  problems: ProblemList,
): void {
  const kindOf = (notice: Notice): string => (notice.type === "html" ? `<${tagName(notice)}>` : notice.type);
  const locate = locator(file, source);
  for (const [first, ...others] of groupBy(
    notices.toSorted((a, b) => a.line - b.line),
    kindOf,
  ).values()) {
    if (!first) continue;
    const [message, fix] = describeNotice(first);
    const more = others.length > 0 ? ` The page has ${count(others.length, "more", "more")} like it.` : "";
    problems.warning(locate(first.text, first.line), message + more, fix);
  }
}
