import { isAllowedLink } from "../../lib/addresses/links";
import type { RichElement, RichNode, RichTag } from "../../lib/text/rich-text";
import { parseVideoLink } from "../../lib/media/video";
import type { Mode, Token } from "./types";

export function decodeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

export const namesAnotherSite = (link: string): boolean => /^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(link);

/** A link from the page's own folder, such as "demos.md", or to one of its headings. */
export const isRelativeLink = (link: string): boolean => !namesAnotherSite(link) && !link.startsWith("/");

/** Adds "https://" to "www.example.org", which would otherwise count as a file. */
export const completeAddress = (target: string): string =>
  target.replace(/^www\.(?=[^./]+\.)/i, "https://$&");

/** Returns a link's or an image's target. */
export function getTarget(token: Token, mode: Mode): string | undefined {
  const target = token.attrGet("href") ?? token.attrGet("src") ?? undefined;
  return mode === "page" ? target && completeAddress(target) : target;
}

/** Whether an image's target is really a video, as in ![Welcome](welcome.mp4). */
export const isVideoImage = (token: Token, mode: Mode): boolean =>
  mode === "page" && token.type === "image" && parseVideoLink(getTarget(token, mode) ?? "") !== undefined;

/** The element that a token opens, if it has one of its own. */
export function createElementNode(token: Token, mode: Mode): RichElement | undefined {
  if (token.hidden) return undefined;
  const element: RichElement = { tag: token.tag as RichTag, children: [] };
  if (token.tag === "a") {
    const href = getTarget(token, mode) ?? "";
    const isKept = isAllowedLink(href) || (mode === "page" && href !== "" && isRelativeLink(href));
    return isKept ? { ...element, href } : undefined;
  }
  const start = token.attrGet("start");
  if (start !== null) element.start = Number(start);
  const align = token.attrGet("style")?.replace("text-align:", "");
  if (align) element.align = align as RichElement["align"];
  return element;
}

export function createLeafNode(token: Token, mode: Mode): RichNode {
  if (token.type === "softbreak" && mode === "page") return " ";
  if (token.type === "formula") return { tag: "formula", children: [token.content.trim()] };
  if (token.tag === "br" || token.tag === "hr") return { tag: token.tag };
  if (token.type === "code_inline") return { tag: "code", children: [token.content] };
  if (token.tag === "code") return { tag: "pre", children: [token.content.trimEnd()] };
  if (token.type !== "image") return token.content;
  const target = getTarget(token, mode) ?? "";
  const alt = (token.children ?? [])
    .map(({ type, content }) => (type === "softbreak" ? " " : content))
    .join("");
  if (isVideoImage(token, mode)) return { tag: "a", href: target, children: [alt || target] };
  const src = decodeLink(target);
  return mode === "text" || namesAnotherSite(src) ? `![${token.content}](${src})` : { tag: "img", src, alt };
}
