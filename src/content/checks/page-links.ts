import { relative } from "pathe";
import { decodeLink } from "../markdown";
import { isRelativeLink } from "../markdown/elements";
import { guesser } from "../near-miss";
import { linkResolver } from "../markdown-pages/links";
import { locator } from "../markdown-pages/locate";
import type { MarkdownPage } from "../markdown-pages/page";
import type { ProblemList } from "../problem";
import { guessLink } from "../read/field-wording";
import { baseName, getFolder, isImageName } from "../read/file-names";
import type { SiteView } from "../site-map/view";
import { didYouMean, quote } from "../wording";
import { anchorChoices, hasAnchor } from "./links";
import { checkImage, checkLink, type ReferenceContext, reportSpacedTarget } from "./references";

function whyNoAnchor(link: string, { anchors }: MarkdownPage): [why: string, fix: string] | undefined {
  const anchor = decodeLink(link.replace(/^[^#]*#?/, ""));
  if (hasAnchor(anchors, anchor)) return undefined;
  const choices = anchorChoices(anchors);
  return [
    `but this page has no ${quote(`#${anchor}`)}`,
    choices ? `Use ${choices}, or remove the link.` : "Remove the link.",
  ];
}

/** Fills in each page's `links`, and reports those that lead from the page's own folder to nothing. */
export function resolvePageLinks(view: SiteView, problems: ProblemList): void {
  const resolve = linkResolver(view);
  const guess = guesser(view.pages.map(({ file }) => file));

  function whyNoFile(link: string, { file, year = view.current }: MarkdownPage): [why: string, fix: string] {
    const name = decodeLink(link).replace(/[?#].*/, "");
    if (
      /\.(pdf|docx?|pptx?|od[pt]|zip|tex|bib|txt|mp4|webm|ics)$/i.test(name) &&
      !/^[\w-]+\.[\w.]+\//.test(name)
    ) {
      const fix = `Put it in ${year}/files/, and link to ${quote(`/${year}/files/${encodeURI(baseName(name))}`)}.`;
      return ["but a file is published only from an edition's files/", fix];
    }
    const near = guess(`${getFolder(file)}/${name.replace(/(\.md|\.html|\/)?$/, ".md")}`);
    const meant = near
      ? relative(`/${getFolder(file)}`, `/${near}`)
      : name.endsWith(".md")
        ? undefined
        : guessLink(name);
    return [
      "which is not a page beside this one",
      didYouMean(meant, 'Name a page\'s file, or start the link with "https://" or "/".'),
    ];
  }

  for (const page of view.pages) {
    const locate = locator(page.file, page.source);
    for (const { target, line } of page.references.filter(({ type }) => type === "link")) {
      const resolved = resolve(target, page);
      const link = resolved ? ("to" in resolved ? resolved.to : "") : target;
      const subject = `A link leads to ${quote(decodeLink(target))}`;
      if (link !== target) page.links.set(target, link);
      if (resolved && "waitsFor" in resolved) {
        if (page.isWaiting || (page.year ?? 0) > view.current) continue;
        problems.warning(
          locate(target, line),
          `${subject}, and is shown as text until ${resolved.waitsFor}.`,
          "Wait for that, or remove the link.",
        );
      } else if (isRelativeLink(link) && !isImageName(link)) {
        const [why, fix] = (/^[#?]/.test(link) ? whyNoAnchor(link, page) : whyNoFile(link, page)) ?? [];
        if (fix) problems.error(locate(target, line), `${subject}, ${why}.`, fix);
      }
    }
  }
}

/** Checks a page's images, and those of its links that lead to an address. */
export function checkPage(page: MarkdownPage, given: ReferenceContext): void {
  const context = page.isWaiting ? { ...given, isShown: false } : given;
  const locate = locator(page.file, page.source);
  for (const { type, target, line } of page.references) {
    const place = locate(target, line);
    const link = page.links.get(target) ?? target;
    if (type === "spaced") reportSpacedTarget(target, place, context.problems);
    else if (type === "image") checkImage(decodeLink(target), "An image", place, context);
    else if (!isRelativeLink(link)) checkLink(link, "A link", place, context);
    else if (isImageName(link)) checkImage(decodeLink(link), "A link", place, context);
    if (context.whyWaiting && context.waitingLinks.has(link)) page.links.set(target, "");
  }
}
