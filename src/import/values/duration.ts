import { MAX_SESSION_MINUTES } from "../../content/model";
import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import { MINUTES_A_DAY } from "./clock";
import { plainTyping } from "./text";

const AMOUNT = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const WITH_UNITS = new RegExp(
  String.raw`^(?:pt)?(?:${AMOUNT} ?(?:hours?|hrs?|h)\.?(?:,| and| &)? ?)?(?:${AMOUNT}[ -]?(minutes?|mins?|mn|m|')?\.?)?$`,
);

function withDigits(text: string): string {
  return plainTyping(text.replace(/ ?½/, ".5"))
    .replace(/^half(?: an)? hour$/, "30 min")
    .replace(/^(?:an|one) hour/, "1 hour")
    .replace(/ and a half$/, " 30 min")
    .replace(/(?<=\d),(?=\d)/, ".");
}

function minutesIn(typed: string, bareUnit: "minutes" | "hours"): number | undefined {
  const [, hour, minute] = /^(\d{1,2}):([0-5]\d)(?::00)? ?(?:hours?|hrs?|h)?$/.exec(typed) ?? [];
  // "45:00" is far more likely minutes and seconds than two days.
  if (hour !== undefined) return Number(hour) < 24 ? Number(hour) * 60 + Number(minute) : undefined;

  const [, hours, rest, unit] = WITH_UNITS.exec(typed) ?? [];
  if (hours === undefined && rest !== undefined && unit === undefined) {
    if (bareUnit === "hours") return minutesIn(`${rest} h`, bareUnit);
    // A spreadsheet's own form of a duration is a fraction of a day.
    if (/^0\.\d{4,}$/.test(rest)) return Math.round(Number(rest) * MINUTES_A_DAY);
  }
  // "1.30 h" is typed for an hour and a half as often as it means 78 minutes.
  if (/\.(?:10|15|20|30|40|45)$/.test(hours ?? "")) return undefined;
  const minutes = Number(hours ?? 0) * 60 + Number(rest ?? 0);
  const isWhole = Math.abs(minutes - Math.round(minutes)) < (hours === undefined ? 1e-9 : 0.25);
  return isWhole ? Math.round(minutes) : undefined;
}

/** What a call for talks offers under "Format" where it asks for a length, not for a kind. */
export const isOnlyALength = (text: string): boolean => /^(?:\d+[ -]?min\w*|either|any|both)$/i.test(text);

/** Reads "45", "45 min", "1 hr 15 min", "1.5 h" or "1:30" as minutes. */
export function readDuration(text: string, bareUnit: "minutes" | "hours" = "minutes"): number {
  const minutes = minutesIn(withDigits(text), bareUnit);
  if (minutes === undefined || minutes < 1 || minutes > MAX_SESSION_MINUTES) {
    throw new ImportError(`${quote(text)} is not a clear duration.`, "Type it like 45 min or 1 h 30 min.");
  }
  return minutes;
}
