import path from "node:path";
import type { CheckOptions } from "../../content/check";
import { listOnDisk } from "./disk-folder";
import { siteRoot } from "../settings";
import { readImageHeader } from "../photos/image-header";

/** What the checks need to know beyond the content folder at `dir`, and only Node can tell them. */
export const checkOptionsOnDisk = (dir: string): CheckOptions => ({
  siteUrl: process.env.SITE_URL?.trim() || undefined,
  staticFiles: listOnDisk(path.join(siteRoot(), "static")).sizes,
  readImageHeader: (file) => readImageHeader(path.join(dir, file)),
});
