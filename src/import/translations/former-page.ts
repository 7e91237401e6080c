import type { Repository } from "../../changes/repository";
import { decodeFile } from "../../changes/store";
import { getPageText, hashPage } from "../../content/markdown-pages/page-text";

/** Each change costs a few requests on GitHub. */
const CHANGES_SEARCHED = 10;

/** The text that a page had in the version which a translation names, if the page's recent history holds it. */
export async function findFormerPage(
  repository: Repository,
  file: string,
  version: string,
): Promise<string | undefined> {
  for (const change of (await repository.history(file)).slice(0, CHANGES_SEARCHED)) {
    const before = (await repository.listChangedFiles(change)).find(({ path }) => path === file)?.before;
    const source = before && decodeFile(await repository.readPast(before));
    if (source && hashPage(source) === version) return getPageText(source);
  }
  return undefined;
}
