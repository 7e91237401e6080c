import type { Reporter } from "gatsby";
import type { Content } from "../../content/content";
import type { Edition } from "../../content/model";
import { editionFilePath } from "../../lib/routes";
import { currentAddress } from "../address";
import { shownEditions } from "../gatsby/checked-content";
import type { SiteAddress } from "../settings";
import { congressFiles } from "./congress-files";
import { editorFiles } from "./editor-files";
import { pageFiles } from "./page-files";
import { programmeFiles } from "./programme-files";
import { writePublicFile } from "./public-folder";

export interface Build extends SiteAddress {
  content: Content;
  /** The editions that are published. */
  editions: Edition[];
  reporter: Reporter;
}

/** Files of the site, each with its address. */
export type SiteFiles = Iterable<readonly [path: string, data: Uint8Array | string]>;

function* downloads({ content, editions }: Build): SiteFiles {
  for (const { year, files } of editions) {
    // macOS stores accents decomposed; the links that editors type have them composed.
    for (const file of files)
      yield [editionFilePath(year, file.normalize()), content.folder.read(`${year}/files/${file}`) ?? ""];
  }
}

/** Writes what pages link to but Gatsby does not make. */
export async function writeSiteFiles(content: Content, reporter: Reporter): Promise<void> {
  const build = { ...currentAddress(), content, editions: shownEditions(content), reporter };
  for (const filesOf of [pageFiles, programmeFiles, congressFiles, editorFiles, downloads]) {
    for (const [sitePath, data] of await filesOf(build)) await writePublicFile(sitePath, data);
  }
}
