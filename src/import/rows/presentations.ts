import type { Presentation } from "../../content/lists/presentations";
import { textKey } from "../../lib/text/keys";
import type { Session } from "../../content/model";
import { quote } from "../../content/wording";
import { isBreak } from "../../lib/programme/breaks";
import { MINUTE } from "../../lib/time/dates";
import { groupBy } from "../../lib/util/group-by";
import { formatIsoDate, formatMoment, readInstant } from "../../lib/time/moment";
import type { Job } from "../job";
import type { Cell, Table } from "../sheet/types";
import type { PlainObject } from "../types";
import { DAWN, NOON } from "../values/clock";
import { dateReadings } from "../values/date";
import { atClock, momentText } from "../values/moment";
import { readTimeCell } from "../values/time-cell";
import { readZone } from "../values/zone";
import type { Cells } from "./cells";
import { headerZone, zoneContext } from "./header-zone";
import { publicId, titleLine } from "./texts";

/** What sets a header apart from others of its kind: "poster" in "Poster ID", and "2" in "Session 2". */
const markOf = (header: string): string =>
  /oral|poster|spotlight|demo|talk|\d+/i.exec(header)?.[0].toLowerCase() ?? "";

/** Gives a paper's sessions, each with the time and the board that belong to its column. */
export function presentationsReader(table: Table, job: Job): (cells: Cells) => PlainObject {
  const headers =
    table.headers.get("session") ?? (job.options.set?.session ? ["session, as set for all rows"] : []);
  const talks =
    headers.length > 0 ? job.edition.read("schedule").value.filter((session) => !isBreak(session)) : [];
  const [byId, byTopic] = [
    groupBy(talks, ({ id }) => textKey(id)),
    groupBy(talks, ({ topic }) => textKey(topic)),
  ];
  const context = zoneContext(job);

  /** The header of the session that a time or a board belongs to. */
  function ownerOf(field: string, { header }: Cell, filled: readonly string[]): string | undefined {
    const marked = (mark: string): string | undefined => headers.find((each) => markOf(each) === mark);
    const own = markOf(header) ? marked(markOf(header)) : field === "board" ? marked("poster") : undefined;
    return own ?? (filled.length === 1 ? filled[0] : headers[0]);
  }

  function timeIn(session: Session, cells: Cells, cell: Cell): string {
    const { start, date: typedDate, zone: named = headerZone(cell, context) } = readTimeCell(cell.text);
    const opens = readInstant(session.start, context.zone) ?? 0;
    const day = formatIsoDate(opens, context.zone);
    const date = typedDate
      ? (dateReadings(typedDate, [job.edition.year]).toSorted(
          (a, b) => Number(b === day) - Number(a === day),
        )[0] ?? day)
      : day;
    const zone = named ?? cells.row.zone;
    const at = atClock(
      date,
      start.minutes,
      zone ? readZone(zone, date, context) : (context.asked ?? context.zone),
    );
    // "2:15" in a session that opens at 14:00 is in the afternoon.
    const instant = start.vague && opens - at > DAWN * MINUTE ? at + NOON * MINUTE : at;
    return date === day ? formatMoment(instant, context.zone).slice(11) : momentText(instant, context.zone);
  }

  return (cells) => {
    const found = cells.each("session", (text, { header }) => {
      const key = textKey(titleLine(text));
      const [session, other] = byId.get(key) ?? byTopic.get(key) ?? [];
      if (session && !other) return { session, header };
      const why = other ? "several have that title" : "the schedule has no such session";
      return void cells.note(`The session ${quote(text)} is left out: ${why}.`, "Type the id of a session.");
    });
    const presentations = found.map(({ session }): Presentation => ({ session: session.id }));
    for (const field of ["start", "board"] as const) {
      cells.each(field, (text, cell) => {
        const owner = ownerOf(
          field,
          cell,
          cells.all("session").map(({ header }) => header),
        );
        const at = found.findIndex(({ header }) => header === owner);
        const [presentation, { session } = {}] = [presentations[at], found[at]];
        if (!presentation || !session)
          cells.note(`Under ${quote(cell.header)}: ${quote(text)} is left out, for having no session.`);
        else presentation[field] = field === "start" ? timeIn(session, cells, cell) : publicId(text);
      });
    }
    const [first, second] = presentations;
    return second || first?.start || first?.board ? { presentations } : { session: first?.session };
  };
}
