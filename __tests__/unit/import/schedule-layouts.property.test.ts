import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { Scratch } from "./scratch";
import { workbook } from "./workbook";

// One programme, written out in every way that people do, must import to the same sessions.

interface Talk {
  day: number;
  /** Minutes since midnight. */
  start: number;
  minutes: number;
  room: string;
  topic: string;
  speakers: string[];
}

const ROOMS = ["Hall A", "Room 2", "Main stage"];
const NAMES = ["Ada Example", "Ben O'Sample", "Zoë Trial", "Dee van Mock"];
const TOPICS = [
  'Sound, "light" and rain',
  "R&D; a review",
  "Boats | from orbit",
  "Día de datos",
  "x < y",
  "নমুনা",
];

const talkIn = fc.record({
  topic: fc.constantFrom(...TOPICS),
  speakers: fc.shuffledSubarray(NAMES, { maxLength: 2 }),
});
const slots = fc.array(
  fc.record({
    minutes: fc.constantFrom(20, 45, 60, 90),
    talks: fc.array(talkIn, { minLength: 3, maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 5 },
);

/** Two days of slots that follow each other from nine o'clock, with a talk in every room. */
const programmes = fc.tuple(slots, slots).map((days) =>
  days.flatMap((day, at): Talk[] => {
    let end = 9 * 60;
    return day.flatMap(({ minutes, talks }, slot) => {
      end += minutes;
      return talks.map(({ topic, speakers }, room) => ({
        day: 30 + at,
        start: end - minutes,
        minutes,
        room: ROOMS[room] ?? "",
        topic: `${topic} ${at}${slot}${room}`,
        speakers,
      }));
    });
  }),
);

const two = (number: number): string => String(number).padStart(2, "0");
const twelve = (hour: number): number => ((hour + 11) % 12) + 1;

const DATES: ((day: number) => string)[] = [
  (day) => `2030-08-${day}`,
  (day) => `${day}/08/2030`,
  (day) => `8/${day}/30`,
  (day) => `${day}.8.2030`,
  (day) => `${day}-Aug`,
  (day) => `${day === 30 ? "Friday" : "Saturday"}, August ${day}`,
  (day) => `Day ${day - 29}`,
];

const CLOCKS: ((hour: number, minute: string) => string)[] = [
  (hour, minute) => `${two(hour)}:${minute}`,
  (hour, minute) => `${hour}.${minute}`,
  (hour, minute) => `${hour}h${minute}`,
  (hour, minute) => `${two(hour)}:${minute}:00`,
  (hour, minute) => `${twelve(hour)}:${minute} ${hour < 12 ? "AM" : "PM"}`,
  (hour, minute) => `${twelve(hour)}:${minute}`,
];

interface Spelling {
  date(day: number): string;
  time(minutes: number): string;
  names(talk: Talk): string;
}

const spellings = fc
  .tuple(fc.constantFrom(...DATES), fc.constantFrom(...CLOCKS), fc.constantFrom("; ", ", ", " & ", " and "))
  .map(([date, clock, gap]): Spelling => ({
    date,
    time: (minutes) => clock(Math.floor(minutes / 60), two(minutes % 60)),
    names: ({ speakers }) => speakers.join(gap),
  }));

type Rows = string[][];

const byDay = (talks: Talk[]): [number, Talk[]][] =>
  [30, 31].map((day) => [day, talks.filter((talk) => talk.day === day)]);
const endOf = ({ start, minutes }: Talk): number => start + minutes;
const span = (talk: Talk, { time }: Spelling): string => `${time(talk.start)} – ${time(endOf(talk))}`;
const plainRows = (talks: Talk[], how: Spelling): Rows =>
  talks.map((talk) => [span(talk, how), talk.topic, how.names(talk), talk.room]);
const PLAIN = ["Time", "Title", "Speakers", "Room"];

const LAYOUTS: Record<string, (talks: Talk[], how: Spelling) => Rows> = {
  "a date, a start and a duration": (talks, { date, time, names }) => [
    ["Date", "Start", "Duration", "Topic", "Speaker", "Room"],
    ...talks.map((talk) => [
      date(talk.day),
      time(talk.start),
      `${talk.minutes} min`,
      talk.topic,
      names(talk),
      talk.room,
    ]),
  ],
  "joined headers under a title": (talks, { date, time, names }) => [
    ["Programme"],
    ["room", "session_title", "Authors", "day", "starttime", "endtime"],
    ...talks.map((talk) => [
      talk.room,
      talk.topic,
      names(talk),
      date(talk.day),
      time(talk.start),
      time(endOf(talk)),
    ]),
  ],
  "day headings": (talks, how) => [
    PLAIN,
    ...byDay(talks).flatMap(([day, own]) => [[how.date(day)], ...plainRows(own, how)]),
  ],
  "each date typed once": (talks, how) => [
    ["Date", ...PLAIN],
    ...byDay(talks).flatMap(([day, own]) =>
      plainRows(own, how).map((row, at) => [at === 0 ? how.date(day) : "", ...row]),
    ),
  ],
  "start times only": (talks, { date, time, names }) => [
    ["Date", ...PLAIN],
    ...byDay(talks).flatMap(([day, own]) => [
      ...own.map((talk) => [date(day), time(talk.start), talk.topic, names(talk), talk.room]),
      [date(day), time(Math.max(...own.map(endOf))), "End"],
    ]),
  ],
  "a grid": (talks, how) =>
    byDay(talks).flatMap(([day, own]) => [
      [how.date(day)],
      ["Time", ...ROOMS],
      ...own
        .filter(({ room }) => room === ROOMS[0])
        .map((first) => [
          span(first, how),
          ...own
            .filter(({ start }) => start === first.start)
            .map((talk) => `${talk.topic}\n${how.names(talk)}`),
        ]),
    ]),
};

const separated = (separator: string, lineEnd: string) => (rows: Rows) =>
  rows
    .map((row) =>
      row
        .map((cell) =>
          /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(separator),
    )
    .join(lineEnd);

const files = fc.constantFrom<(rows: Rows) => string | Uint8Array>(
  separated(",", "\n"),
  separated(";", "\r\n"),
  separated("\t", "\n"),
  (rows) => workbook([{ rows }]),
);

async function expectToGive(file: string | Uint8Array, talks: Talk[]): Promise<void> {
  const scratch = new Scratch();
  await scratch.run("schedule", file);
  const people = scratch.text("speakers") ? scratch.json("speakers") : [];
  const nameOf = (id: string): unknown => people.find((person) => person.id === id)?.name;
  expect(
    scratch
      .json("schedule")
      .map(({ id, speakers = [], ...rest }) => ({ ...rest, speakers: (speakers as string[]).map(nameOf) })),
  ).toEqual(
    talks.map(({ day, start, ...rest }) => ({
      ...rest,
      start: `2030-08-${day} ${two(Math.floor(start / 60))}:${two(start % 60)}`,
    })),
  );
}

const SEEDED = { seed: 20300830, numRuns: Number(process.env.PROPERTY_RUNS ?? 25) };

test.each(Object.entries(LAYOUTS))(
  "a programme with %s gives the same sessions in any spelling and file",
  async (_, layOut) => {
    await fc.assert(
      fc.asyncProperty(programmes, spellings, files, (talks, how, save) =>
        expectToGive(save(layOut(talks, how)), talks),
      ),
      SEEDED,
    );
  },
);

test("so does a workbook with a sheet for each day", async () => {
  await fc.assert(
    fc.asyncProperty(programmes, spellings, (talks, how) => {
      const sheets = byDay(talks).map(([day, own]) => ({
        name: how.date(day).replaceAll("/", "-"),
        rows: [PLAIN, ...plainRows(own, how)],
      }));
      return expectToGive(workbook(sheets), talks);
    }),
    SEEDED,
  );
});
