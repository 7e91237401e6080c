import type { DateTime } from "luxon";
import { groupBy } from "../../lib/group-by";
import { MAX_SESSION_MINUTES, type Session } from "../../content/model";
import { isDate, readMoment } from "../../content/time";
import { quote } from "../../content/wording";
import { RowError, type ImportProblems } from "../import-error";
import type { SessionRow } from "../rows/sessions";
import { namesABreak } from "../values/breaks";
import { shiftedDate } from "../values/date";
import { readDuration } from "../values/duration";
import { decodeEntities } from "../values/html";
import { safeMarkdown } from "../values/markdown";
import { momentText } from "../values/moment";
import { oneLine, textKey } from "../values/text";
import type { ExportedDay, ExportedPerson, ExportedTalk } from "./export-file";

type IdField = "guid" | "code" | "id";

/** Gives an item the first of its ids that no item of another `identity` has. */
function sourceIds<T extends Partial<Record<IdField, string>>>(
  items: readonly T[],
  fields: readonly IdField[],
  identity: (item: T) => string,
  remarks: ImportProblems,
): (item: T) => string | undefined {
  const usable = fields.map((field) => {
    const groups = [...groupBy(items, (item) => item[field])];
    const shared = new Set(
      groups.filter(([, group]) => new Set(group.map(identity)).size > 1).map(([id]) => id),
    );
    for (const id of shared)
      remarks.note(`The export gives the ${field} ${quote(id)} to several entries, so it is ignored.`);
    // Some exports give 0 to everyone who has no account.
    return (item: T) => (item[field] === "0" || shared.has(item[field] ?? "") ? undefined : item[field]);
  });
  return (item) => usable.map((idOf) => idOf(item)).find(Boolean);
}

export function dateOfDay({ date, day_start }: ExportedDay): string | undefined {
  return [date, day_start].map((text) => text?.slice(0, 10) ?? "").find(isDate);
}

function readStart({ date = "", start = "", day }: ExportedTalk, zone: string): DateTime<true> {
  const whole = readMoment(date, zone) ?? readMoment(start, zone);
  if (whole) return whole;
  const onDate =
    date === "" || isDate(date) ? readMoment(`${date || dateOfDay(day)} ${start}`, zone) : undefined;
  if (!onDate)
    throw new RowError(
      `its start (${quote(`${date} ${start}`.trim())}) cannot be read. Correct "date" in the export.`,
    );
  // A day of an export runs on past midnight.
  const dayStart = readMoment(day.day_start ?? "", zone);
  const isNight = date === "" && onDate.hour < 6 && (dayStart ? onDate < dayStart : onDate.hour < 4);
  return isNight ? onDate.plus({ days: 1 }) : onDate;
}

function readMinutes({ duration, end = "" }: ExportedTalk, start: DateTime<true>, zone: string): number {
  // pretalx writes a long session as days:hours:minutes.
  const [, days = "0", hours, minutes] =
    /^(?:([1-7]):(?=[01]\d|2[0-3]))?(\d+):([0-5]\d)$/.exec(duration ?? "") ?? [];
  if (duration !== undefined && hours === undefined) return readDuration(duration);
  const endOnClock = readMoment(`${start.toISODate()} ${end}`, zone);
  const until =
    readMoment(end, zone) ?? (endOnClock && endOnClock < start ? endOnClock.plus({ days: 1 }) : endOnClock);
  const length =
    hours === undefined
      ? Math.round(until?.diff(start).as("minutes") ?? 0)
      : (Number(days) * 24 + Number(hours)) * 60 + Number(minutes);
  if (length >= 1 && length <= MAX_SESSION_MINUTES) return length;
  throw new RowError('it has no usable length. Give it one in the export, like "duration": "00:45".');
}

function readTiming(talk: ExportedTalk, zone: string): Pick<Session, "start" | "minutes" | "day"> {
  const start = readStart(talk, zone);
  const listedUnder = dateOfDay(talk.day);
  const day = listedUnder === shiftedDate(start.toISODate(), -1) ? listedUnder : undefined;
  return { start: momentText(start, zone), minutes: readMinutes(talk, start, zone), day };
}

function abstractOf({ subtitle, abstract, description }: ExportedTalk): string | undefined {
  const parts = [subtitle, abstract, description].map((part) => safeMarkdown(part ?? "")).filter(Boolean);
  // A description often begins with the abstract over again.
  const fresh = parts.filter(
    (part, index) => !parts.slice(index + 1).some((later) => oneLine(later).startsWith(oneLine(part))),
  );
  return fresh.join("\n\n") || undefined;
}

const plainLine = (text: string): string => oneLine(decodeEntities(text));

const nameOf = (person: ExportedPerson): string =>
  plainLine(person.public_name ?? person.full_public_name ?? person.name ?? "");

export function talkRows(
  talks: readonly ExportedTalk[],
  zone: string,
  remarks: ImportProblems,
): SessionRow[] {
  const everyone = talks.flatMap((talk) => talk.persons ?? []).filter(nameOf);
  const personId = sourceIds(everyone, ["code", "guid", "id"], (person) => textKey(nameOf(person)), remarks);
  const talkId = sourceIds(
    talks,
    ["guid", "code", "id"],
    (talk) => JSON.stringify([talk.title, talk.date ?? talk.day.date, talk.start, talk.room]),
    remarks,
  );
  return talks.flatMap((talk) => {
    const { where, title, type, room } = talk;
    const timing = remarks.attempt(where, () => readTiming(talk, zone));
    if (title === undefined)
      remarks.fault(
        `${where} (${talk.date ?? talk.start ?? "no date"})`,
        'it has no "title". Give it one in the export.',
      );
    if (!timing || title === undefined) return [];
    const named = (talk.persons ?? []).filter(nameOf);
    if (named.length < (talk.persons ?? []).length)
      remarks.note(`${where}: a speaker without a name is left out.`);
    const people = named.map((person) => ({
      where,
      fields: {
        name: nameOf(person),
        bio: safeMarkdown(person.biography ?? person.abstract ?? "") || undefined,
        sourceId: personId(person),
      },
    }));
    const kind = type && (namesABreak(type) ? "break" : plainLine(type));
    const fields = {
      topic: plainLine(title),
      ...timing,
      kind,
      room: room && plainLine(room),
      abstract: abstractOf(talk),
      sourceId: talkId(talk),
    };
    return [{ where, fields, people }];
  });
}
