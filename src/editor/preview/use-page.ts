import assets from "preview-assets";
import { useEffect, useState } from "react";
import type { Content } from "../../content/content";
import type { FileChange } from "../../content/folder";
import { getErrorMessage } from "../../content/wording";
import { renderPage } from "../../preview/render-page";
import type { OpenEdition } from "../editor";
import { contentToShow } from "./content";
import { createPictureLoader } from "./pictures";
import type { Trial } from "./use-trial";

interface Shown {
  content?: Content;
  changes: readonly FileChange[];
  /** The work has a mistake, so this is its last state without one. */
  isBehind: boolean;
}

export function useShownContent(edition: OpenEdition, trial: Trial | undefined): Shown {
  const [shown, setShown] = useState<Shown>({ changes: [], isBehind: false });
  useEffect(() => {
    let isStale = false;
    async function follow({ changes, failure, ...tried }: Trial): Promise<void> {
      const content = failure ? undefined : await contentToShow(edition, tried);
      if (content) return void (isStale || setShown({ content, changes, isBehind: false }));
      const { store } = edition;
      const saved = await contentToShow(edition, {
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
