import { type ReactElement, useEffect, useState } from "react";
import type { ContentStore } from "../save/content-store";
import type { GitHubApi } from "../storage/github-api";
import { type Publication, publicationOf } from "../storage/publication";

const INTERVAL = 15_000;

/** Whether the site shows what is saved. It asks again after each save, until it does. */
export function LiveStatus({ store, api }: { store: ContentStore; api: GitHubApi }): ReactElement {
  const { saves } = store;
  const [known, setKnown] = useState<{ saves: number; publication?: Publication }>();
  useEffect(() => {
    let timer: number | undefined;
    let isStale = false;
    async function look(): Promise<void> {
      // A tab that nobody looks at spends none of the token's requests.
      const publication =
        document.hidden && timer
          ? undefined
          : await store.repository
              .latest()
              .then((latest) => publicationOf(latest, api))
              .catch(() => undefined);
      if (isStale) return;
      setKnown({ saves, publication });
      if (publication?.state !== "live") timer = window.setTimeout(look, INTERVAL);
    }
    void look();
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [store, api, saves]);

  const publication = known?.saves === saves ? known.publication : undefined;
  return (
    <p role="status" className={`status ${publication?.state ?? ""}`}>
      {publication?.state === "failed" ? (
        <a href={publication.log} target="_blank" rel="noreferrer">
          Publishing failed
        </a>
      ) : (
        { live: "All changes are live", waiting: "Saved, not live yet", unknown: "Asking the site…" }[
          publication?.state ?? "unknown"
        ]
      )}
    </p>
  );
}
