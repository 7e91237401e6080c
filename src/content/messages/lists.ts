// Problems between the entries of the lists: the programme, papers, people, dates, fees, sponsors and photos.
import type { SourceLocation } from "../location";
import { capitalise, didYouMean, joinWords, quote } from "../wording";
import type { Catalogue, NoValues } from "./vocabulary";

/** The earlier entry that a problem is also about. */
interface Other {
  other: SourceLocation;
}

const MOST_DAYS_NAMED = 14;

export const LIST_MESSAGES = {
  "id-twice": ({ id, other, isOtherCase }: Other & { id: string; isOtherCase: boolean }, say) => [
    `${say.field("id")} is ${quote(id)}, which ${say.entry(other, "entry")} has already${isOtherCase ? " (letter case does not count)" : ""}.`,
    "Give this entry an id of its own, or remove it if it is a copy.",
  ],
  "former-id-twice": ({ id, other, isInUse }: Other & { id: string; isInUse: boolean }, say) => [
    `${say.field("formerIds")} names ${quote(id)}, which ${say.entry(other, "entry")} ${isInUse ? "has now" : "names too"}. Links and calendars can follow only one of the two.`,
    isInUse ? "Give that entry another id, or remove this former id." : "Remove it from one of them.",
  ],
  "unknown-speaker": ({ id, guess }: { id: string; guess?: string }, say) => [
    `${say.field("speakers")} names ${quote(id)}, who is not in ${say.file("speakers.json")}.`,
    didYouMean(guess, "Add the speaker there first."),
  ],
  "speaker-twice": ({ id }: { id: string }, say) => [
    `${say.field("speakers")} names ${quote(id)} twice.`,
    "Remove one.",
  ],
  overlap: ({ other, room, speaker }: Other & { room?: string; speaker?: string }, say) => {
    const cause = room
      ? ` in the room ${quote(room)}`
      : speaker
        ? ` for the speaker ${quote(speaker)}`
        : ", a break";
    return [
      `${say.field("start")} makes this session overlap ${say.entry(other, "one")}${cause}.`,
      "Move or shorten one of them.",
    ];
  },
  "outside-days": (
    {
      key,
      date,
      days,
      dayBefore,
    }: { key: "start" | "day"; date: string; days: string[]; dayBefore?: string },
    say,
  ) => [
    `${say.field(key)} ${key === "day" ? `is ${quote(date)}` : `falls on ${date}`}, which is not one of the edition's days (${joinWords(days.slice(0, MOST_DAYS_NAMED))}).`,
    `Correct it, or add the day to ${say.field("days", "event.json")} in ${say.file("event.json")}.${dayBefore ? ` For a session after midnight, add "day": "${dayBefore}".` : ""}`,
  ],
  "far-from-day": ({ date, day }: { date: string; day: string }, say) => [
    `${say.field("start")} falls on ${date}, more than a day from its ${say.field("day")}, ${day}.`,
    "Correct one of the two.",
  ],
  "schedule-needs-field": ({ key, example }: { key: string; example: string }, say) => [
    `${say.field(key)} is missing, and an edition with a schedule needs it.`,
    `Add it, like "${key}": ${example}.`,
  ],
  "night-session": ({ time, inAfternoon }: { time: string; inAfternoon: string }, say) => [
    `This session starts at ${time} in the night.`,
    `If it is in the afternoon, write ${inAfternoon}. If the night is right, add ${say.field("day")} with its date.`,
  ],
  "time-as-title": ({ title }: { title: string }) => [
    `The title ${quote(title)} is a time.`,
    "Give the session its title.",
  ],
  "unlikely-name": ({ name }: { name: string }) => [
    `${quote(name)} does not look like a person's name.`,
    "Correct it, or remove the entry.",
  ],
  "unknown-session": ({ id, guess }: { id: string; guess?: string }, say) => [
    `${say.field("session")} names ${quote(id)}, which is not in ${say.file("schedule.json")}.`,
    didYouMean(guess, "Add the session there first."),
  ],
  "paper-in-break": ({ id }: { id: string }, say) => [
    `${say.field("session")} names ${quote(id)}, which is a break.`,
    "Name a session that has a page.",
  ],
  "outside-session": (
    { start, id, from, until }: { start: string; id: string; from: string; until: string },
    say,
  ) => [
    `${say.field("start")} is ${quote(start)}, but the session ${quote(id)} runs from ${from} to ${until}.`,
    "Give a time within the session, or move the session.",
  ],
  "board-twice": ({ board, other }: Other & { board: string }, say) => [
    `${capitalise(say.entry(other, "paper"))} has the board ${quote(board)} in this session already.`,
    "Give each paper a board of its own.",
  ],
  "ends-before-start": (_: NoValues, say) => [
    `${say.field("until")} is not after ${say.field("date")}.`,
    "Correct one of the two.",
  ],
  "same-former-date": (_: NoValues, say) => [
    `${say.field("was")} is the same as ${say.field("date")}.`,
    `Put the new date in ${say.field("date")} and the old one in ${say.field("was")}, or remove ${say.field("was")}.`,
  ],
  "fee-twice": ({ category, other }: Other & { category: string }, say) => [
    `${quote(category)} has a price for this period already, ${say.place(other)}.`,
    `Keep one, or give each its own ${say.field("period")}.`,
  ],
  "period-ends-differ": ({ period, other }: Other & { period: string }, say) => [
    `The period ${quote(period)} ends at another time ${say.place(other)}.`,
    `Give a period one ${say.field("until")}, or name the two apart.`,
  ],
  "sponsor-twice": ({ other }: Other, say) => [
    `This sponsor is in the same tier already, ${say.place(other)}.`,
    "Remove one.",
  ],
  "unknown-photo": ({ name, year, guess }: { name: string; year: number; guess?: string }, say) => [
    `${say.field("file")} names ${quote(name)}, which is not a photo in ${say.file(`${year}/gallery/`)}.`,
    didYouMean(guess, "Add the photo there, or remove this entry."),
  ],
  "photo-twice": ({ other }: Other, say) => [
    `${say.field("file")} names the same photo as ${say.entry(other, "entry")}.`,
    "Keep one entry for each photo.",
  ],
} satisfies Catalogue;
