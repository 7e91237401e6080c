import type { ReactElement, ReactNode } from "react";
import { pageAddress, type PageName } from "../addresses";
import type { Editor } from "../editor";
import { signOut } from "../storage/token";
import { LiveStatus } from "./live-status";
import { useNotice } from "./notice";

const LINKS: [PageName, string][] = [
  ["forms", "Content"],
  ["photos", "Photos"],
  ["files", "Files"],
  ["import", "Import"],
  ["checklist", "Checklist"],
  ["editions", "Editions"],
];

export function standingOf(year: number, currentYear: number | undefined): string {
  if (year === currentYear) return "current";
  return currentYear && year < currentYear ? "archive" : "draft";
}

export function Bar({
  editor,
  page,
  children,
}: {
  editor: Editor;
  page: PageName;
  children: ReactNode;
}): ReactElement {
  const { store, year, currentYear, api } = editor;
  // Each save ends with a notice, which draws the editions and the status again.
  useNotice();
  const section = page === "text" ? "files" : page;
  return (
    <header className="own bar">
      <select
        aria-label="Edition"
        value={year}
        onChange={({ target }) => location.assign(pageAddress(section, target.value))}
      >
        {store.years.map((each) => (
          <option key={each} value={each}>
            {each} · {standingOf(each, currentYear)}
          </option>
        ))}
      </select>
      <nav aria-label="Editor">
        {LINKS.map(([name, label]) => (
          <a key={name} href={pageAddress(name, year)} aria-current={name === section ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div className="state">
        {api ? <LiveStatus store={store} api={api} /> : <p className="status">On this computer</p>}
        {children}
        {api && (
          <button type="button" className="plain" onClick={signOut}>
            Sign out
          </button>
        )}
      </div>
    </header>
  );
}
