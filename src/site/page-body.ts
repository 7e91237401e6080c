import { extname } from "pathe";
import { decodeLink } from "../content/markdown";
import { resolveLinks } from "../content/markdown-pages/body";
import { findHeadings } from "../content/markdown/anchors";
import { getOnlyChild } from "../content/markdown/blocks";
import { isRelativeLink } from "../content/markdown/elements";
import type { Site } from "../content/model";
import { isImageName } from "../content/read/file-names";
import { memoise } from "../lib/util/memoise";
import { getLargestFileName, PHOTOS_PATH } from "../lib/media/photo-files";
import { listElements, type RichElement, type RichNode } from "../lib/text/rich-text";
import { parseAndTypesetPage } from "./maths";
import { loadNamedPhoto, type PageEntry, type Source } from "./source";

/** A page's text, with its links resolved. It is shared: copy it before changing it. */
export const getPageBody = memoise(({ source, links, originalAnchors }: PageEntry, site: Site) => {
  const body = resolveLinks(parseAndTypesetPage(source, site), new Map(links));
  const originals = new Map(originalAnchors);
  for (const heading of findHeadings(body)) {
    const id = originals.get(heading.id ?? "");
    if (id) heading.children?.unshift({ tag: "span", id });
  }
  return body;
});

/** The text of a home page's section, with anchors that no other section has. */
export function parseHomeSection(text: string, anchor: string, site: Site): RichNode[] {
  const body = parseAndTypesetPage(text, site, false);
  for (const element of listElements(body)) {
    if (element.id) element.id = `${anchor}-${element.id}`;
    if (element.href?.startsWith("#")) element.href = `#${anchor}-${element.href.slice(1)}`;
  }
  return body;
}

/** Puts a page's cover picture above its text, unless the text shows that picture already. */
export function addCover(body: readonly RichNode[], { image }: PageEntry): readonly RichNode[] {
  const src = image && decodeLink(image);
  if (!src || listElements(body).some((element) => element.src === src)) return body;
  return [{ tag: "p", children: [{ tag: "img", src, alt: "" }] }, ...body];
}

const formatFileSize = (bytes: number): string =>
  bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1000))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** The kind and size of the file in an edition's files/ that a link leads to. */
function formatDownloadLabel(href: string, source: Source): string | undefined {
  const file = decodeLink(href).slice(1);
  const size = /^\/\d{4}\/files\/[^?#]+$/.test(href) ? source.getSize(file) : undefined;
  if (size === undefined) return undefined;
  return [extname(file).slice(1).toUpperCase(), formatFileSize(size)].filter(Boolean).join(" · ");
}

function toDownloadElement(link: RichElement | undefined, source: Source): RichElement | undefined {
  if (link?.tag !== "a" || !link.href || listElements(link.children).some(({ photo }) => photo))
    return undefined;
  const label = link.href.startsWith(PHOTOS_PATH) ? "" : formatDownloadLabel(link.href, source);
  return label === undefined ? undefined : { ...link, tag: "download", label };
}

/** Finds the pictures that a text in `folder` shows or links to, and turns a lone link to a file into a download. */
export function resolveFiles(
  nodes: readonly RichNode[],
  folder: string,
  source: Source,
): Promise<RichNode[]> {
  async function complete(node: RichNode): Promise<RichNode> {
    if (typeof node === "string") return node;
    const { src, ...element } = node;
    if (src) return { ...element, photo: await loadNamedPhoto(source, folder, src, "WIDE") };
    element.children &&= await Promise.all(element.children.map(complete));
    if (element.href && isRelativeLink(element.href) && isImageName(element.href)) {
      const photo = await loadNamedPhoto(source, folder, decodeLink(element.href), "WIDE");
      element.href = photo && `${PHOTOS_PATH}/${getLargestFileName(photo)}`;
    }
    return (element.tag === "p" && toDownloadElement(getOnlyChild(element), source)) || element;
  }
  return Promise.all(nodes.map(complete));
}
