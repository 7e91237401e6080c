import type { ReactElement } from "react";
import { talkPath } from "../../lib/addresses/routes";
import { formatClockTime } from "../../lib/programme/session-times";
import { useLayoutData } from "../layout/layout-data";
import { useDates } from "../layout/use-words";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { useTimes } from "../schedule/use-times";
import { SiteLink } from "../ui/site-link";
import { Typeset } from "../ui/typeset";

interface Props {
  talks: readonly Queries.SlotFragment[];
  timeHeading: string;
}

/** Talks on a page other than the schedule, each with its date, its two times and its room. */
export function TalkList({ talks, timeHeading }: Props): ReactElement {
  const { year } = useLayoutData().edition;
  const [dates, getTimes] = [useDates(), useTimes(timeHeading)];
  return (
    <ul className="space-y-2">
      {talks.map((talk) => {
        const { first, second, range } = getTimes(talk);
        const secondDate = !second || second.date === first.date ? "" : dates.shortDate(second.date);
        return (
          <li key={talk.id} className="card relative px-4 py-3 text-sm transition-shadow hover:shadow-lg">
            <p data-local-time className="font-bold text-brand">
              {formatClockTime(first, range, dates.shortDate(first.date))}
            </p>
            <h3 dir="auto" className="my-0.5 text-lg leading-snug text-wrap">
              <SiteLink to={talkPath(year, talk.id)} className="card-link quiet-link">
                <Typeset text={talk.topic} nodes={talk.typeset} />
              </SiteLink>
            </h3>
            {talk.room && (
              <p dir="auto" className="font-semibold text-muted">
                {talk.room}
              </p>
            )}
            {second && <p className="text-muted">{formatClockTime(second, second.time, secondDate)}</p>}
            {talk.cancelled && <CancelledBadge className="mt-1" />}
          </li>
        );
      })}
    </ul>
  );
}
