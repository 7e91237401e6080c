import { readPreviewMoment } from "./zones";

const STORAGE_KEY = "clock-shift";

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
