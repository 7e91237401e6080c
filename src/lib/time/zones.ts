import { MINUTE } from "./dates";

/**
 * `Temporal` is used if the browser has it, because the first `Intl.DateTimeFormat` stalls a slow phone for a fifth
 * of a second.
 */
const { Temporal } = globalThis as {
  Temporal?: {
    Now: { timeZoneId(): string };
    ZonedDateTime: new (nanoseconds: bigint, zone: string) => { offsetNanoseconds: number };
  };
};

const formats = new Map<string, Intl.DateTimeFormat>();

function getDateTimeFormat(timeZone: string): Intl.DateTimeFormat {
  const n = "numeric";
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      hourCycle: "h23",
      year: n,
      month: n,
      day: n,
      hour: n,
      minute: n,
    });
  formats.set(timeZone, format);
  return format;
}

export function getDeviceZone(): string {
  const zone = Temporal?.Now.timeZoneId() ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone && isKnownZone(zone) ? zone : "UTC";
}

export function isKnownZone(zone: string): boolean {
  try {
    getOffset(0, zone);
    return true;
  } catch {
    return false;
  }
}

/** Minutes east of UTC in `zone` at `instant`. */
export function getOffset(instant: number, zone: string): number {
  if (Temporal)
    return new Temporal.ZonedDateTime(BigInt(instant) * BigInt(1e6), zone).offsetNanoseconds / 6e10;
  const parts = getDateTimeFormat(zone).formatToParts(instant);
  const readPart = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  const wall = Date.UTC(
    readPart("year"),
    readPart("month") - 1,
    readPart("day"),
    readPart("hour"),
    readPart("minute"),
  );
  return wall / MINUTE - Math.floor(instant / MINUTE);
}

/** "UTC+5:45", "UTC−11", "UTC" */
export function formatOffset(minutes: number): string {
  if (minutes === 0) return "UTC";
  const size = Math.abs(minutes);
  const rest = size % 60 ? `:${String(size % 60).padStart(2, "0")}` : "";
  return `UTC${minutes > 0 ? "+" : "−"}${Math.floor(size / 60)}${rest}`;
}

export function getWallClock(instant: number, zone: string): { date: string; time: string; offset: number } {
  const offset = getOffset(instant, zone);
  const wall = new Date(instant + offset * MINUTE).toISOString();
  return { date: wall.slice(0, 10), time: wall.slice(11, 16), offset };
}

// Browsers still report these zones under names that their cities have dropped.
const PRESENT_NAMES: Record<string, string> = {
  Asmera: "Asmara",
  Calcutta: "Kolkata",
  Godthab: "Nuuk",
  Katmandu: "Kathmandu",
  Kiev: "Kyiv",
  Rangoon: "Yangon",
  Saigon: "Ho_Chi_Minh",
};

/** "Los Angeles" for America/Los_Angeles; "" for a zone that is only an offset. */
export function getZoneCity(zone: string): string {
  if (/^(Etc\/|UTC$|GMT|[+-])/i.test(zone)) return "";
  const city = zone.replace(/.*\//, "");
  return (PRESENT_NAMES[city] ?? city).replace(/_/g, " ");
}

/** Where the browser keeps the zone that a visitor has chosen. */
export const ZONE_STORAGE_KEY = "time-zone";

/**
 * The key for in-person editions. It is separate, so that a zone chosen for an online congress does not shift the
 * times at a venue.
 */
export const VENUE_ZONE_STORAGE_KEY = "time-zone in person";
