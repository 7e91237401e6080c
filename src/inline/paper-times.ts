// Shows the papers' times in the visitor's time zone. These pages have no React.
import { createDateFormats } from "../lib/time/date-formats";
import type { DateNames } from "../lib/time/dates";
import { createTranslate, type Words } from "../lib/text/translate";
import { getDeviceZone, formatOffset, isKnownZone, getWallClock, getZoneCity } from "../lib/time/zones";
import { readScriptFacts } from "./parts/page";

const { words, language, dateNames, storageKey } = readScriptFacts<{
  words: Words;
  language: string;
  dateNames: DateNames;
  /** The localStorage key of the zone that the visitor chose on the schedule. */
  storageKey: string;
}>();
const t = createTranslate(words, language, dateNames.digits);
const dates = createDateFormats(dateNames, t);

function readChosenZone(): string | undefined {
  try {
    const zone = localStorage.getItem(storageKey);
    return zone && isKnownZone(zone) ? zone : undefined;
  } catch {
    // Storage is blocked, so no zone was chosen.
    return undefined;
  }
}

/** "30 Aug, 10:15 Tokyo" */
function formatTime(instant: number, zone: string): string {
  const { date, time, offset } = getWallClock(instant, zone);
  return t("dates.timeInZone", {
    date: dates.shortDate(date),
    time: dates.digits(time),
    zone: getZoneCity(zone) || dates.digits(formatOffset(offset)),
  });
}

const chosen = readChosenZone();
for (const line of document.querySelectorAll<HTMLElement>("[data-own-time]")) {
  const time = formatTime(Number(line.dataset.ownTime), chosen ?? getDeviceZone());
  line.textContent = t("dates.yourTime", { time });
}

// The list shows one time for each paper. It is in the congress's zone unless the visitor has chosen another.
if (chosen) {
  // Zone rules are slow to apply, and thousands of papers share few times.
  const texts = new Map<string, string>();
  for (const link of document.querySelectorAll<HTMLElement>("[data-starts]")) {
    const { starts = "" } = link.dataset;
    const text = texts.get(starts) ?? formatTime(Number(starts), chosen);
    texts.set(starts, text);
    link.textContent = [text, ...(link.textContent ?? "").split(" · ").slice(1)].join(" · ");
  }
}
