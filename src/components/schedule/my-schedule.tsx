import { type ReactElement, useEffect, useState } from "react";
import { isStorageRefused } from "../../hooks/use-stored";
import { buildCalendar, getFirstId } from "../../lib/programme/calendar-entries";
import { calendarPath } from "../../lib/addresses/routes";
import {
  type Change,
  compareWithLink,
  createStar,
  listChanges,
  type Star,
  type Stars,
} from "../../lib/programme/stars";
import { type ScheduleState, type ShownSession, showOwnStars } from "./use-schedule";
import { getWallClock } from "../../lib/time/zones";
import { useAddress, useDates } from "../layout/use-words";
import { useShownZone } from "./use-shown-zone";

interface StarChangesProps {
  schedule: ScheduleState;
  stars: Stars;
}

/** Lists the starred talks that have changed or been removed, until the visitor dismisses the list. */
export function StarChanges({
  schedule: { sessions, shared },
  stars,
}: StarChangesProps): ReactElement | null {
  const { t, changeStars } = shared;
  const [dates, zone = "UTC"] = [useDates(), useShownZone().zone];
  function formatTimeAndRoom({ start, room }: Star): string {
    const { date, time } = getWallClock(start, zone);
    return [dates.digits(time), dates.shortDate(date), room].filter(Boolean).join(", ");
  }
  function describeChange(change: Change, talk: ShownSession, star: Star): string {
    const { topic } = talk;
    switch (change) {
      case "moved":
        return t("stars.movedFrom", {
          topic,
          before: formatTimeAndRoom(star),
          after: formatTimeAndRoom(talk),
        });
      case "resized":
        return t("stars.resized", {
          topic,
          before: dates.duration(star.minutes),
          after: dates.duration(talk.minutes),
        });
      case "retitled":
        return t("stars.retitled", { topic, before: star.topic ?? "" });
      default:
        return t(`stars.${change}`, { topic });
    }
  }
  // A talk that has become a break can no longer be starred, so it counts as taken out.
  const talks = new Map(sessions.flatMap((session) => (session.isBreak ? [] : [[session.code, session]])));
  const changes = Object.entries(stars).flatMap(([code, star]) => {
    if (!star) return [];
    const talk = talks.get(code);
    const { topic = "" } = star;
    const text = talk
      ? listChanges(talk, star)
          .map((change) => describeChange(change, talk, star))
          .join(" ")
      : t(topic ? "stars.dropped" : "stars.gone", { topic, before: formatTimeAndRoom(star) });
    return text ? { code, text, star: talk && createStar(talk) } : [];
  });
  if (changes.length === 0) return null;
  return (
    <div className="w-full border-s-4 border-alert ps-3">
      {changes.map(({ code, text }) => (
        <p key={code}>{text}</p>
      ))}
      <button
        type="button"
        className="link min-h-11 font-semibold"
        onClick={({ currentTarget }) => {
          currentTarget.closest("section")?.focus();
          changeStars(Object.fromEntries(changes.map(({ code, star }) => [code, star])));
        }}
      >
        {t("stars.seen")}
      </button>
    </div>
  );
}

/** How long the message "Link copied." is shown. */
const COPIED_MS = 5000;

interface Props {
  schedule: ScheduleState;
  stars: Stars;
}

const createStars = (talks: readonly ShownSession[]): Stars =>
  Object.fromEntries(talks.map((talk) => [talk.code, createStar(talk)]));

