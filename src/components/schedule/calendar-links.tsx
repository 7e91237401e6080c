import { type ReactElement, type ReactNode, useSyncExternalStore } from "react";
import { calendarPath } from "../../lib/addresses/routes";
import { useLayoutData } from "../layout/layout-data";
import { useAddress, useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { subscribeToNothing } from "../../hooks/use-browser-value";

/** Returns false in the build and during hydration, and true afterwards. */
function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

interface Props {
  /** The path of the calendar file. It defaults to the edition's schedule. */
  path?: string;
  /** Extra links to show in the Subscribe panel. */
  children?: ReactNode;
}

/**
 * Links to download a calendar or subscribe to it. Android cannot open `webcal:` links, so there is also a Google
 * link and the plain URL.
 */
export function CalendarLinks({ path, children }: Props): ReactElement {
  const t = useWords();
  const { edition, build } = useLayoutData();
  const file = path ?? calendarPath(edition.year);
  const hydrated = useHydrated();
  const getAddress = useAddress();
  // A subscription needs an absolute URL. If the site's URL is not configured, only the browser knows it.
  const address = build.url ? build.url + file : (hydrated ? location.origin : "") + getAddress(file);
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
