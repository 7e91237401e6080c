import { relative } from "pathe";
import { decodeLink } from "../markdown";
import { isRelativeLink } from "../markdown/elements";
import type { LinkFault } from "../messages/links";
import { createGuesser } from "../near-miss";
import { createLinkResolver } from "../markdown-pages/links";
import { createLocator, type MarkdownPage } from "../markdown-pages/page";
import type { ProblemList } from "../problem";
import { guessLink } from "../read/field-problems";
import { baseName, getFolder, isImageName } from "../read/file-names";
import type { SiteView } from "../site-map/view";
import { hasAnchor } from "./links";
import { checkImage, checkLink, type ReferenceContext, reportSpacedTarget } from "./references";

function checkOwnAnchor(link: string, { anchors }: MarkdownPage): LinkFault | undefined {
  const anchor = decodeLink(link.replace(/^[^#]*#?/, ""));
  return hasAnchor(anchors, anchor) ? undefined : { reason: "anchor", anchor, anchors, isOwnPage: true };
}

/** Resolves each page's relative links, such as "demos.md", into its `links`, and reports those that lead nowhere. */
export function resolvePageLinks(view: SiteView, problems: ProblemList, pages = view.pages): void {
  const resolve = createLinkResolver(view);
  const guess = createGuesser(view.pages.map(({ file }) => file));

  function explainMissingFile(link: string, { file, year = view.current }: MarkdownPage): LinkFault {
    const name = decodeLink(link).replace(/[?#].*/, "");
    if (
      /\.(pdf|docx?|pptx?|od[pt]|zip|tex|bib|txt|mp4|webm|ics)$/i.test(name) &&
      !/^[\w-]+\.[\w.]+\//.test(name)
    ) {
      return { reason: "download", year, link: `/${year}/files/${encodeURI(baseName(name))}` };
    }
    const near = guess(`${getFolder(file)}/${name.replace(/(\.md|\.html|\/)?$/, ".md")}`);
    const meant = near
      ? relative(`/${getFolder(file)}`, `/${near}`)
      : name.endsWith(".md")
        ? undefined
        : guessLink(name);
    return { reason: "no-page-beside", guess: meant };
  }

  for (const page of pages) {
    const locate = createLocator(page.file, page.source);
    for (const { target, line, isTolerated } of page.references.filter(({ type }) => type === "link")) {
      const resolved = resolve(target, page);
      const link = resolved ? ("to" in resolved ? resolved.to : "") : target;
      if (link !== target) page.links.set(target, link);
      if (resolved && "waitsFor" in resolved) {
        if (page.isWaiting || (page.year ?? 0) > view.current) continue;
        problems.warning(locate(target, line), "link-shown-as-text", {
          link: decodeLink(target),
          until: resolved.waitsFor,
        });
      } else if (isRelativeLink(link) && !isImageName(link)) {
        const fault = /^[#?]/.test(link) ? checkOwnAnchor(link, page) : explainMissingFile(link, page);
        if (!fault) continue;
        const report = (): void =>
          problems.error(locate(target, line), "broken-link", {
            part: "A link",
            link: decodeLink(target),
            fault,
          });
        if (!isTolerated) report();
        else if (problems.tolerate(report)) page.links.set(target, "");
      }
    }
  }
}

/** Checks a page's images and its absolute links. `resolvePageLinks` has checked the relative ones. */
export function checkPage(page: MarkdownPage, given: ReferenceContext): void {
  const context = page.isWaiting ? { ...given, isShown: false } : given;
  const locate = createLocator(page.file, page.source);
  for (const { type, target, line, isTolerated } of page.references) {
    const place = locate(target, line);
    const link = page.links.get(target) ?? target;
    const check = (): void => {
      if (type === "spaced") reportSpacedTarget(target, place, context.problems);
      else if (type === "image") checkImage(decodeLink(target), { part: "An image" }, place, context);
      else if (!isRelativeLink(link)) checkLink(link, { part: "A link" }, place, context);
      else if (isImageName(link)) checkImage(decodeLink(link), { part: "A link" }, place, context);
    };
    if (!isTolerated) check();
    else if (context.problems.tolerate(check)) page.links.set(target, "");
    if (context.explainWaiting && context.waitingLinks.has(link)) page.links.set(target, "");
  }
}