async function downloadCalendar(
  address: string,
  year: number,
  talks: readonly ShownSession[],
): Promise<void> {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(response.statusText);
  const text = buildCalendar(await response.text(), year, talks.map(getFirstId));
  const href = URL.createObjectURL(new Blob([text], { type: "text/calendar;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: `my-schedule-${year}.ics` }).click();
}

function OwnStars({ schedule, stars }: Props): ReactElement {
  const getAddress = useAddress();
  const { t, year } = schedule.shared;
  const talks = schedule.sessions.filter(({ code }) => stars[code]);
  const [status, setStatus] = useState<"stars.copied" | "schedule.offline">();
  const [showsLink, setShowsLink] = useState(false);
  const link = `${location.origin}${location.pathname}?stars=${talks.map(({ code }) => code).join(".")}`;

  // Clear the status message when it no longer applies: when the link changes, or the connection returns.
  useEffect(() => {
    const clear = (): void => setStatus(undefined);
    addEventListener("online", clear);
    return () => {
      removeEventListener("online", clear);
      clear();
    };
  }, [link]);
  useEffect(() => {
    const timer = status === "stars.copied" ? setTimeout(() => setStatus(undefined), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [status]);

  async function share(): Promise<void> {
    setShowsLink(true);
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches)
      return navigator.share({ url: link });
    await navigator.clipboard.writeText(link);
    setStatus("stars.copied");
  }

  const keeping = isStorageRefused() ? "stars.notKept" : "stars.kept";
  return (
    <>
      <StarChanges schedule={schedule} stars={stars} />
      <p className="grow basis-60">{t(talks.length > 0 ? keeping : "stars.hint")}</p>
      {talks.length > 0 && (
        <>
          <button
            type="button"
            className="button button-solid"
            onClick={() =>
              downloadCalendar(getAddress(calendarPath(year)), year, talks).then(
                () => setStatus(undefined),
                () => setStatus("schedule.offline"),
              )
            }
          >
            {t("stars.download")}
          </button>
          {/* Where sharing is refused or cancelled, the link is still there to be copied by hand. */}
          <button
            type="button"
            className="button button-outline"
            onClick={() => share().catch(() => undefined)}
          >
            {t("stars.share")}
          </button>
          {showsLink && (
            <input
              readOnly
              aria-label={t("stars.link")}
              value={link}
              onFocus={({ target }) => target.select()}
              className="field"
            />
          )}
        </>
      )}
      <p aria-live="polite" className="w-full font-semibold empty:sr-only">
        {status && t(status)}
      </p>
    </>
  );
}

/** Offers to add the talks of a shared link to the visitor's stars. Nothing is saved until they agree. */
function Offer({ schedule: { sessions, shared, filter }, stars }: Props): ReactElement {
  const { t, changeStars } = shared;
  const talks = sessions.filter(({ isBreak }) => !isBreak);
  const { onlyInLink, onlyStarred, inBoth } = compareWithLink(talks, stars, filter.stars);
  function answerOffer(changes: Stars | undefined): void {
    document.querySelector<HTMLElement>(".with-star")?.focus();
    if (changes) changeStars(changes);
    showOwnStars(changes && { ...stars, ...changes });
  }
  if (onlyInLink.length + inBoth.length === 0) return <p>{t("stars.noneInLink")}</p>;
  const added = createStars(onlyInLink);
  const dropped = Object.fromEntries(onlyStarred.map(({ code }) => [code, undefined]));
  const sentences = [
    onlyInLink.length > 0 ? t("stars.offer", { count: onlyInLink.length }) : t("stars.nothingNew"),
    onlyStarred.length > 0 && t("stars.notInLink", { count: onlyStarred.length }),
  ];
  return (
    <>
      <p className="grow basis-60">{sentences.filter(Boolean).join(" ")}</p>
      {onlyInLink.length > 0 && (
        <button type="button" className="button button-solid" onClick={() => answerOffer(added)}>
          {t("stars.add")}
        </button>
      )}
      {onlyStarred.length > 0 && (
        <button
          type="button"
          className="button button-outline"
          onClick={() => answerOffer({ ...added, ...dropped })}
        >
          {t("stars.replace")}
        </button>
      )}
      <button type="button" className="button button-outline" onClick={() => answerOffer(undefined)}>
        {t("stars.decline")}
      </button>
    </>
  );
}

/** The "My schedule" panel. It shows the visitor's own stars, or those of a link that someone shared with them. */
export default function MySchedule(props: Props): ReactElement {
  const { shared, showsOwnStars } = props.schedule;
  return (
    <section
      tabIndex={-1}
      aria-label={shared.t(showsOwnStars ? "stars.title" : "stars.shared")}
      className="card mb-4 flex flex-wrap items-center gap-2 p-4 text-sm print:hidden"
    >
      {showsOwnStars ? <OwnStars {...props} /> : <Offer {...props} />}
    </section>
  );
}
