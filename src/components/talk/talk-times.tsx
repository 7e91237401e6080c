import type { ReactElement } from "react";
import { useClock } from "../../hooks/use-clock";
import { isWebAddress } from "../../lib/addresses/links";
import { getEnd, isOnNow } from "../../lib/programme/sessions";
import { talkCalendarPath, talkPath } from "../../lib/addresses/routes";
import { formatDayShift, formatClockTime } from "../../lib/programme/session-times";
import { useLayoutData } from "../layout/layout-data";
import { useDates, useWords } from "../layout/use-words";
import { useTimes } from "../schedule/use-times";
import { ZonePicker } from "../schedule/zone-picker";
import { SiteLink } from "../ui/site-link";

interface CalendarEntry {
  title: string;
  start: number;
  end: number;
  details: string;
  location: string;
}

const formatCalendarTime = (instant: number): string =>
  new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");

function buildGoogleCalendarLink({ title, start, end, details, location }: CalendarEntry): string {
  const query = new URLSearchParams({
    action: "TEMPLATE",
    text: title,
    dates: `${formatCalendarTime(start)}/${formatCalendarTime(end)}`,
  });
  if (details) query.set("details", details);
  if (location) query.set("location", location);
  return `https://calendar.google.com/calendar/render?${query.toString()}`;
}

interface Props {
  talk: Queries.TalkFragment;
  edition: Queries.TalkEditionFragment;
}

function AddToCalendar({ talk, edition }: Props): ReactElement {
  const t = useWords();
  const { url } = useLayoutData().build;
  const joinUrl = talk.joinUrl ?? edition.joinUrl ?? "";
  const details = [
    talk.speakers.map(({ name }) => name).join(", "),
    isWebAddress(joinUrl) && `${t("live.join")}: ${joinUrl}`,
    talk.summary,
    url && url + encodeURI(talkPath(edition.year, talk.id)),
  ];
  const googleLink = buildGoogleCalendarLink({
    title: talk.topic,
    start: talk.start,
    end: getEnd(talk),
    details: details.filter(Boolean).join("\n\n"),
    location: [talk.room, edition.venue?.name, edition.venue?.address].filter(Boolean).join(", "),
  });
  return (
    <div className="mt-3 grid gap-2">
      <SiteLink
        to={talkCalendarPath(edition.year, talk.id)}
        download={`${talk.id}.ics`}
        className="button button-solid"
      >
        {t("calendar.add")}
      </SiteLink>
      <SiteLink to={googleLink} newTab className="button button-outline">
        {t("calendar.addToGoogle")}
      </SiteLink>
    </div>
  );
}

/** When and where a talk is, the visitor's own time first, and the ways to put it in a calendar. */
export function TalkTimes({ talk, edition }: Props): ReactElement {
  const [t, dates, getTimes] = [useWords(), useDates(), useTimes(edition.timeHeading)];
  const isLive = useClock((now) => isOnNow(talk, now));
  const { first, congress, utc, range } = getTimes(talk);
  const facts = [
    [
      edition.timeHeading,
      (utc ?? first !== congress) && congress.time + formatDayShift(congress, talk.day, dates),
    ],
    [t("session.utc"), utc && utc.time + formatDayShift(utc, talk.day, dates)],
    [t("session.duration"), dates.duration(talk.minutes)],
    [
      t("session.room"),
      talk.roomPath ? (
        <SiteLink key="room" to={talk.roomPath} className="link py-3">
          {talk.room}
        </SiteLink>
      ) : (
        talk.room
      ),
    ],
    [t("session.track"), talk.track],
    [t("talk.language"), talk.languageName],
    [t("session.tags"), talk.tags.join(", ")],
    [t("talk.chairs", { count: talk.chairs.length }), talk.chairs.join(", ")],
  ].filter(([, value]) => value);
  return (
    <section className="card relative min-w-0 p-5 lg:p-6">
      {isLive && <span className="session-mark absolute end-5 -top-2.5">{t("live.now")}</span>}
      <h2 className="text-sm text-muted">{`${t("schedule.day", { number: talk.dayIndex + 1 })} (${dates.date(talk.day)})`}</h2>
      <p data-local-time className="mb-3 font-bold text-brand">
        <span className="block text-3xl leading-tight tracking-tight">{`${range} `}</span>
        <span>{formatClockTime(first, "", dates.shortDate(first.date))}</span>
      </p>
      <div className="no-react:hidden print:hidden">
        <ZonePicker at={talk.start} />
      </div>
      <dl className="mt-2 divide-y divide-line">
        {facts.map(([name, value], index) => (
          <div key={index} className="flex justify-between gap-4 py-2">
            <dt className="shrink-0 text-muted">{name}</dt>
            <dd className="text-end font-semibold">
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {!talk.cancelled && <AddToCalendar talk={talk} edition={edition} />}
    </section>
  );
}
