import { graphql } from "gatsby";
import { useMemo } from "react";
import { useVisitorZone } from "../../hooks/use-visitor-zone";
import { createTimesOf, type TimesOf } from "../../lib/session-times";
import { useDates } from "../layout/use-words";

export const fragment = graphql`
  fragment Slot on ScheduleJson {
    id: jsonId
    topic
    room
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

/** Gives a session's times, with the visitor's own first once their zone is known. */
export function useTimes(timeHeading: string): TimesOf {
  const zone = useVisitorZone();
  const dates = useDates();
  return useMemo(() => createTimesOf(zone, timeHeading, dates), [zone, timeHeading, dates]);
}
