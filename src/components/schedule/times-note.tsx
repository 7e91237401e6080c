import type { ReactElement } from "react";
import { zoneName } from "../../lib/programme/session-times";
import { getOffset } from "../../lib/time/zones";
import { useWords } from "../layout/use-words";
import { useShownZone } from "./use-shown-zone";

/** Says whose times a programme shows. The visitor's own come first only where there are sessions and a script. */
export function TimesNote({ programme }: { programme: Queries.ProgrammeFragment }): ReactElement {
  const t = useWords();
  const zone = programme.timeZoneNote;
  const { zone: shown, venue } = useShownZone();
  if (venue) {
    const [first] = programme.sessions;
    const place = first && shown && shown !== venue && zoneName(shown, getOffset(first.start, shown));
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
