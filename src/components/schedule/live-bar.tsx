import { type ReactElement, useEffect, useMemo, useState } from "react";
import { changeQuery } from "../../hooks/use-query";
import { chooseHeadline } from "../../lib/programme/live";
import { getLastEnd, OVERRUN } from "../../lib/programme/sessions";
import { readFilter } from "../../lib/programme/session-filter";
import { During } from "../ui/during";
import { JoinLink } from "./join-link";
import type { ScheduleState } from "./use-schedule";

interface Props {
  schedule: ScheduleState;
  windows: Queries.ProgrammeFragment["windows"];
}

/** Brings a session's card to the middle of the screen, and gives it the focus. */
function showCard(code: string): void {
  const card = document.querySelector(`.is-open [data-now="${code}"]`);
  card?.scrollIntoView({ block: "center", inline: "center" });
  // A grid that scrolls in a box has the names of its rooms at the top, which must not go under the site's bar.
  const box = card?.closest(".timetable");
  if (box && getComputedStyle(box).overflowY === "auto") box.scrollIntoView({ block: "start" });
  card?.querySelector("a")?.focus({ preventScroll: true });
}

/** During a day's hours: what is on, the way to it in the list, and the way in. It covers nothing and moves nothing. */
export function LiveBar({ schedule, windows }: Props): ReactElement {
  const { sessions, shared, view, liveEverywhere, chooseDay } = schedule;
  const { t } = shared;
  const end = useMemo(() => getLastEnd(sessions), [sessions]);
  // The card is shown once its day is open and no filter hides it.
  const [sought, setSought] = useState<{ code: string }>();
  useEffect(() => sought && showCard(sought.code), [sought]);

  function renderBar(today: number): ReactElement {
    const inRoom = chooseHeadline(view.live, today, view.shown);
    const elsewhere = chooseHeadline(liveEverywhere, today, view.shown);
    const {
      sessions: [first, ...others],
      isOn,
      joinUrl,
    } = inRoom.sessions.length === 0 && elsewhere.sessions.length > 0 ? elsewhere : inRoom;
    function goToNow(): void {
      if (!first) return;
      if (view.shown?.has(first) === false) changeQuery(readFilter(""));
      chooseDay(first.dayIndex);
      setSought({ code: first.code });
    }
    const heading = first && t(isOn ? "live.now" : "live.next");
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
          until={Math.min(until, windows[index + 1]?.from ?? end + OVERRUN)}
          className="live-bar no-react:hidden"
        >
          {renderBar(dayIndex)}
        </During>
      ))}
    </>
  );
}
