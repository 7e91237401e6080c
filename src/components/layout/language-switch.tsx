import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { useLayoutData } from "./layout-data";

/**
 * The dropdown that leads to this page in each of the site's languages. src/inline/first-paint.ts opens it, and
 * src/inline/languages.ts adds the page's query to its links.
 */
export function LanguageSwitch({ pathname }: { pathname: string }): ReactElement | null {
  const { languages, locale } = useLayoutData();
  if (!languages) return null;
  const rest = pathname.slice(withPrefix(`${languages.base}/`).length).replace(/^404(\/|\.html)$/, "");
  const shortName = locale.language.replace(/-.*/, "").toUpperCase();
  return (
    <div className="dropdown language-switch">
      <button
        type="button"
        aria-expanded={false}
        aria-label={`${languages.label}: ${shortName}`}
        className="menu-button bar-link"
      >
        <Icon name="globe" />
        {shortName}
      </button>
      <ul className="menu-card">
        {languages.choices.map(({ code, base, name }) => (
          <li key={code}>
            <a
              href={withPrefix(`${base}/`) + rest}
              lang={code}
              hrefLang={code}
              aria-current={base === languages.base || undefined}
              translate="no"
              className="menu-link"
            >
              {name}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
