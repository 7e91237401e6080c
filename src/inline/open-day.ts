// Before the first paint, writes to <html> which day the schedule opens on and whether the URL has a filter.
import { parseDayHash, type DayWindow, chooseOpeningDay } from "../lib/programme/sessions";
import { FILTER_KEYS } from "../lib/programme/session-filter";
import { readScriptFacts, marks, visitorNow } from "./parts/page";

const { dayCount, windows } = readScriptFacts<{ dayCount: number; windows: DayWindow[] }>();

marks.day = String(chooseOpeningDay(location.hash, dayCount, windows, visitorNow()));

const query = new URLSearchParams(location.search);
if ([...FILTER_KEYS, "view"].some((key) => query.get(key))) marks.filtered = "";

addEventListener("hashchange", () => {
  marks.day = String(parseDayHash(location.hash, dayCount) ?? marks.day);
});
