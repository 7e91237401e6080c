import assets from "preview-assets";
import { useEffect, useState } from "react";
import type { Content } from "../../content/content";
import type { FileChange } from "../../content/folder";
import { getErrorMessage } from "../../content/wording";
import { renderPage } from "../../preview/render-page";
import type { OpenEdition } from "../editor";
import { createPictureLoader } from "./pictures";
import type { Trial } from "./use-trial";
import { applyEdits, modify } from "jsonc-parser";
import { checkContent } from "../../content/check";
import { overlayChanges } from "../../content/memory-folder";
import { decodeFile } from "../../changes/store";

const SITE = "site.json";

/** The content to preview, or undefined if it has an error. A draft edition is shown as if it were the current one. */
async function getPreviewContent(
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

export interface Shown {
  content?: Content;
  changes: readonly FileChange[];
  /** True while the work has an error. The preview then shows its last valid state. */
  isBehind: boolean;
}

export function useShownContent(edition: OpenEdition, trial: Trial | undefined): Shown {
  const [shown, setShown] = useState<Shown>({ changes: [], isBehind: false });
  useEffect(() => {
    let isStale = false;
    async function follow({ changes, failure, ...tried }: Trial): Promise<void> {
      const content = failure ? undefined : await getPreviewContent(edition, tried);
      if (content) return void (isStale || setShown({ content, changes, isBehind: false }));
      const { store } = edition;
      const saved = await getPreviewContent(edition, {
        folder: store.folder(),
        content: (await store.check()).content,
      });
      if (!isStale) setShown((last) => ({ ...last, content: last.content ?? saved, isBehind: true }));
    }
    if (trial) void follow(trial);
    return () => void (isStale = true);
  }, [edition, trial]);
  return shown;
}

interface Drawn {
  html?: string;
  path: string;
  failure?: string;
}

/** A page from the site's own templates. It is drawn at once, and again as its pictures arrive. */
export function usePage(
  { store }: OpenEdition,
  { content, changes }: Shown,
  path: string,
  now: number,
): Drawn {
  const [drawn, setDrawn] = useState<Drawn>({ path });
  useEffect(() => {
    let isStale = false;
    async function draw(checked: Content): Promise<Promise<void>[]> {
      const { awaited, ...files } = createPictureLoader(store, changes);
      const html = await renderPage({ content: checked, path, now, assets, ...files });
      if (!isStale) setDrawn({ html, path });
      return awaited;
    }
    async function drawWhole(checked: Content): Promise<void> {
      const awaited = await draw(checked);
      // The first few are at the top of the page, and do not wait for the rest.
      for (const some of [awaited.slice(0, 3), awaited.slice(3)]) {
        await Promise.all(some);
        if (some.length > 0 && !isStale) await draw(checked);
      }
    }
    if (content)
      drawWhole(content).catch(
        (error: unknown) => isStale || setDrawn({ path, failure: getErrorMessage(error) }),
      );
    return () => void (isStale = true);
  }, [store, content, changes, path, now]);
  return drawn;
}
