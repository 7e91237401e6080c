import { liveAt } from "../../../src/lib/live";
import { dayWindows } from "../../../src/lib/programme";

const session = (id: string, start: number, minutes: number, more = {}) => ({
  id,
  start: start * 60_000,
  minutes,
  dayIndex: 0,
  cancelled: false,
  isBreak: false,
  room: "Hall",
  joinUrl: null,
  ...more,
});
const IN_LAB = { room: "Lab", joinUrl: "lab" };
const sessions = [
  session("talk", 0, 40),
  session("workshop", 0, 90, IN_LAB),
  session("dropped", 40, 5, { cancelled: true, joinUrl: "dropped" }),
  session("second", 45, 45),
  session("lunch", 90, 60, { isBreak: true, room: null }),
  session("clinic", 150, 30, IN_LAB),
  session("tomorrow", 1440, 60, { dayIndex: 1 }),
];

function joinsAt(minute: number, room?: string, joinUrl = "hall") {
  const live = liveAt({ sessions, windows: dayWindows(sessions), joinUrl }, minute * 60_000, room);
  return [live.joinUrl, Object.fromEntries([...live.joins].map(([{ id }, url]) => [id, url]))];
}

test.each([
  ["before the day's hours", -31, undefined, {}],
  ["half an hour before two sessions", -30, undefined, { talk: "hall", workshop: "lab" }],
  ["with two sessions on", 10, undefined, { talk: "hall", workshop: "lab" }],
  ["with one on, beside a cancelled one", 41, "lab", { workshop: "lab" }],
  ["in a break", 100, "lab", { clinic: "lab" }],
  ["just after the day's last session", 180, "hall", {}],
  ["overnight", 240, undefined, {}],
  ["once the congress has ended", 1500, undefined, {}],
])("Join %s", (_, minute, joinUrl, joins) => {
  expect(joinsAt(minute)).toEqual([joinUrl, joins]);
});

test("with a room chosen, Join leads there or nowhere", () => {
  expect(joinsAt(10, "Lab")).toEqual(["lab", { workshop: "lab" }]);
  expect(joinsAt(41, "Hall")).toEqual(["hall", { second: "hall" }]);
  expect(joinsAt(160, "Hall")).toEqual([undefined, {}]);
});

test("a session without any link does not borrow the one next door", () => {
  expect(joinsAt(10, undefined, null)).toEqual([undefined, { workshop: "lab" }]);
});
