import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { editionPath } from "../../lib/routes";
import type { Editor } from "../editor";
import { previewIsReady } from "../storage/local";

function onNavigation(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** The site as `gatsby develop` serves it, at the page that shows what is being edited. */
export function Preview({ editor, root }: { editor: Editor; root: string }): ReactElement {
  const [isReady, setIsReady] = useState(false);
  const list = useSyncExternalStore(onNavigation, () => location.hash.split(/[/?]/)[2] ?? "");
  useEffect(() => {
    if (isReady) return undefined;
    const look = (): void => void previewIsReady().then(setIsReady, () => undefined);
    look();
    const timer = setInterval(look, 2000);
    return () => clearInterval(timer);
  }, [isReady]);

  const collection = editor.forms.named(list);
  const shownAt = editor.forms.entriesOf(collection).length > 0 ? collection?.route : undefined;
  const address = root + (editor.year === editor.currentYear ? (shownAt ?? "/") : editionPath(editor.year));
  return (
    <section className="own preview" aria-label="Live preview">
      {isReady ? (
        <iframe title="The site" src={address} />
      ) : (
        <p className="quiet">
          The preview is starting, which takes a minute or two. You can edit meanwhile. If the Checklist shows
          a mistake, mend it first.
        </p>
      )}
    </section>
  );
}
