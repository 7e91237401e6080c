import type { ReactElement } from "react";
import { hasMoved, type Star, starFor, type Stars } from "../../lib/stars";
import { wallClock } from "../../lib/zones";
import { useDates } from "../layout/use-words";
import { useShownZone } from "./use-shown-zone";
import type { ScheduleState } from "./use-schedule";

interface Props {
  schedule: ScheduleState;
  stars: Stars;
}

/** The starred talks that were moved or taken out, until the visitor has seen it. */
export function StarChanges({ schedule: { sessions, shared }, stars }: Props): ReactElement | null {
  const { t, changeStars } = shared;
  const [dates, zone = "UTC"] = [useDates(), useShownZone().zone];
  function whenAndWhere({ start, room }: Star): string {
    const { date, time } = wallClock(start, zone);
    return [dates.digits(time), dates.shortDate(date), room].filter(Boolean).join(", ");
  }
  const talks = new Map(sessions.map((session) => [session.code, session]));
  const changes = Object.entries(stars).flatMap(([code, star]) => {
    const talk = talks.get(code);
    if (!star || (talk && !hasMoved(talk, star))) return [];
    const before = whenAndWhere(star);
    const text = talk
      ? t("stars.movedFrom", { topic: talk.topic, before, after: whenAndWhere(talk) })
      : t("stars.gone", { before });
    return { code, text, star: talk && starFor(talk) };
  });
  if (changes.length === 0) return null;
  return (
    <div className="w-full border-s-4 border-alert ps-3">
      {changes.map(({ code, text }) => (
        <p key={code}>{text}</p>
      ))}
      <button
        type="button"
        className="link min-h-11 font-semibold"
        onClick={({ currentTarget }) => {
          currentTarget.closest("section")?.focus();
          changeStars(Object.fromEntries(changes.map(({ code, star }) => [code, star])));
        }}
      >
        {t("stars.seen")}
      </button>
    </div>
  );
}
