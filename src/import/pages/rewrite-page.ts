// Points the links and pictures of an old page at their new places, and turns it into Markdown.
import { relative } from "pathe";
import { decodeLink } from "../../content/markdown";
import { getFolder } from "../../content/read/file-names";
import { isAllowedLink, isWebAddress } from "../../lib/addresses/links";
import { hashText } from "../../lib/text/hashes";
import { isPicturePath, type OldFiles } from "./old-files";
import {
  getText,
  holdInMemory,
  isOnOwnHost,
  type LeftOut,
  type OldSite,
  parseHtml,
  parseLink,
  selectAll,
} from "./old-site";
import { getOldAddress, type OldPage, type OldPages } from "./read-pages";
import { convertToMarkdown } from "./to-markdown";

/** What every page of one move works with. */
export interface Move {
  site: OldSite;
  old: OldPages;
  files: OldFiles;
  /** The new address of each old page, by its path. */
  addresses: ReadonlyMap<string, string>;
  leftOut: LeftOut[];
}

/** A link, a picture in the content folder, or why there is neither. */
type Target = { link: string } | { picture: string } | { why: string };

export async function findTarget(
  { site, old, files, addresses }: Move,
  url: URL,
  isPicture?: true,
): Promise<Target> {
  if (url.protocol === "data:" && isPicture) {
    const [, kind = "", data] = /^image\/(\w+)[^,]*;base64,(.*)/s.exec(url.pathname) ?? [];
    if (!data || !/^[\w+/\s]+=*$/.test(decodeLink(data))) return { why: "It is damaged, or is no picture." };
    const bytes = Uint8Array.from(atob(decodeLink(data).replace(/[=_]/g, "")), (letter) =>
      letter.charCodeAt(0),
    );
    const brought = await files.bring(`${hashText(data)}/picture.${kind}`, holdInMemory(bytes), true);
    return "why" in brought ? brought : { picture: brought.file };
  }
  const path = /^https?:$/.test(url.protocol) ? old.finder.find(url, isPicture) : undefined;
  const [address, file] = [addresses.get(path ?? ""), site.files.get(path ?? "")];
  if (address) return { link: address.includes("#") ? address : address + url.hash };
  if (path && file) {
    const brought = await files.bring(path, file, isPicture);
    if ("why" in brought) return brought;
    const download = files.downloads.get(path);
    return download ? { link: download + url.hash } : { picture: brought.file };
  }
  if (isOnOwnHost(url)) return { why: "The old site has no such file." };
  return isAllowedLink(url.href) ? { link: url.href } : { why: "It is no link that a page can have." };
}

/** Lazy loading keeps a picture's real address in another attribute, and a placeholder in `src`. */
function getSource(element: Element): string {
  const names = ["data-src", "data-lazy-src", "data-original", "src", "data", "srcset"];
  const name = names.find((each) => element.getAttribute(each)?.trim());
  const source =
    (name ? element.getAttribute(name) : element.querySelector("source")?.getAttribute("src")) ?? "";
  return name === "srcset" ? (source.trim().split(/\s/)[0] ?? "") : source;
}

export async function rewritePage(move: Move, page: OldPage, file: string): Promise<string> {
  // A run of fixed spaces lined up the old layout, and would only make gaps in ours.
  const document = parseHtml(`<body>${page.html.replace(/&nbsp;(&nbsp;| )+/g, " ")}`);
  const { body } = document;
  const report = (what: string, why: string): void =>
    void move.leftOut.push({ what: what.slice(0, 200), why, page: getOldAddress(page.path) });
  const toRelativeName = (picture: string): string => relative(`/${getFolder(file)}`, `/${picture}`);
  function replaceWithLink(element: Element, url: URL): void {
    const link = document.createElement("a");
    link.setAttribute("href", url.href);
    link.textContent =
      element.getAttribute("alt")?.trim() ||
      element.getAttribute("title")?.trim() ||
      decodeLink(url.pathname.replace(/.*\/(?=.)/, ""));
    element.replaceWith(element.closest("a[href]") ? link.textContent : link);
  }

  for (const form of selectAll(body, "form")) {
    // Some generators put the whole page inside one form.
    if (getText(form).length > 1000) continue;
    report(getText(form).slice(0, 60) || "A form", "The site has no forms. Link to one, or embed it.");
    form.remove();
  }

  for (const element of selectAll(body, "iframe, video, audio, object, embed")) {
    const url = getSource(element) ? parseLink(getSource(element), page.base) : undefined;
    const isElsewhere = url && isWebAddress(url.href) && !isOnOwnHost(url) && !move.old.finder.find(url);
    if (!url) element.remove();
    else if (element.nodeName === "IFRAME" && isElsewhere) element.setAttribute("src", url.href);
    else replaceWithLink(element, url);
  }

  for (const image of selectAll(body, "img")) {
    const url = getSource(image) ? parseLink(getSource(image), page.base) : undefined;
    const isSpacer = ["width", "height"].some((side) => /^[0-2](px)?$/.test(image.getAttribute(side) ?? ""));
    if (!url || isSpacer) {
      image.remove();
      continue;
    }
    // A thumbnail that links to its full picture is replaced by that, since the site makes its own sizes.
    const link = image.closest("a[href]");
    const full = link && !getText(link) ? parseLink(link.getAttribute("href") ?? "", page.base) : undefined;
    const hasFull = full && isPicturePath(move.old.finder.find(full) ?? "");
    const target = await findTarget(move, hasFull ? full : url, true);
    if (hasFull) link?.removeAttribute("href");
    if ("picture" in target) image.setAttribute("src", toRelativeName(target.picture));
    else if ("link" in target) {
      report(url.href, "The picture is on another site, so the page links to it.");
      replaceWithLink(image, url);
    } else {
      report(move.old.finder.describe(url), target.why);
      image.replaceWith(image.getAttribute("alt") ?? "");
    }
  }

  for (const link of selectAll(body, "a[href]")) {
    const typed = link.getAttribute("href")?.trim() ?? "";
    // "Back to top" and the like do nothing without the old site's script.
    if (/^#(top)?$/.test(typed) && /\btop\b/i.test(getText(link))) link.remove();
    const url = /^(#!?$|$|javascript:)/i.test(typed) ? undefined : parseLink(typed, page.base);
    const target = url && (await findTarget(move, url));
    if (url && target && "why" in target) report(move.old.finder.describe(url), target.why);
    if (!target || "why" in target) link.removeAttribute("href");
    else link.setAttribute("href", "link" in target ? target.link : toRelativeName(target.picture));
  }

  for (const element of selectAll(body, "[id], a[name]")) {
    const id = element.getAttribute("name") ?? element.id;
    if (!move.old.anchors.has(id)) continue;
    const anchor = document.createElement("a");
    anchor.setAttribute("data-anchor", id);
    // An anchor cannot stand between a table's rows or a list's items, so it goes to the first words.
    const holder = element.querySelector("h1, h2, h3, h4, h5, h6, p, li, td, th") ?? element;
    if (/^(A|IMG|HR|BR)$/.test(holder.nodeName)) holder.before(anchor);
    else holder.insertBefore(anchor, holder.firstChild);
  }

  // The converter parses with the browser, which would report each event handler as against the editor's policy.
  for (const element of selectAll(body, "*"))
    for (const { name } of Array.from(element.attributes))
      if (name.startsWith("on")) element.removeAttribute(name);

  return convertToMarkdown(body.innerHTML, {
    resolvePicture: (source) => source,
    keepsRelativeLinks: true,
  }).replace(/^(---\s+)+|(\s+---)+$/g, "");
}
