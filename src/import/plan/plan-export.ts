import type { Session } from "../../content/model";
import { sessionDay } from "../../content/time";
import { listed } from "../../content/wording";
import { mergeList } from "../merge/merge";
import { SPEAKER_RULES } from "../merge/people-rules";
import { sessionRules } from "../merge/session-rules";
import type { ListChange } from "../merge/types";
import type { Export } from "../programme/export-file";
import { dateOfDay, talkRows } from "../programme/talks";
import { chooseZone, moveZone } from "../programme/zone";
import { type Job, mergeSessions, newcomers, type Plan } from "./plan";

/** The export's days, and any other on which a session stays. */
function daysAfter(
  source: Export,
  schedule: ListChange<Session>,
  zone: string,
  { edition, remarks }: Job,
): string[] {
  const dayOf = (session: Session): string[] => [sessionDay(session, zone) ?? []].flat();
  const exported = new Set([
    ...source.days.flatMap((day) => dateOfDay(day) ?? []),
    ...[...schedule.entryOf.values()].flatMap(dayOf),
  ]);
  const others = [...new Set(schedule.lacking.flatMap(dayOf))].filter((day) => !exported.has(day)).sort();
  if (others.length > 0)
    remarks.note(`"days" also has ${listed(others)}, for sessions that the export lacks.`);
  if (![...exported].some((day) => day.startsWith(String(edition.year)))) {
    remarks.note(`The export's days are not in ${edition.year}. --year chooses another edition.`);
  }
  return [...exported, ...others].sort();
}

export function planExport(source: Export, job: Job): Plan {
  const { edition, replace, remarks } = job;
  const oldEvent = edition.read("event").value;
  const before = edition.read("schedule").value;
  const zone = chooseZone(source, oldEvent.timeZone, job.timeZone, remarks);
  const moved = moveZone(oldEvent, before, zone);
  if (oldEvent.timeZone !== undefined && oldEvent.timeZone !== zone) {
    remarks.note(
      `The zone moves from ${oldEvent.timeZone} to ${zone}. Times typed earlier get the old offset, so their moments stay.`,
    );
  }
  const rows = talkRows(source.talks, zone, remarks);
  const known = edition.read("speakers").value;
  const speakers = mergeList(
    known,
    newcomers(rows),
    SPEAKER_RULES,
    { replace, expectRepeats: true },
    remarks,
  );
  const exported = new Set(known.filter(({ sourceId }) => sourceId !== undefined).map(({ id }) => id));
  const schedule = {
    ...mergeSessions(
      moved.schedule,
      rows,
      speakers,
      sessionRules(zone, (id) => !exported.has(id)),
      job,
    ),
    before,
  };
  return { speakers, event: { ...moved.event, days: daysAfter(source, schedule, zone, job) }, schedule };
}
