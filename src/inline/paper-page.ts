// What a paper's page does without React: its times on the reader's clock, and the button that copies its BibTeX.
import { createDateFormats } from "../lib/date-formats";
import type { DateNames } from "../lib/dates";
import { createTranslate, type Words } from "../lib/translate";
import { deviceZone, formatOffset, isKnownZone, wallClock, ZONE_STORAGE_KEY, zonePlace } from "../lib/zones";
import { factsOfScript } from "./parts/page";

const { words, language, dateNames } = factsOfScript<{
  words: Words;
  language: string;
  dateNames: DateNames;
}>();
const t = createTranslate(words, language, dateNames.digits);
const dates = createDateFormats(dateNames, t);

function readersZone(): string {
  try {
    const chosen = localStorage.getItem(ZONE_STORAGE_KEY);
    return chosen && isKnownZone(chosen) ? chosen : deviceZone();
  } catch {
    // Storage is blocked, so no zone was chosen.
    return deviceZone();
  }
}

const zone = readersZone();
for (const line of document.querySelectorAll<HTMLElement>("[data-own-time]")) {
  const { date, time, offset } = wallClock(Number(line.dataset.ownTime), zone);
  const values = {
    date: dates.shortDate(date),
    time: dates.digits(time),
    zone: zonePlace(zone) || dates.digits(formatOffset(offset)),
  };
  line.textContent = t("dates.yourTime", { time: t("dates.timeInZone", values) });
}

const button = document.querySelector<HTMLElement>("[data-copies]");
button?.addEventListener("click", async () => {
  const text = document.getElementById(button.dataset.copies ?? "") as HTMLElement;
  try {
    await navigator.clipboard.writeText(text.innerText);
    button.nextElementSibling?.replaceChildren(t("papers.copied"));
  } catch {
    getSelection()?.selectAllChildren(text);
    button.nextElementSibling?.replaceChildren(t("papers.notCopied"));
  }
});
