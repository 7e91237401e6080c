import { type ReactElement, useEffect, useState } from "react";
import type { ContentStore } from "../../changes/store";
import type { GitHubApi } from "../../changes/github/api";
import { type Publication, checkPublication } from "../storage/publication";

const INTERVAL = 15_000;

const WORDS: Record<Publication["state"], string> = {
  live: "All changes are live",
  waiting: "Saved, not live yet",
  failed: "Publishing failed",
  cancelled: "Publishing was cancelled: run it again",
  unstarted: "Publishing has not started: enable the workflow",
  unknown: "Still not live: see why",
};

/** Whether the site shows what is saved. It keeps asking once it does, since others may save too. */
export function LiveStatus({ store, api }: { store: ContentStore; api: GitHubApi }): ReactElement {
  const { snapshot } = store;
  const { version } = snapshot;
  const [known, setKnown] = useState<{ version: string; publication?: Publication }>();
  useEffect(() => {
    let timer: number | undefined;
    let isStale = false;
    const firstSeen = Date.now();
    async function look(): Promise<void> {
      // A tab that nobody looks at spends none of the token's requests.
      const publication =
        document.hidden && timer
          ? undefined
          : await checkPublication(snapshot, api, Date.now() - firstSeen).catch(() => undefined);
      if (isStale) return;
      setKnown({ version: snapshot.version, publication });
      timer = window.setTimeout(look, INTERVAL);
    }
    void look();
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [api, snapshot]);

  const publication = known?.version === version ? known.publication : undefined;
  return (
    <p role="status" className={`status ${publication?.state ?? ""}`}>
      {publication && "log" in publication ? (
        <a href={publication.log} target="_blank" rel="noreferrer">
          {WORDS[publication.state]}
        </a>
      ) : publication ? (
        WORDS[publication.state]
      ) : (
        "Asking the site…"
      )}
    </p>
  );
}
