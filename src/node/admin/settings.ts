import { readFileSync } from "node:fs";
import path from "node:path";
import type { EditorSettings } from "../../lib/editor";
import { checkOptionsOnDisk } from "../disk/check-options";
import { isInside } from "../disk/find-file";
import { siteRoot } from "../settings";

/** What the editor must know of the content folder at `dir`. One outside the project stands for data/. */
export function editorSettings(dir: string): EditorSettings {
  const { siteUrl, staticFiles = [] } = checkOptionsOnDisk(dir);
  const folder = isInside(siteRoot(), dir)
    ? path.relative(siteRoot(), dir).replaceAll(path.sep, "/")
    : "data";
  const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
  return { version, folder, site: path.resolve(dir), siteUrl, staticFiles: [...staticFiles] };
}
