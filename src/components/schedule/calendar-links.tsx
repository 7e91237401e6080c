import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { useHydrated } from "../../hooks/use-hydrated";
import { calendarPath } from "../../lib/routes";
import { useLayoutData } from "../layout/layout-data";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export function CalendarLinks(): ReactElement {
  const { edition, build } = useLayoutData();
  const path = calendarPath(edition.year);
  const hydrated = useHydrated();
  // A subscription needs the whole address, which only the browser knows where the site has none set.
  const address = build.url ? build.url + path : hydrated ? location.origin + withPrefix(path) : undefined;
  return (
    <div className="flex flex-wrap gap-2 print:hidden">
      <SiteLink to={path} className="button button-outline max-sm:px-4">
        <Icon name="calendar" className="size-5 max-sm:hidden" />
        Download calendar
      </SiteLink>
      <a
        href={address?.replace(/^https?:/, "webcal:") ?? withPrefix(path)}
        className="button button-outline max-sm:px-4"
      >
        Subscribe
      </a>
    </div>
  );
}
