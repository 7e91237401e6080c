import { type ReactElement, useEffect, useState } from "react";
import { changeQuery } from "../../hooks/use-query";
import { chooseHeadline } from "../../lib/programme/live";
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
  // A grid with its own scrollbar has the room names at its top. Scroll again so that the navigation bar does not
  // cover them.
  const box = card?.closest(".timetable");
  if (box && getComputedStyle(box).overflowY === "auto") box.scrollIntoView({ block: "start" });
  card?.querySelector("a")?.focus({ preventScroll: true });
}

/**
 * A bar that shows during a congress day. It names the session that is on, scrolls to it when clicked, and has the
 * Join link.
 */
export function LiveBar({ schedule, windows }: Props): ReactElement {
  const { shared, view, liveEverywhere, chooseDay } = schedule;
  const { t } = shared;
  // Scrolling happens in an effect, because the session's day must first be opened and the filter cleared.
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
          until={Math.min(until, windows[index + 1]?.from ?? until)}
          className="live-bar no-react:hidden"
        >
          {renderBar(dayIndex)}
        </During>
      ))}
    </>
  );
}
