import { formatIsoDate } from "../../lib/time/moment";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { quote } from "../wording";
import { checkDeadline } from "./clock";
import { forEachRepeat } from "./repeats";

function checkDays(event: JsonFile<"event">, problems: ProblemList): void {
  const days = event.valid?.days ?? [];
  forEachRepeat(days, (index) => {
    problems.error(
      event.locate("days", index),
      `"days" has ${quote(days[index] ?? "")} twice.`,
      "Remove one.",
    );
  });
  days.forEach((day, index) => {
    const before = days[index - 1];
    if (day && before && day < before) {
      const message = `"days" has ${quote(day)} after ${quote(before)}.`;
      problems.error(event.locate("days", index), message, "List the days in order, earliest first.");
    }
  });
}

function checkActions(event: JsonFile<"event">, problems: ProblemList): void {
  event.valid?.actions?.forEach((action, index) => {
    const [opens, closes] = (["opens", "closes"] as const).map((key) =>
      checkDeadline(action?.[key], event, problems, event, "actions", index, key),
    );
    if (!opens || !closes || closes.until > opens.from) return;
    const message = '"closes" is not after "opens", so this button would never show.';
    problems.error(event.locate("actions", index, "closes"), message, "Correct one of the two.");
  });
}

function checkVenue(event: JsonFile<"event">, problems: ProblemList): void {
  const { attendance, venue } = event.valid ?? {};
  if (event.isFaulty("venue") || event.isFaulty("attendance")) return;
  if (venue && attendance === undefined) {
    const message = 'This edition has a "venue", but counts as online because it has no "attendance".';
    problems.warning(event.locate("venue"), message, 'Set "attendance" to "in-person" or "hybrid".');
  } else if (!venue && attendance && attendance !== "online") {
    const message = `"attendance" is ${quote(attendance)}, but the site cannot say where.`;
    problems.warning(event.locate("attendance"), message, 'Add "venue" once it is known.');
  }
}

/** `now` is given for the current edition, the only one that invites registration. */
export function checkEvent(event: JsonFile<"event">, now: Date | undefined, problems: ProblemList): void {
  const { timeZone, days = [], registration = {} } = event.valid ?? {};
  checkDays(event, problems);
  checkActions(event, problems);
  checkVenue(event, problems);
  checkDeadline(event.valid?.announcementUntil, event, problems, event, "announcementUntil");
  if (timeZone && /^Etc\/GMT[+-][1-9]/i.test(timeZone)) {
    const message = `"timeZone" is ${quote(timeZone)}, in which + means behind UTC and - ahead of it.`;
    problems.warning(event.locate("timeZone"), message, 'Name a city instead, like "Europe/Lisbon".');
  }

  const [opens, closes] = (["opens", "closes"] as const).map(
    (key) => checkDeadline(registration[key], event, problems, event, "registration", key)?.at,
  );
  if (opens !== undefined && closes !== undefined && closes <= opens) {
    const message = '"closes" is not after "opens", so registration would never be open.';
    problems.error(event.locate("registration", "closes"), message, "Correct one of the two.");
  }

  if (!now || !registration.url || event.isFaulty("registration", "closes")) return;
  const today = formatIsoDate(now.getTime(), timeZone ?? "UTC");
  const isOver = days.length > 0 && days.every((day) => day !== undefined && day < today);
  if (isOver && (closes === undefined || closes > now.getTime())) {
    problems.warning(
      event.locate("registration", "closes"),
      `The congress ended on ${days.at(-1)}, but "registration" is still open.`,
      `Set its "closes" to a time that has passed, like "${days.at(-1)} 00:00", or start the next edition.`,
    );
  }
}
