import type { ReactElement } from "react";
import { type Change, listChanges, type Star, createStar, type Stars } from "../../lib/programme/stars";
import { wallClock } from "../../lib/time/zones";
import { useDates } from "../layout/use-words";
import { useShownZone } from "./use-shown-zone";
import type { ScheduleState, ShownSession } from "./use-schedule";

interface Props {
  schedule: ScheduleState;
  stars: Stars;
}

/** The starred talks that were changed or taken out, until the visitor has seen it. */
export function StarChanges({ schedule: { sessions, shared }, stars }: Props): ReactElement | null {
  const { t, changeStars } = shared;
  const [dates, zone = "UTC"] = [useDates(), useShownZone().zone];
  function whenAndWhere({ start, room }: Star): string {
    const { date, time } = wallClock(start, zone);
    return [dates.digits(time), dates.shortDate(date), room].filter(Boolean).join(", ");
  }
  function describeChange(change: Change, talk: ShownSession, star: Star): string {
    const { topic } = talk;
    switch (change) {
      case "moved":
        return t("stars.movedFrom", { topic, before: whenAndWhere(star), after: whenAndWhere(talk) });
      case "resized":
        return t("stars.resized", {
          topic,
          before: dates.duration(star.minutes),
          after: dates.duration(talk.minutes),
        });
      case "retitled":
        return t("stars.retitled", { topic, before: star.topic ?? "" });
      default:
        return t(`stars.${change}`, { topic });
    }
  }
  // A talk that has become a break can no longer be starred, so it counts as taken out.
  const talks = new Map(sessions.flatMap((session) => (session.isBreak ? [] : [[session.code, session]])));
  const changes = Object.entries(stars).flatMap(([code, star]) => {
    if (!star) return [];
    const talk = talks.get(code);
    const { topic = "" } = star;
    const text = talk
      ? listChanges(talk, star)
          .map((change) => describeChange(change, talk, star))
          .join(" ")
      : t(topic ? "stars.dropped" : "stars.gone", { topic, before: whenAndWhere(star) });
    return text ? { code, text, star: talk && createStar(talk) } : [];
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
