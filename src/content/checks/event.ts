import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { hasOffset } from "../time";
import { quote } from "../wording";
import { clockFor } from "./clock";
import { forEachRepeat } from "./lists";

function checkDays(event: JsonFile<"event">, problems: ProblemList): void {
  const days = event.valid?.days ?? [];
  forEachRepeat(days, (index) => {
    problems.error(
      event.placeOf("days", index),
      `"days" has ${quote(days[index] ?? "")} twice.`,
      "Remove one.",
    );
  });
  days.forEach((day, index) => {
    const before = days[index - 1];
    if (day && before && day < before) {
      const message = `"days" has ${quote(day)} after ${quote(before)}.`;
      problems.error(event.placeOf("days", index), message, "List the days in order, earliest first.");
    }
  });
}

/** `now` is given for the current edition, the only one that invites registration. */
export function checkEvent(event: JsonFile<"event">, now: Date | undefined, problems: ProblemList): void {
  const { timeZone, days = [], registration = {} } = event.valid ?? {};
  checkDays(event, problems);
  if (timeZone && /^Etc\/GMT[+-][1-9]/i.test(timeZone)) {
    const message = `"timeZone" is ${quote(timeZone)}, in which + means behind UTC and - ahead of it.`;
    problems.warning(event.placeOf("timeZone"), message, 'Name a city instead, like "Europe/Lisbon".');
  }

  const clock = clockFor(timeZone ?? "UTC", problems);
  const [opens, closes] = (["opens", "closes"] as const).map((key) => {
    const text = registration[key];
    if (text === undefined) return undefined;
    if (!timeZone && !hasOffset(text) && !event.isFaulty("timeZone")) {
      const message = `"${key}" is ${quote(text)}, but this edition has no "timeZone" to read it in.`;
      problems.error(event.placeOf("registration", key), message, 'Add "timeZone" to this file.');
    }
    return clock.instantOf(text, event, "registration", key);
  });
  if (opens !== undefined && closes !== undefined && closes <= opens) {
    const message = '"closes" is not after "opens", so registration would never be open.';
    problems.error(event.placeOf("registration", "closes"), message, "Correct one of the two.");
  }

  if (!now || !registration.url || event.isFaulty("registration", "closes")) return;
  const today = clock.dateAt(now.getTime());
  const isOver = days.length > 0 && days.every((day) => day !== undefined && day < today);
  if (isOver && (closes === undefined || closes > now.getTime())) {
    problems.warning(
      event.placeOf("registration", "closes"),
      `The congress ended on ${days.at(-1)}, but "registration" is still open.`,
      `Set its "closes" to a time that has passed, like "${days.at(-1)} 00:00", or start the next edition.`,
    );
  }
}
