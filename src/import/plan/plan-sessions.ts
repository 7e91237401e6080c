import type { Session, Speaker } from "../../content/model";
import { unlessRefused } from "../import-error";
import type { Job } from "../job";
import { mergeList, type MergeOptions } from "../merge/merge";
import {
  keepWhatIsNamed,
  noteSpeakersWithoutTalk,
  SESSIONS_OF_PAPERS,
  SPEAKERS_OF_SESSIONS,
} from "../merge/references";
import { type ListChange, unchanged } from "../merge/types";
import type { SessionRow } from "../rows/session-fields";
import { type Draft, draftOf } from "./plan";

export interface MergedSessions {
  schedule: ListChange<Session>;
  /** Whoever is new comes before the sessions that name them, and whoever goes comes after. */
  drafts: Draft[];
}

export function mergeSessions(
  existing: readonly Session[],
  rows: readonly SessionRow[],
  speakers: ListChange<Speaker>,
  options: MergeOptions<Session>,
  { edition, problems }: Job,
): MergedSessions {
  const withIds = rows.map((row) => {
    const ids = row.people.flatMap((person) => speakers.entryOf.get(person)?.id ?? []);
    return { ...row, fields: { ...row.fields, speakers: ids.length > 0 ? [...new Set(ids)] : undefined } };
  });
  const schedule = mergeList(existing, withIds, options, problems);
  const papers = unchanged(unlessRefused(() => edition.read("papers").value) ?? []);
  keepWhatIsNamed(schedule, papers, SESSIONS_OF_PAPERS, problems);
  keepWhatIsNamed(speakers, schedule, SPEAKERS_OF_SESSIONS, problems);
  noteSpeakersWithoutTalk(speakers, schedule, problems);
  const withEveryone = {
    ...speakers,
    after: speakers.after.map((speaker, at) => speaker ?? speakers.before[at]),
  };
  const drafts = [
    draftOf("speakers", withEveryone),
    ...(papers.after.some((paper, at) => paper !== papers.before[at]) ? [draftOf("papers", papers)] : []),
    draftOf("schedule", schedule),
    draftOf("speakers", speakers),
  ];
  return { schedule, drafts };
}
