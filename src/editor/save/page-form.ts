import type { ContentFolder } from "../../content/folder";
import { listAddress } from "../addresses";
import { listFormKeys } from "../collections/collection";
import { pagesLabel } from "../collections/labels";
import { markdownFiles, split } from "../collections/markdown-files";
import { decodeFile } from "../../changes/store";

/** The form of a file that is a page or a post. */
export function pageForm(
  file: string,
  folder: ContentFolder,
): { place: string; address: string } | undefined {
  const [home, year, part] = /^(?:(\d{4})\/)?(pages|news)\/(?=.*\.md$)/.exec(file) ?? [];
  const isPost = part === "news";
  const bytes = home && (year || !isPost) && folder.read(file);
  if (!bytes) return undefined;
  const files = markdownFiles(home, folder.list().files, isPost);
  const item = listFormKeys(files)[files.findIndex(({ path }) => path === file)];
  return {
    place: `${isPost ? `News ${year}` : pagesLabel(year)} › ${split(decodeFile(bytes)).title ?? "Untitled"}`,
    address: listAddress(year, isPost ? "news" : year ? "edition-pages" : "pages", item),
  };
}
