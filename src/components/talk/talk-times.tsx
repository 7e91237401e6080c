import type { ReactElement } from "react";
import { formatDate, formatDuration } from "../../lib/dates";
import { googleCalendarLink } from "../../lib/google-calendar";
import { endOf } from "../../lib/programme";
import { talkCalendarPath, talkPath } from "../../lib/routes";
import { useLayoutData } from "../layout/layout-data";
import { LocalTime } from "../schedule/local-time";
import { ZonePicker } from "../schedule/zone-picker";
import { SiteLink } from "../ui/site-link";

interface Props {
  talk: Queries.TalkFragment;
  timeHeading: string;
  isOnNow: boolean;
}

const withShift = ({ time, shift }: Queries.TalkFragment["utcTime"]): string =>
  shift ? `${time} (${shift})` : time;

/** When and where a talk is, and the ways to put it in a calendar. */
export function TalkTimes({ talk, timeHeading, isOnNow }: Props): ReactElement {
  const { edition, build } = useLayoutData();
  const facts = [
    [timeHeading, withShift(talk.zoneTime)],
    ["UTC Time", withShift(talk.utcTime)],
    ["Duration", formatDuration(talk.minutes)],
    ["Room", talk.room],
  ].filter(([, value]) => value);
  const page = build.url && build.url + encodeURI(talkPath(edition.year, talk.id));
  const googleLink = googleCalendarLink({
    title: talk.topic,
    start: talk.start,
    end: endOf(talk),
    details: [talk.summary, page].filter(Boolean).join("\n\n"),
    location: talk.room ?? "",
  });
  return (
    <section className="card relative min-w-0 p-5 lg:p-6">
      {isOnNow && <span className="session-mark">On now</span>}
      <h2 className="text-lg">{`Day ${talk.dayIndex + 1} (${formatDate(talk.day)})`}</h2>
      <dl className="mt-2 mb-4 divide-y divide-line">
        {facts.map(([name, value], index) => (
          <div key={index} className="flex justify-between gap-4 py-2">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <ZonePicker />
      <LocalTime session={talk} className="mt-2 font-bold text-brand" />
      {!talk.cancelled && (
        <div className="mt-5 grid gap-2">
          <SiteLink
            to={talkCalendarPath(edition.year, talk.id)}
            download={`${talk.id}.ics`}
            className="button button-solid"
          >
            Add to calendar
          </SiteLink>
          <SiteLink to={googleLink} newTab className="button button-outline">
            Add to Google Calendar
          </SiteLink>
        </div>
      )}
    </section>
  );
}
