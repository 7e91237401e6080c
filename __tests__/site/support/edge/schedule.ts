import type { Files } from "../edge-content";

const session = (id: string, time: string, minutes: number, room?: string, more = {}) => ({
  id,
  topic: `Topic ${id}`,
  start: `2016-05-01 ${time}`,
  minutes,
  room,
  ...more,
});

/** Twelve rooms and tracks, five-minute talks beside a day-long workshop, posters, and namesakes. */
const CROWDED_DAY = [
  session("plenary", "08:00", 60, "Room 1", { speakers: ["ada", "ada-2"], chairs: ["Kim Sample"] }),
  session("workshop", "09:00", 480, "Room 1", { track: "Track 1" }),
  ...Array.from({ length: 11 }, (_, index) =>
    session(`short-${index + 2}`, "09:00", 5, `Room ${index + 2}`, { track: `Track ${index + 2}` }),
  ),
  session("after-short", "09:05", 5, "Room 2", {
    topic: "A five-minute talk whose title is far longer than its time",
  }),
  ...["a", "b", "c"].map((id) => session(`poster-${id}`, "10:00", 60, "Room 3", { kind: "Poster" })),
  session("lunch", "12:00", 60, undefined, { kind: "break" }),
];

/** So long that the browser lays out only what is near the screen, with cards far taller than it guesses. */
const LONG_DAY = Array.from({ length: 72 }, (_, index) =>
  session(`long-${index}`, "", 50, `Room ${index % 12}`, {
    start: `2012-05-01 ${10 + Math.floor(index / 12)}:00`,
    topic: `Talk ${index} ${"of many words ".repeat(6)}`,
  }),
);

/** Awkward cases for the schedule and its talks. */
export async function addSchedule(files: Files) {
  Object.assign(files, {
    "2012/event.json": { name: "Edge 2012", timeZone: "Asia/Dhaka", days: ["2012-05-01", "2012-05-02"] },
    "2012/schedule.json": LONG_DAY,
    "2016/event.json": { name: "Edge 2016", timeZone: "Asia/Dhaka", days: ["2016-05-01"] },
    "2016/schedule.json": CROWDED_DAY,
    "2016/speakers.json": [
      { id: "ada", name: "Ada Example", affiliation: "North College" },
      { id: "ada-2", name: "Ada Example", affiliation: "South College" },
    ],
    "2016/papers.json": [
      { id: "7", title: "A paper on a poster", authors: ["Kim Sample"], session: "poster-a" },
    ],
  });
}
