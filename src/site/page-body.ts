import { stat } from "node:fs/promises";
import path from "node:path";
import type { Reporter } from "gatsby";
import { decodeLink, parsePage } from "../content/markdown";
import { onlyChildOf } from "../content/markdown/blocks";
import { isRelativeLink } from "../content/markdown/elements";
import { ProblemList } from "../content/problem";
import { isImageName } from "../content/read/file-names";
import { readTextFile } from "../content/read/text-file";
import { largestName, PHOTOS_PATH } from "../lib/photo-files";
import { elementsIn, type RichElement, type RichNode } from "../lib/rich-text";
import { diskFolder } from "../node/disk/disk-folder";
import { findFile } from "../node/disk/find-file";
import { memoise } from "../lib/memoise";
import { contentDir } from "../node/settings";
import { cacheScope, dependOnFile } from "../node/gatsby/node-source";
import type { Context } from "./source";
import { namedPhoto } from "../node/graphql/photos";

const parsed = memoise(
  (_scope: object, file: string) =>
    parsePage(readTextFile(diskFolder(contentDir()), file, new ProblemList())?.text ?? "").body,
);

/** A .md file's text, with its links as they were typed. It is shared: copy it before changing it. */
export async function bodyOf(context: Context, file: string): Promise<RichNode[]> {
  await dependOnFile(context, path.join(contentDir(), file));
  return parsed(cacheScope(context), file);
}

const sizeText = (bytes: number): string =>
  bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1000))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** The kind and size of the file in an edition's files/ that a link leads to. */
async function downloadLabel(href: string, context: Context): Promise<string | undefined> {
  const file = /^\/\d{4}\/files\/[^?#]+$/.test(href)
    ? findFile(contentDir(), decodeLink(href).slice(1))
    : undefined;
  if (!file) return undefined;
  await dependOnFile(context, file);
  return [path.extname(file).slice(1).toUpperCase(), sizeText((await stat(file)).size)]
    .filter(Boolean)
    .join(" · ");
}

/** Publishes the pictures that a page shows or links to, and turns a lone link to a file into a download. */
export function withFiles(
  nodes: readonly RichNode[],
  file: string,
  context: Context,
  reporter: Reporter,
): Promise<RichNode[]> {
  const folder = path.dirname(path.join(contentDir(), file));

  async function asDownload(link: RichElement | undefined): Promise<RichElement | undefined> {
    if (link?.tag !== "a" || !link.href || elementsIn(link.children).some(({ photo }) => photo))
      return undefined;
    const label = link.href.startsWith(PHOTOS_PATH) ? "" : await downloadLabel(link.href, context);
    return label === undefined ? undefined : { ...link, tag: "download", label };
  }

  async function complete(node: RichNode): Promise<RichNode> {
    if (typeof node === "string") return node;
    const { src, ...element } = node;
    if (src) return { ...element, photo: await namedPhoto(context, folder, src, "WIDE", reporter) };
    element.children &&= await Promise.all(element.children.map(complete));
    if (element.href && isRelativeLink(element.href) && isImageName(element.href)) {
      const photo = await namedPhoto(context, folder, decodeLink(element.href), "WIDE", reporter);
      element.href = photo && `${PHOTOS_PATH}/${largestName(photo)}`;
    }
    return (element.tag === "p" && (await asDownload(onlyChildOf(element)))) || element;
  }
  return Promise.all(nodes.map(complete));
}
