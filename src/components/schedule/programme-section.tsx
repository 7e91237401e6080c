import type { ReactElement } from "react";
import { frabPath } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { CalendarLinks } from "./calendar-links";
import { Schedule } from "./schedule";
import { getZoneName } from "../../lib/programme/session-times";
import { getOffset } from "../../lib/time/zones";
import { useShownZone } from "./use-shown-zone";

/**
 * Says which time zone the programme uses. "Your own time comes first" shows only if there are sessions and
 * JavaScript is on.
 */
export function TimesNote({ programme }: { programme: Queries.ProgrammeFragment }): ReactElement {
  const t = useWords();
  const zone = programme.timeZoneNote;
  const { zone: shown, venue } = useShownZone();
  if (venue) {
    const [first] = programme.sessions;
    const place = first && shown && shown !== venue && getZoneName(shown, getOffset(first.start, shown));
    return (
      <span key={String(place)}>
        {place ? t("schedule.chosenNote", { place, zone }) : t("schedule.venueNote", { zone })}
      </span>
    );
  }
  if (programme.sessions.length === 0) return <>{t("schedule.note", { zone })}</>;
  return (
    <>
      <span className="no-react:hidden">{t("schedule.ownTimeNote", { zone })}</span>
      <span className="hidden no-react:inline">{t("schedule.note", { zone })}</span>
    </>
  );
}

interface Props {
  programme: Queries.ProgrammeFragment;
}

/** Links to the programme as a calendar and as frab files. A programme without talks has no such files. */
export function ProgrammeFiles({ programme: { year, sessions } }: Props): ReactElement | null {
  const t = useWords();
  if (sessions.every(({ isBreak }) => isBreak)) return null;
  return (
    <CalendarLinks>
      <p>
        <span>{t("schedule.apps")}</span>
        {(["xml", "json"] as const).map((form) => (
          <SiteLink key={form} to={frabPath(year, form)}>{`schedule.${form}`}</SiteLink>
        ))}
      </p>
    </CalendarLinks>
  );
}

/** The programme as one section of a longer page. */
export function ProgrammeSection({ programme, heading }: Props & { heading: "h2" | "h3" }): ReactElement {
  return (
    <>
      <div className="mb-8 space-y-4 sm:-mt-6">
        <p className="text-muted">
          <TimesNote programme={programme} />
        </p>
        <ProgrammeFiles programme={programme} />
      </div>
      <Schedule programme={programme} heading={heading} />
    </>
  );
}
