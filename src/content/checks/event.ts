import { formatIsoDate } from "../../lib/time/moment";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { checkDeadline } from "./clock";
import { forEachRepeat } from "./repeats";

function checkDays(event: JsonFile<"event">, problems: ProblemList): void {
  const days = event.valid?.days ?? [];
  forEachRepeat(days, (index) => {
    problems.error(event.locate("days", index), "day-twice", { day: days[index] ?? "" });
  });
  days.forEach((day, index) => {
    const before = days[index - 1];
    if (day && before && day < before) {
      problems.error(event.locate("days", index), "days-out-of-order", { day, before });
    }
  });
}

function checkActions(event: JsonFile<"event">, problems: ProblemList): void {
  event.valid?.actions?.forEach((action, index) => {
    const [opens, closes] = (["opens", "closes"] as const).map((key) =>
      checkDeadline(action?.[key], event, problems, event, "actions", index, key),
    );
    if (!opens || !closes || closes.until > opens.from) return;
    problems.error(event.locate("actions", index, "closes"), "never-open", { isButton: true });
  });
}

function checkVenue(event: JsonFile<"event">, problems: ProblemList): void {
  const { attendance, venue } = event.valid ?? {};
  if (event.isFaulty("venue") || event.isFaulty("attendance")) return;
  if (venue && attendance === undefined) {
    problems.warning(event.locate("venue"), "venue-but-online", {});
  } else if (!venue && attendance && attendance !== "online") {
    problems.warning(event.locate("attendance"), "no-venue", { attendance });
  }
}

/**
 * Checks event.json. `now` is passed only for the current edition, to warn if registration is open after the
 * congress.
 */
export function checkEvent(event: JsonFile<"event">, now: Date | undefined, problems: ProblemList): void {
  const { timeZone, days = [], registration = {} } = event.valid ?? {};
  checkDays(event, problems);
  checkActions(event, problems);
  checkVenue(event, problems);
  checkDeadline(event.valid?.announcementUntil, event, problems, event, "announcementUntil");
  if (timeZone && /^Etc\/GMT[+-][1-9]/i.test(timeZone)) {
    problems.warning(event.locate("timeZone"), "inverted-zone", { zone: timeZone });
  }

  const [opens, closes] = (["opens", "closes"] as const).map(
    (key) => checkDeadline(registration[key], event, problems, event, "registration", key)?.at,
  );
  if (opens !== undefined && closes !== undefined && closes <= opens) {
    problems.error(event.locate("registration", "closes"), "never-open", { isButton: false });
  }

  if (!now || !registration.url || event.isFaulty("registration", "closes")) return;
  const today = formatIsoDate(now.getTime(), timeZone ?? "UTC");
  const isOver = days.length > 0 && days.every((day) => day !== undefined && day < today);
  if (isOver && (closes === undefined || closes > now.getTime())) {
    problems.warning(event.locate("registration", "closes"), "registration-still-open", {
      lastDay: days.at(-1) ?? "",
    });
  }
}
