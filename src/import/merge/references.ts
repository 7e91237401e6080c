import type { Paper } from "../../content/lists/papers";
import { presentationsOf } from "../../content/lists/presentations";
import type { Entry } from "../../content/lists/sheet";
import type { Session, Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import type { ImportProblems } from "../import-error";
import { entriesAfter, type ListChange } from "./types";

/** How the entries of one list name those of another. */
export interface Reference<Target, Referrer> {
  idsIn(referrer: Referrer): readonly string[];
  /** The referrer with only these ids left. */
  withIds(referrer: Referrer, ids: string[]): Referrer;
  whyItStays(target: Target, referrer: Referrer): string;
}

export const SPEAKERS_OF_SESSIONS: Reference<Speaker, Session> = {
  idsIn: ({ speakers = [] }) => speakers,
  withIds: (session, ids) => ({ ...session, speakers: ids.length > 0 ? ids : undefined }),
  whyItStays: ({ name }, { topic }) => `${quote(name)} stays, since the session ${quote(topic)} names them.`,
};

export const SESSIONS_OF_PAPERS: Reference<Session, Paper> = {
  idsIn: (paper) => presentationsOf(paper).map(({ session }) => session),
  withIds: (paper, ids) => ({
    ...paper,
    session: ids.find((id) => id === paper.session),
    presentations: paper.presentations?.filter(({ session }) => ids.includes(session)),
  }),
  whyItStays: ({ topic }, { title }) => `${quote(topic)} stays, since the paper ${quote(title)} names it.`,
};

/** Sees that nothing is left naming a missing entry: what a real entry names stays, and a stand-in lets go. */
export function keepWhatIsNamed<Target extends Entry, Referrer extends Entry>(
  targets: ListChange<Target>,
  referrers: ListChange<Referrer>,
  reference: Reference<Target, Referrer>,
  problems: ImportProblems,
): void {
  const real = entriesAfter(referrers).filter(({ sample }) => !sample);
  const namedBy = new Map(real.flatMap((referrer) => reference.idsIn(referrer).map((id) => [id, referrer])));
  const removed = new Set<string | undefined>();
  targets.before.forEach((target, index) => {
    if (targets.after[index]) return;
    const referrer = namedBy.get(target.id ?? "");
    if (!referrer) return void removed.add(target.id);
    targets.after[index] = target;
    problems.note(reference.whyItStays(target, referrer), "Change that first.");
  });
  referrers.after = referrers.after.map((referrer) => {
    const ids = referrer ? reference.idsIn(referrer) : [];
    const staying = ids.filter((id) => !removed.has(id));
    return referrer && staying.length < ids.length ? reference.withIds(referrer, staying) : referrer;
  });
}

export function noteSpeakersWithoutTalk(
  speakers: ListChange<Speaker>,
  schedule: ListChange<Session>,
  problems: ImportProblems,
): void {
  const [before, after] = [schedule.before, entriesAfter(schedule)].map(
    (sessions) => new Set(sessions.flatMap(({ speakers: ids = [] }) => ids)),
  );
  for (const { id, name } of entriesAfter(speakers)) {
    if (before?.has(id) && !after?.has(id))
      problems.note(
        `${quote(name)} is left with no talk.`,
        "They stay in speakers.json until you remove them.",
      );
  }
}
