import type { ReactElement } from "react";
import { count } from "../../content/wording";
import { LICENCES_FILE } from "../../lib/editor";
import { signOut } from "../storage/token";
import type { ScreenProps } from "./page";
import { listMenuGroups } from "./menu-links";
import { askInDialog } from "./questions";

export function Menu({ editor, place, onChosen }: ScreenProps & { onChosen(): void }): ReactElement {
  const { api, drafts, settings } = editor;

  async function leave(): Promise<void> {
    const unsaved = new Set(drafts.all().map(([, { address }]) => address)).size;
    const question = {
      place: ["Sign out"],
      text: `This browser keeps unsaved work from ${count(unsaved, "form")}. On a computer that others use, clear it.`,
      options: { keep: "Keep it for next time", clear: "Clear it" },
    };
    const answer = unsaved > 0 ? await askInDialog(question) : "keep";
    if (answer === "clear") await drafts.clear();
    if (answer) signOut();
  }

  return (
    <nav className="side" aria-label="Editor">
      {listMenuGroups(editor).map(([group, links]) => (
        <div key={group}>
          {group && <p>{group}</p>}
          <ul aria-label={group || undefined}>
            {links.map(({ label, address, isCurrentLink: isAt }) => (
              <li key={address}>
                <a href={address} aria-current={isAt(place) ? "page" : undefined} onClick={onChosen}>
                  {label}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div className="last">
        {api && (
          <a href={settings.siteUrl ?? "../"} target="_blank" rel="noreferrer">
            View the site
          </a>
        )}
        {api && (
          <button type="button" className="plain" onClick={() => void leave()}>
            Sign out
          </button>
        )}
        <a href={LICENCES_FILE} target="_blank" rel="noreferrer">
          Licences
        </a>
      </div>
    </nav>
  );
}
