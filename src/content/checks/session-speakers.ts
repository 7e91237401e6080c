import type { EditionWith } from "../lists/list";
import type { Session } from "../lists/schedule-entry";
import type { Speaker } from "../lists/speakers";
import { guesser } from "../near-miss";
import type { ProblemList } from "../problem";
import { forEachRepeat } from "./repeats";

export function checkSpeakersOfSessions(
  { json: { speakers, schedule } }: EditionWith<{ schedule: Session; speakers: Speaker }>,
  problems: ProblemList,
): void {
  if (!speakers.valid) return;
  const ids = new Set(speakers.valid.flatMap((speaker) => speaker?.id ?? []));
  const idsByName = new Map(speakers.valid.map((speaker) => [speaker?.name?.toLowerCase(), speaker?.id]));
  const guess = guesser([...ids]);
  schedule.valid?.forEach((session, index) => {
    const named = session?.speakers ?? [];
    named.forEach((id, position) => {
      if (id === undefined || ids.has(id)) return;
      problems.error(
        schedule.locate(index, "speakers", position),
        "unknown-speaker",
        { id, guess: idsByName.get(id.toLowerCase()) ?? guess(id) },
        { kind: "remove-value" },
      );
    });
    forEachRepeat(named, (position) => {
      problems.error(schedule.locate(index, "speakers", position), "speaker-twice", {
        id: named[position] ?? "",
      });
    });
  });
}
