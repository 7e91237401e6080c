// Marks the day that a schedule opens on, and whether the address filters it, before the first paint.
import { dayInHash, type DayWindow, openingDay } from "../lib/programme/sessions";
import { FILTER_KEYS } from "../lib/programme/session-filter";
import { factsOfScript, marks, visitorNow } from "./parts/page";

const { dayCount, windows } = factsOfScript<{ dayCount: number; windows: DayWindow[] }>();

marks.day = String(openingDay(location.hash, dayCount, windows, visitorNow()));

const query = new URLSearchParams(location.search);
if ([...FILTER_KEYS, "view"].some((key) => query.get(key))) marks.filtered = "";

addEventListener("hashchange", () => {
  marks.day = String(dayInHash(location.hash, dayCount) ?? marks.day);
});
