export interface Identified {
  id: string;
  formerIds?: readonly string[];
}

/** The id that calendars and apps know an entry by: the first that it had. A new one would give subscribers a second entry. */
export const getFirstId = ({ id, formerIds }: Identified): string => formerIds?.[0] ?? id;

/** How a talk's calendar UID begins. Nothing that an editor may change goes into it. */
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
