import path from "node:path";
import { mergeList } from "../merge/merge";
import { keepNamedSpeakers } from "../merge/named-speakers";
import { AMBASSADOR_RULES, COMMITTEE_RULES, SPEAKER_RULES } from "../merge/people-rules";
import { sessionRules } from "../merge/session-rules";
import { unchanged } from "../merge/types";
import { ImportError } from "../import-error";
import { ambassadorRows, memberRows, speakerRows } from "../rows/people";
import { sessionRows } from "../rows/sessions";
import { offsetZone } from "../rows/timing";
import type { SheetKind } from "../sheet/headers";
import type { Table } from "../sheet/table";
import { type Job, mergeSessions, newcomers, type Plan } from "./plan";

function planSchedule(table: Table, job: Job): Plan {
  const { edition, remarks } = job;
  const { timeZone: zone, days = [], timeZoneLabel: zoneLabel } = edition.read("event").value;
  if (zone === undefined || days.length === 0) {
    throw new ImportError(
      `A schedule needs "timeZone" and "days" in ${edition.year}/event.json. Add them first.`,
    );
  }
  const headerOffset = /\b(?:utc|gmt)\b.*/i.exec(table.mapping.get("start")?.[0]?.header ?? "")?.[0];
  const sheetZone = job.timeZone ?? (headerOffset ? offsetZone(headerOffset.replaceAll(" ", "")) : zone);
  remarks.note(
    `Dates and times are read in ${sheetZone.replace("+0:00", "")}; --time-zone gives another zone.`,
  );

  const known = edition.read("speakers").value;
  const rows = sessionRows(table, { zone, days, sheetZone, zoneLabel }, known, remarks);
  // A schedule is no list of speakers, so it removes none but stand-ins.
  const speakers = rows.some((row) => row.people.length > 0)
    ? {
        ...mergeList(known, newcomers(rows), SPEAKER_RULES, { replace: false, expectRepeats: true }, remarks),
        lacking: [],
      }
    : unchanged(known);
  return {
    speakers,
    schedule: mergeSessions(
      edition.read("schedule").value,
      rows,
      speakers,
      sessionRules(zone, () => true),
      job,
    ),
  };
}

export function planSheet(kind: SheetKind, table: Table, job: Job): Plan {
  const { edition, remarks } = job;
  const folder = path.join(edition.dir, String(edition.year));
  if (kind === "schedule") return planSchedule(table, job);
  if (kind === "ambassadors") {
    return {
      ambassadors: mergeList(
        edition.read(kind).value,
        ambassadorRows(table, remarks),
        AMBASSADOR_RULES,
        job,
        remarks,
      ),
    };
  }
  if (kind === "committee") {
    return {
      committee: mergeList(
        edition.read(kind).value,
        memberRows(table, folder, remarks),
        COMMITTEE_RULES,
        job,
        remarks,
      ),
    };
  }
  const speakers = mergeList(
    edition.read(kind).value,
    speakerRows(table, folder, remarks),
    SPEAKER_RULES,
    job,
    remarks,
  );
  if (!speakers.after.includes(undefined)) return { speakers };
  const schedule = unchanged(edition.read("schedule").value);
  keepNamedSpeakers(speakers, schedule, remarks);
  return { speakers, schedule };
}
