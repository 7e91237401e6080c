import { isBreak } from "../../lib/programme/sessions";
import {
  abstractIndexPath,
  calendarPath,
  dayAnchor,
  frabPath,
  talkCalendarPath,
  talkPath,
} from "../../lib/addresses/routes";
import { checkSchedule, checkSpeakersOfSessions } from "../checks/schedule";
import { roomRoutes } from "../site-map/rooms";
import type { List } from "./list";
import { entry, type Session } from "./schedule-entry";
import type { Speaker } from "./speakers";

export const schedule: List<typeof entry, { schedule: Session; speakers: Speaker }> = {
  label: "Schedule",
  singular: "session",
  entry,
  ids: "caseless",
  newEdition: "empty",
  sheetName: /sched|program|session|talk/i,

  check(edition, problems) {
    checkSpeakersOfSessions(edition, problems);
    checkSchedule(edition, problems);
  },

  anchors: ({ json }) => (json.event.valid?.days ?? []).map((_, index) => dayAnchor(index)),

  routes({ year, json }) {
    const talks = (json.schedule.valid ?? []).flatMap(
      (session) => (session && !isBreak(session) && session.id) || [],
    );
    const formerIds = (json.schedule.valid ?? []).flatMap((session) =>
      session && !isBreak(session) ? (session.formerIds ?? []).flatMap((id) => id ?? []) : [],
    );
    const exports =
      talks.length > 0 ? [calendarPath(year), frabPath(year, "xml"), frabPath(year, "json")] : [];
    return [
      ...talks.map((id) => ({ path: talkPath(year, id), template: "talk", context: { year, id } })),
      ...[...[...talks, ...formerIds].map((id) => talkCalendarPath(year, id)), ...exports].map((path) => ({
        path,
      })),
      ...(talks.length > 0 ? [{ path: abstractIndexPath(year), isRenamedOnCollision: true }] : []),
      ...roomRoutes(year, json.schedule.valid ?? []),
    ];
  },
};
