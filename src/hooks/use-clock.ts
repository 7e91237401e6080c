import { createContext, useContext } from "react";
import { MINUTE } from "../lib/dates";
import { readPreviewMoment } from "../lib/zones";
import { useBrowserValue } from "./use-browser-value";

/** The zone in which `?now=` is read, on a site that takes it. */
export const PreviewZoneContext = createContext<string | undefined>(undefined);

/** Read once, so that a previewed moment runs on from page to page. */
let previewShift: number | undefined;

function readClock(previewZone: string | undefined): number {
  if (previewZone === undefined) return Date.now();
  if (previewShift === undefined) {
    const moment = readPreviewMoment(new URLSearchParams(location.search).get("now") ?? "", previewZone);
    previewShift = moment === undefined ? 0 : moment - Date.now();
  }
  return Date.now() + previewShift;
}

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** What `select` makes of the visitor's clock; it renders anew only when that changes. Undefined until hydration. */
export function useClock<T extends string | number | boolean>(select: (now: number) => T): T | undefined {
  const previewZone = useContext(PreviewZoneContext);
  return useBrowserValue(everySecond, () => select(readClock(previewZone)));
}

/** The start of the present minute. */
export const useMinute = (): number | undefined => useClock((now) => now - (now % MINUTE));
