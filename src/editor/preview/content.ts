import { applyEdits, modify } from "jsonc-parser";
import { checkContent } from "../../content/check";
import type { Content } from "../../content/content";
import { overlayChanges } from "../../content/memory-folder";
import type { OpenEdition } from "../editor";
import { decodeFile } from "../../changes/store";
import type { Trial } from "./use-trial";

const SITE = "site.json";

/** The content to show for a trial; undefined while it has an error. A draft is shown as it will be once it is current. */
export async function contentToShow(
  { store, year }: OpenEdition,
  { folder, content: shown }: Pick<Trial, "folder" | "content">,
): Promise<Content | undefined> {
  if (!shown || year <= shown.site.currentEdition || !shown.editions.some((edition) => edition.year === year))
    return shown;
  const text = decodeFile(folder.read(SITE) as Uint8Array);
  const data = applyEdits(text, modify(text, ["currentEdition"], year, {}));
  return (
    (await checkContent(overlayChanges(folder, [{ file: SITE, data }]), store.checkOptions)).content ?? shown
  );
}
