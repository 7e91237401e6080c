import path from "node:path";
import type { EditorSettings } from "../../lib/editor";
import { checkOptionsOnDisk } from "../disk/check-options";
import { isInside } from "../disk/find-file";

/** What the editor must know of the content folder at `dir`. One outside the project stands for data/. */
export function editorSettings(dir: string): EditorSettings {
  const { siteUrl, staticFiles = [] } = checkOptionsOnDisk(dir);
  const folder = isInside(process.cwd(), dir)
    ? path.relative(process.cwd(), dir).replaceAll(path.sep, "/")
    : "data";
  return { folder, site: path.resolve(dir), siteUrl, staticFiles: [...staticFiles] };
}
