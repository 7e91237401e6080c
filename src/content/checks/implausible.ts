import { MINUTE } from "../../lib/time/dates";
import { formatMoment, readInstant } from "../../lib/time/moment";
import type { ProblemList } from "../problem";
import type { EditionFiles } from "../read/edition-files";
import { hasOffset } from "../time";

// These checks find valid but unlikely values, as a misread sheet leaves them. Import asks about them too.

const CLOCK = String.raw`\d\d?(?:[:.h]\d\d(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?)`;
const TIMES = new RegExp(String.raw`^${CLOCK}(?: ?(?:\p{Pd}|to) ?${CLOCK})?$`, "iu");

export const isOnlyATime = (title: string): boolean => TIMES.test(title);

export const isUnlikeAName = (name: string): boolean => /:(?: |$)|\?$/.test(name);

/** Whether a time of day, in minutes, is between 01:00 and 05:00. Later sessions may be meant for other time zones. */
export const isDeadOfNight = (minutes: number): boolean => minutes >= 60 && minutes < 5 * 60;

/** A session at night is not suspicious if the previous one ended at most this long before it. */
const LONGEST_GAP = 3 * 60 * MINUTE;

function checkNights({ event, schedule }: EditionFiles["json"], problems: ProblemList): void {
  const zone = event.valid?.timeZone ?? "UTC";
  const slots = (schedule.valid ?? []).flatMap((session, index) => {
    const start = readInstant(session?.start ?? "", zone);
    return session && start !== undefined ? { session, index, start } : [];
  });
  // If the whole programme is at night, that is assumed to be intended.
  if (slots.length > 2 && slots.every(({ start }) => formatMoment(start, zone).slice(11) < "06:00")) return;
  let lastEnd = -Infinity;
  for (const { session, index, start } of slots.sort((a, b) => a.start - b.start)) {
    const time = formatMoment(start, zone).slice(11);
    const isMeant =
      session.day !== undefined || hasOffset(session.start ?? "") || start - lastEnd <= LONGEST_GAP;
    lastEnd = Math.max(lastEnd, start + (session.minutes ?? 0) * MINUTE);
    const hour = Number(time.slice(0, 2));
    if (isMeant || !isDeadOfNight(hour * 60)) continue;
    problems.warning(schedule.locate(index, "start"), "night-session", {
      time,
      inAfternoon: `${hour + 12}${time.slice(2)}`,
    });
  }
}

export function checkPlausibility({ json }: EditionFiles, problems: ProblemList): void {
  json.schedule.valid?.forEach((session, index) => {
    if (!session?.topic || !isOnlyATime(session.topic)) return;
    problems.warning(json.schedule.locate(index, "topic"), "time-as-title", { title: session.topic });
  });
  for (const people of [json.speakers, json.committee, json.ambassadors]) {
    people.valid?.forEach((person, index) => {
      if (!person?.name || !isUnlikeAName(person.name)) return;
      problems.warning(people.locate(index, "name"), "unlikely-name", { name: person.name });
    });
  }
  checkNights(json, problems);
}
