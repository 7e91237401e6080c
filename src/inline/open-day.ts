// Marks the day that a schedule opens on, before the first paint.
import { dayInHash, type DayWindow, openingDay } from "../lib/programme";
import { factsOfScript, marks, visitorNow } from "./parts/page";

const { dayCount, windows } = factsOfScript<{ dayCount: number; windows: DayWindow[] }>();

marks.day = String(openingDay(location.hash, dayCount, windows, visitorNow()));

addEventListener("hashchange", () => {
  marks.day = String(dayInHash(location.hash, dayCount) ?? marks.day);
});
