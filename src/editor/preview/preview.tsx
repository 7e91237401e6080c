import { type ReactElement, useEffect, useState } from "react";
import { editionPath } from "../../lib/routes";
import type { Editor } from "../editor";
import { previewIsReady } from "../storage/local";
import type { Trial } from "./use-trial";

export interface PreviewProps {
  editor: Editor;
  trial: Trial | undefined;
  path: string;
}

/** The site as `gatsby develop` serves it. */
export function Preview({
  editor: { settings, year, currentYear },
  path,
}: PreviewProps): ReactElement | null {
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    if (isReady || !settings.preview) return undefined;
    const timer = setInterval(() => void previewIsReady().then(setIsReady, () => undefined), 2000);
    return () => clearInterval(timer);
  }, [isReady, settings]);
  if (!settings.preview) return null;
  return (
    <section className="preview" aria-label="Preview">
      {isReady ? (
        <iframe title="The site" src={settings.preview + (year === currentYear ? path : editionPath(year))} />
      ) : (
        <p>The preview is starting.</p>
      )}
    </section>
  );
}
