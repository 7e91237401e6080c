import type { Session, Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import type { ImportProblems } from "../import-error";
import { entriesAfter, type ListChange } from "./types";

/**
 * Sees that no session is left naming a missing speaker: whoever a real session names stays,
 * and a stand-in session lets go of those who are removed.
 */
export function keepNamedSpeakers(
  speakers: ListChange<Speaker>,
  schedule: ListChange<Session>,
  remarks: ImportProblems,
): void {
  const real = entriesAfter(schedule).filter((session) => !session.sample);
  const namedBy = new Map(real.flatMap((session) => (session.speakers ?? []).map((id) => [id, session])));
  const removed = new Set<string>();
  speakers.before.forEach((speaker, index) => {
    if (speakers.after[index]) return;
    const session = namedBy.get(speaker.id);
    if (!session) return void removed.add(speaker.id);
    speakers.after[index] = speaker;
    remarks.note(
      `${quote(speaker.name)} stays, since the session ${quote(session.topic)} names them. Take them out of it first.`,
    );
  });
  schedule.after = schedule.after.map((session) => {
    const staying = session?.speakers?.filter((id) => !removed.has(id));
    if (!session || staying?.length === session.speakers?.length) return session;
    return { ...session, speakers: staying?.length ? staying : undefined };
  });
}
