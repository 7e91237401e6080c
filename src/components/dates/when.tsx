import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { formatOffset, getWallClock, getZoneCity } from "../../lib/time/zones";
import { useDates, useWords } from "../layout/use-words";
import { useShownZone } from "../schedule/use-shown-zone";

export const fragment = graphql`
  fragment When on TimelineEntry {
    day
    text
    wasText
    startsAt
    endsAt
    isPlainDay
  }
`;

/** Shows a start time, an end time or both in the visitor's time zone. */
export function VisitorTime({
  startsAt,
  endsAt,
  isPlainDay,
}: Pick<Queries.WhenFragment, "startsAt" | "endsAt"> & { isPlainDay?: boolean }): ReactElement {
  const [t, dates, zone] = [useWords(), useDates(), useShownZone().own];
  const clocks = zone ? [startsAt, endsAt].flatMap((at) => (at === null ? [] : getWallClock(at, zone))) : [];
  const isOneDay = clocks[0]?.date === clocks[1]?.date && clocks[0]?.offset === clocks[1]?.offset;
  const time = (isOneDay ? clocks.slice(0, 1) : clocks)
    .map(({ date, time, offset }) =>
      t("dates.timeInZone", {
        date: dates.shortDate(date),
        time: dates.digits(isOneDay ? `${time}–${clocks[1]?.time}` : time),
        zone: getZoneCity(zone ?? "") || dates.digits(formatOffset(offset)),
      }),
    )
    .join(" – ");
  const endWord = isPlainDay ? "dates.yourDayEnd" : "dates.yourEndTime";
  // The built page reserves this height, so that nothing moves when the text arrives after hydration.
  const height = endsAt !== null ? "min-h-10" : "min-h-5";
  return (
    <p key={time} className={`text-sm font-normal text-muted no-react:hidden ${height}`}>
      {time && t(startsAt === null ? endWord : "dates.yourTime", { time })}
    </p>
  );
}

/** A date as it was typed, the visitor's own time for it, and the date that it was moved from. */
export function When({ when }: { when: Queries.WhenFragment }): ReactElement {
  const t = useWords();
  return (
    <div>
      <time dateTime={when.day} className="block font-bold text-brand lg:text-lg">
        {when.text}
      </time>
      <VisitorTime {...when} />
      {when.wasText && (
        <p className="text-sm text-muted">
          {`${t("dates.was")} `}
          <s>{when.wasText}</s>
        </p>
      )}
    </div>
  );
}
