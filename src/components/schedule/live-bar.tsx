import { type ReactElement, useMemo } from "react";
import { lastEnd } from "../../lib/programme";
import { dayAnchor } from "../../lib/routes";
import { During } from "../ui/during";
import { JoinLink } from "./join-link";
import type { ScheduleState } from "./use-schedule";

interface Props {
  schedule: ScheduleState;
  windows: Queries.ProgrammeFragment["windows"];
}

/** During a day's hours: what is on, the way to it in the list, and the way in. It covers nothing and moves nothing. */
export function LiveBar({ schedule: { sessions, shared, view, chooseDay }, windows }: Props): ReactElement {
  const { t } = shared;
  const { current, next, joins, joinUrl } = view.live;
  const end = useMemo(() => lastEnd(sessions), [sessions]);

  function bar(today: number): ReactElement {
    const soon = next.filter(({ dayIndex }) => dayIndex === today);
    // A break may run beside a workshop, and the Join must stand by the session that it leads to.
    const talks = current.filter((session) => !session.isBreak || joins.has(session));
    const [first, ...others] = talks.length > 0 ? talks : soon.length > 0 ? soon : current;
    function goToNow(): void {
      if (!first) return;
      chooseDay(first.dayIndex);
      requestAnimationFrame(() => {
        const marks = [...document.querySelectorAll(`#${dayAnchor(first.dayIndex)} [data-mark]`)];
        const card = marks.find((each) => !each.closest("[hidden]"));
        card?.scrollIntoView({ block: "center", inline: "center" });
        card?.querySelector("a")?.focus({ preventScroll: true });
      });
    }
    const heading = first && t(current.includes(first) ? "live.now" : "live.next");
    const more = others.length > 0 ? ` ${t("live.more", { count: others.length })}` : "";
    return (
      <>
        <button type="button" disabled={!first} onClick={goToNow}>
          <b>{heading ?? t("schedule.day", { number: today + 1 })}</b>
          <span dir="auto">
            {first ? first.topic + more : view.now === undefined ? "" : t("live.nothingLeft")}
          </span>
        </button>
        {joinUrl && <JoinLink url={joinUrl} />}
      </>
    );
  }

  return (
    <>
      {windows.map(({ dayIndex, from, until }, index) => (
        <During
          key={dayIndex}
          as="div"
          from={from}
          until={Math.min(until, windows[index + 1]?.from ?? end)}
          className="live-bar no-react:hidden"
        >
          {bar(dayIndex)}
        </During>
      ))}
    </>
  );
}
