import { describeFile, type Edit, readValue } from "../changes/edits";
import { RefusedError, save, type Saved, type SaveRequest } from "../changes/save";
import { ContentStore } from "../changes/store";
import type { EntryValue } from "../changes/values";
import { ProblemsError } from "../content/report";
import { checkOptionsOnDisk } from "../node/disk/check-options";
import { diskRepository } from "../node/disk/disk-repository";
import { displayPath } from "../node/disk/display-path";

/** The content folder at `dir`, ready for a command to change. */
export async function openStore(dir: string): Promise<ContentStore> {
  // Like the editor, a command opens no image: it takes long, and no edit of a text can damage one.
  const { staticFiles, siteUrl } = checkOptionsOnDisk(dir);
  const store = new ContentStore(diskRepository(dir), displayPath(dir), { staticFiles, siteUrl });
  await store.refresh();
  return store;
}

/** Saves as the editor does, and words a refusal for the terminal. */
export const saveFromTerminal = (store: ContentStore, request: SaveRequest): Promise<Saved> =>
  save(store, request).catch((error: unknown) => {
    if (!(error instanceof RefusedError)) throw error;
    throw new ProblemsError("Nothing was changed.", error.outcome.blocking, error.outcome.folder);
  });

/** Sets `editor` in site.json, so that the next build publishes the editor. */
export async function turnOnEditor(store: ContentStore, repo: string, branch: string): Promise<void> {
  const file = "site.json";
  const wanted = { editor: { repo, branch: branch === "main" ? undefined : branch } };
  function plan(): Edit[] {
    const site = readValue(store.text(file), describeFile(file, []))?.value as EntryValue | undefined;
    return [{ kind: "json", file, base: { editor: site?.editor }, wanted }];
  }
  await saveFromTerminal(store, { message: "Turned on the editor", plan });
}
