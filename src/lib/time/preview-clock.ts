import { readInstant } from "./moment";

const STORAGE_KEY = "clock-shift";

/**
 * Parses `?now=`: a date, a time in `zone`, or a time with an offset. The "+" of an offset arrives from the query
 * as a space.
 */
export const readPreviewMoment = (text: string, zone: string): number | undefined =>
  readInstant(text.replace(/^[\d-]+$/, "$&T00:00").replace(/(:\d\d) (?=\d)/, "$1+"), zone);

/** Sets the page's clock to the `?now=` of its address, read in `zone`. Links within the site carry it on. */
export function startPreviewClock(zone: string): void {
  const marks = document.documentElement.dataset;
  const moment = readPreviewMoment(new URLSearchParams(location.search).get("now") ?? "", zone);
  if (moment !== undefined) marks.clockShift = String(moment - Date.now());
  try {
    const cameByLink = document.referrer.startsWith(location.origin);
    marks.clockShift ??= (cameByLink && sessionStorage.getItem(STORAGE_KEY)) || "0";
    sessionStorage.setItem(STORAGE_KEY, marks.clockShift);
  } catch {
    // Storage is blocked, so the preview holds for this page only.
  }
}
