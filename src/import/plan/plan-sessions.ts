import { isBreak, type Session, type Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import type { Job } from "../job";
import { mergeList, type MergeOptions } from "../merge/merge";
import { entriesAfter, type ListChange } from "../merge/types";
import type { SessionRow } from "../rows/session-fields";
import { isBare } from "../rows/speakers";
import { changeIds, followFormerIds } from "./former-ids";
import { type Draft, createDraft } from "./plan";
import { keepWhatIsNamed } from "./references";

export interface MergedSessions {
  schedule: ListChange<Session>;
  /** Whoever is new comes before the sessions that name them, and whoever goes comes after. */
  drafts: Draft[];
}

/** A cancelled talk keeps its page and its calendar entry, which tell those who starred it. A break just stays. */
function cancelMissingTalks(schedule: ListChange<Session>, { problems }: Job): void {
  const missing = new Set(schedule.lacking.filter((session) => !isBreak(session)));
  schedule.after = schedule.after.map((session) =>
    session && missing.has(session) ? { ...session, status: "cancelled" } : session,
  );
  schedule.lacking = schedule.lacking.filter(isBreak);
  for (const [{ fields, origin, entry }, { status, topic }] of schedule.entryOf) {
    if (status && !fields.status && !entry)
      problems.note(
        `${quote(topic)} is in the file, and stays cancelled.`,
        'If it takes place after all, remove its "status".',
        origin,
      );
  }
}

export function mergeSessions(
  existing: readonly Session[],
  rows: readonly SessionRow[],
  speakers: ListChange<Speaker>,
  options: MergeOptions<Session>,
  job: Job,
): MergedSessions {
  const { problems } = job;
  const withIds = rows.map((row) => {
    const ids = row.people.flatMap((person) => speakers.entryOf.get(person)?.id ?? []);
    return ids.length > 0 ? { ...row, fields: { ...row.fields, speakers: [...new Set(ids)] } } : row;
  });
  const schedule = mergeList(existing, followFormerIds(withIds, existing), options, problems);
  if (job.options.cancelMissing) cancelMissingTalks(schedule, job);
  const others = keepWhatIsNamed("schedule", schedule, job);
  others.push(...changeIds("schedule", schedule, others, job));
  keepWhatIsNamed("speakers", speakers, job, { schedule });
  const [before, after] = [schedule.before, entriesAfter(schedule)].map(
    (sessions) => new Set(sessions.flatMap(({ speakers: ids = [] }) => ids)),
  );
  speakers.after = speakers.after.map((speaker) => {
    if (!speaker || !before?.has(speaker.id) || after?.has(speaker.id)) return speaker;
    // An earlier import assumed that this was a person, and an answer now says otherwise.
    if (isBare(speaker) && [...problems.answeredCells].some((cell) => cell.includes(speaker.name)))
      return undefined;
    problems.note(
      `${quote(speaker.name)} is left with no talk.`,
      "They stay in speakers.json until you remove them.",
    );
    return speaker;
  });
  const withEveryone = {
    ...speakers,
    after: speakers.after.map((speaker, at) => speaker ?? speakers.before[at]),
  };
  return {
    schedule,
    drafts: [
      createDraft("speakers", withEveryone),
      ...others,
      createDraft("schedule", schedule),
      createDraft("speakers", speakers),
    ],
  };
}
