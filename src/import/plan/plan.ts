import type { Ambassador, Event, Member, Session, Speaker } from "../../content/model";
import { mergeList } from "../merge/merge";
import { keepNamedSpeakers } from "../merge/named-speakers";
import type { ListChange, Row, Rules } from "../merge/types";
import type { ImportProblems } from "../import-error";
import type { SessionRow } from "../rows/sessions";
import type { EditionFiles } from "../store/edition";

/** What an import does to each file of an edition. */
export interface Plan {
  event?: Event;
  ambassadors?: ListChange<Ambassador>;
  committee?: ListChange<Member>;
  speakers?: ListChange<Speaker>;
  schedule?: ListChange<Session>;
}

export interface Job {
  edition: EditionFiles;
  replace: boolean;
  timeZone?: string;
  remarks: ImportProblems;
}

export const newcomers = (rows: readonly SessionRow[]): Row<Speaker>[] =>
  rows.flatMap((row) => row.people).filter((person) => typeof person !== "string");

export function mergeSessions(
  existing: readonly Session[],
  rows: readonly SessionRow[],
  speakers: ListChange<Speaker>,
  rules: Rules<Session>,
  { replace, remarks }: Job,
): ListChange<Session> {
  const withIds = rows.map((row) => {
    const ids = row.people.flatMap((person) =>
      typeof person === "string" ? person : (speakers.entryOf.get(person)?.id ?? []),
    );
    return { ...row, fields: { ...row.fields, speakers: ids.length > 0 ? [...new Set(ids)] : undefined } };
  });
  const schedule = mergeList(existing, withIds, rules, { replace }, remarks);
  keepNamedSpeakers(speakers, schedule, remarks);
  return schedule;
}
