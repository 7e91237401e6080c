import { guesser } from "../near-miss";
import type { ProblemList } from "../problem";
import type { EditionFiles } from "../read/edition-files";
import type { JsonFile } from "../read/json-file";
import { didYouMean, quote } from "../wording";

/** Calls `report` for each value that an earlier one has already, with the indexes of both. */
export function forEachRepeat(
  values: readonly (string | undefined)[],
  report: (index: number, first: number) => void,
): void {
  const firsts = new Map<string, number>();
  values.forEach((value, index) => {
    if (value === undefined) return;
    const first = firsts.get(value);
    if (first === undefined) firsts.set(value, index);
    else report(index, first);
  });
}

function checkIds(
  json: JsonFile<"speakers" | "schedule" | "ambassadors">,
  isAddress: boolean,
  problems: ProblemList,
): void {
  const ids = (json.valid ?? []).map((entry) => entry?.id);
  forEachRepeat(isAddress ? ids.map((id) => id?.toLowerCase()) : ids, (index, first) => {
    const aside = ids[index] === ids[first] ? "" : " (letter case does not count)";
    problems.error(
      json.placeOf(index, "id"),
      `"id" is ${quote(ids[index] ?? "")}, which the entry on line ${json.placeOf(first, "id").line} has already${aside}.`,
      "Give this entry an id of its own, or remove it if it is a copy.",
    );
  });
}

function checkSpeakersOfSessions(
  { json: { speakers, schedule } }: EditionFiles,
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
        schedule.placeOf(index, "speakers", position),
        `"speakers" names ${quote(id)}, who is not in speakers.json.`,
        didYouMean(idsByName.get(id.toLowerCase()) ?? guess(id), "Add the speaker there first."),
      );
    });
    forEachRepeat(named, (position) => {
      const message = `"speakers" names ${quote(named[position] ?? "")} twice.`;
      problems.error(schedule.placeOf(index, "speakers", position), message, "Remove one.");
    });
  });
}

function checkGallery({ year, photos, json: { gallery } }: EditionFiles, problems: ProblemList): void {
  const names = new Set(photos.map((name) => name.normalize("NFC")));
  const guess = guesser([...names]);
  const files = (gallery.valid ?? []).map((entry) => entry?.file?.normalize("NFC"));
  files.forEach((file, index) => {
    if (file === undefined || names.has(file)) return;
    problems.error(
      gallery.placeOf(index, "file"),
      `"file" names ${quote(file)}, which is not a photo in ${year}/gallery/.`,
      didYouMean(guess(file.replace(/.*[/\\]/, "")), "Add the photo there, or remove this entry."),
    );
  });
  forEachRepeat(files, (index, first) => {
    const message = `"file" names the same photo as the entry on line ${gallery.placeOf(first, "file").line}.`;
    problems.error(gallery.placeOf(index, "file"), message, "Keep one entry for each photo.");
  });
}

export function checkLists(edition: EditionFiles, problems: ProblemList): void {
  checkIds(edition.json.speakers, true, problems);
  checkIds(edition.json.schedule, true, problems);
  checkIds(edition.json.ambassadors, false, problems);
  checkSpeakersOfSessions(edition, problems);
  checkGallery(edition, problems);
}
