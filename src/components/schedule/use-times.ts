import { graphql } from "gatsby";
import { useMemo } from "react";
import { createTimeFormatter, type TimeFormatter } from "../../lib/programme/session-times";
import { useDates } from "../layout/use-words";
import { useShownZone } from "./use-shown-zone";

export const fragment = graphql`
  fragment Slot on ScheduleJson {
    id: jsonId
    formerIds
    topic
    typeset
    room
    original {
      topic
      room
    }
    start
    minutes
    day
    dayIndex
    offset
    endOffset
    cancelled
    isBreak
    joinUrl
  }
`;

/** Returns a function that formats a session's times for the zone in which the programme is shown. */
export function useTimes(timeHeading: string): TimeFormatter {
  const { zone, venue } = useShownZone();
  const dates = useDates();
  return useMemo(
    () => createTimeFormatter(zone, timeHeading, dates, !venue),
    [zone, venue, timeHeading, dates],
  );
}
