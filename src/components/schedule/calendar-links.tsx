import { withPrefix } from "gatsby";
import { type ReactElement, type ReactNode, useSyncExternalStore } from "react";
import { calendarPath } from "../../lib/addresses/routes";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { subscribeToNothing } from "../../hooks/use-browser-value";

/** False in the built HTML and while React takes it over; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

interface Props {
  /** The calendar file; the edition's schedule where none is given. */
  path?: string;
  /** Further ways to follow it, shown with those to subscribe. */
  children?: ReactNode;
}

/** Download, and Subscribe in three ways, since Android opens no `webcal:` link. */
export function CalendarLinks({ path, children }: Props): ReactElement {
  const t = useWords();
  const { edition, build } = useLayoutData();
  const file = path ?? calendarPath(edition.year);
  const hydrated = useHydrated();
  // A subscription needs the whole address, which only the browser knows where the site has none set.
  const address = build.url ? build.url + file : (hydrated ? location.origin : "") + withPrefix(file);
  const webcal = address.replace(/^https?:/, "webcal:");
  return (
    <div className="calendar-links">
      <SiteLink to={file} className="button button-outline">
        {t("calendar.download")}
      </SiteLink>
      <details>
        <summary className="button button-outline">{t("calendar.subscribe")}</summary>
        <div>
          {webcal !== address && (
            <p>
              <a href={webcal}>{t("calendar.webcal")}</a>
              <SiteLink
                to={`https://calendar.google.com/calendar/render?cid=${encodeURIComponent(webcal)}`}
                newTab
              >
                {t("calendar.google")}
              </SiteLink>
            </p>
          )}
          <p>
            <span>{t("calendar.address")}</span>
            <a href={address} translate="no">
              {address}
            </a>
          </p>
          {children}
        </div>
      </details>
    </div>
  );
}
