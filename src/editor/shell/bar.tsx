import { type ReactElement, useEffect, useState } from "react";
import { formAddress, listAddress, pageAddress, searchAddress } from "../addresses";
import { getEditionStatus } from "../editor";
import { showNotice } from "./notice";
import type { ScreenProps } from "./page";
import { go } from "./router";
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
function LiveStatus({ store, api }: { store: ContentStore; api: GitHubApi }): ReactElement {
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

interface Props extends ScreenProps {
  isMenuOpen: boolean;
  onMenu(): void;
}

export function Bar({ editor, place, isMenuOpen, onMenu }: Props): ReactElement {
  const { store, year, currentYear, api, collections } = editor;

  /** The address of the same page in another edition. From an entry's form it leads to the list. */
  function getAddressForYear(other: string): string {
    const collection = collections.find(({ name }) => name === place.collection);
    if (collection) return (collection.singular ? listAddress : formAddress)(other, collection.name);
    return pageAddress(place.page === "text" ? "files" : place.page, other);
  }

  function search(words: string): void {
    showNotice(undefined);
    go(searchAddress(year, words), place.search === undefined ? "pushState" : "replaceState");
  }

  return (
    <header className="bar">
      <button
        type="button"
        className="plain icon menu"
        aria-label="Menu"
        aria-expanded={isMenuOpen}
        onClick={onMenu}
      />
      <a className="name" href={pageAddress("home", year)}>
        Site editor
      </a>
      <select
        aria-label="Edition"
        value={year}
        onChange={({ target }) => go(getAddressForYear(target.value))}
      >
        {store.years.map((each) => (
          <option key={each} value={each}>
            {each} · {getEditionStatus(each, currentYear)}
          </option>
        ))}
      </select>
      <input
        type="search"
        aria-label="Search everything"
        placeholder="Search"
        value={place.search ?? ""}
        onChange={({ target }) => search(target.value)}
      />
      {api ? <LiveStatus store={store} api={api} /> : <p className="status local">On this computer</p>}
    </header>
  );
}
