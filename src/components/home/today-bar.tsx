import { withPrefix } from "gatsby";
import { type ReactElement, useMemo } from "react";
import { useMinute } from "../../hooks/use-clock";
import { useStars } from "../../hooks/use-stars";
import { editionPath, PAGES, talkPath } from "../../lib/addresses/routes";
import { chooseHeadline, getLiveState } from "../../lib/programme/live";
import { formatClockTime } from "../../lib/programme/session-times";
import { createCodeFollower, getStarCode } from "../../lib/programme/stars";
import { useLayoutData } from "../layout/layout-data";
import { useDates, useWords } from "../layout/use-words";
import { JoinLink } from "../schedule/join-link";
import { useTimes } from "../schedule/use-times";
import { During } from "../ui/during";
import { SiteLink } from "../ui/site-link";

interface Props {
  edition: Queries.LivePanelFragment;
}

function Today({ edition, day }: Props & { day: number }): ReactElement | null {
  const { year } = useLayoutData().edition;
  const [t, dates, getTimes, now] = [useWords(), useDates(), useTimes(edition.timeHeading), useMinute()];
  const followCode = useMemo(() => createCodeFollower(edition.sessions), [edition.sessions]);
  const [stars] = useStars(withPrefix(editionPath(year)), followCode);
  if (now === undefined) return null;

  const starred = edition.sessions.filter(({ id, cancelled }) => !cancelled && stars?.[getStarCode(id)]);
  const live = getLiveState(edition, now);
  // Of several talks that are on, the visitor most likely came for the one that they starred.
  const { sessions, isOn, joinUrl } = chooseHeadline(
    live,
    day,
    new Set(starred.filter((talk) => live.current.includes(talk))),
  );
  const [first, ...others] = sessions;
  const more = others.length > 0 ? ` ${t("live.more", { count: others.length })}` : "";
  const next = starred.find(({ start }) => start > now);
  const clock = next && getTimes(next).first;
  const when =
    clock && formatClockTime(clock, clock.time, next.dayIndex === day ? "" : dates.shortDate(clock.date));
  return (
    <>
      <div>
        <SiteLink
          to={first && !first.isBreak && !more ? talkPath(year, first.id) : PAGES.schedule}
          className="today-line"
        >
          <b>{first ? t(isOn ? "live.now" : "live.next") : t("schedule.day", { number: day + 1 })}</b>
          <span dir="auto">{first ? first.topic + more : t("live.nothingLeft")}</span>
        </SiteLink>
        {joinUrl ? (
          <JoinLink url={joinUrl} />
        ) : (
          // Talks in different meetings each have their own button in the panel.
          sessions.some((session) => live.joins.has(session)) && (
            <a href="#live" className="button button-solid">
              {t("live.joinSession")}
            </a>
          )
        )}
      </div>
      <div>
        <SiteLink to={next ? talkPath(year, next.id) : PAGES.schedule} className="today-line">
          <b>{next ? `${t("live.yourNext")} · ${when}` : t("stars.title")}</b>
          <span dir="auto">
            {next ? [next.topic, next.room].filter(Boolean).join(" · ") : t("stars.hint")}
          </span>
        </SiteLink>
      </div>
    </>
  );
}

/**
 * Tops the home page during a congress day, with what is on, Join and the visitor's next starred talk. Its height is
 * fixed, so nothing moves when React fills it.
 */
export function TodayBar({ edition }: Props): ReactElement {
  return (
    <>
      {edition.windows.map(({ dayIndex, from, until }, index, windows) => (
        <During
          key={dayIndex}
          as="div"
          from={from}
          until={Math.min(until, windows[index + 1]?.from ?? until)}
          className="today-bar no-react:hidden"
        >
          <div className="shell">
            <Today edition={edition} day={dayIndex} />
          </div>
        </During>
      ))}
    </>
  );
}
