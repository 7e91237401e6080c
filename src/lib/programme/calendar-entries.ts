export interface Identified {
  id: string;
  formerIds?: readonly string[];
}

/**
 * Returns the first id that an entry ever had. Calendars identify entries by it, so a changed id would give
 * subscribers a duplicate.
 */
export const getFirstId = ({ id, formerIds }: Identified): string => formerIds?.[0] ?? id;

/**
 * Returns the start of a talk's calendar UID, such as "2030-keynote@". It must stay the same when the talk is
 * edited.
 */
export const getUidPrefix = (year: number, id: string): string => `${year}-${id.toLowerCase()}@`;

/** An edition's calendar file, cut down to some of its talks. The entries keep their identity and their revision. */
export function buildCalendar(calendar: string, year: number, ids: readonly string[]): string {
  const wanted = new Set(ids.map((id) => getUidPrefix(year, id)));
  const isWanted = (entry: string): boolean =>
    wanted.has(/^UID:(.*?@)/m.exec(entry.replace(/\r\n /g, ""))?.[1] ?? "");
  return calendar
    .replace(/^BEGIN:VEVENT\r\n.*?^END:VEVENT\r\n/gms, (entry) => (isWanted(entry) ? entry : ""))
    .replace(/^(REFRESH-INTERVAL|X-PUBLISHED-TTL)\b.*\r\n/gm, "");
}
