import type { ReactElement } from "react";
import { formAddress, listAddress, pageAddress, searchAddress } from "../addresses";
import { getEditionStatus } from "../editor";
import { LiveStatus } from "./live-status";
import { showNotice } from "./notice";
import type { ScreenProps } from "./page";
import { go } from "./router";

interface Props extends ScreenProps {
  isMenuOpen: boolean;
  onMenu(): void;
}

export function Bar({ editor, place, isMenuOpen, onMenu }: Props): ReactElement {
  const { store, year, currentYear, api, collections } = editor;

  /** The same page of another edition. An entry belongs to one edition, so its list stands for it. */
  function addressIn(other: string): string {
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
      <select aria-label="Edition" value={year} onChange={({ target }) => go(addressIn(target.value))}>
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
