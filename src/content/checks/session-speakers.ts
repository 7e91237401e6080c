import type { EditionWith } from "../lists/list";
import type { Session } from "../lists/schedule-entry";
import type { Speaker } from "../lists/speakers";
import { guesser } from "../near-miss";
import type { ProblemList } from "../problem";
import { didYouMean, quote } from "../wording";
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
        `"speakers" names ${quote(id)}, who is not in speakers.json.`,
        didYouMean(idsByName.get(id.toLowerCase()) ?? guess(id), "Add the speaker there first."),
      );
    });
    forEachRepeat(named, (position) => {
      const message = `"speakers" names ${quote(named[position] ?? "")} twice.`;
      problems.error(schedule.locate(index, "speakers", position), message, "Remove one.");
    });
  });
}
