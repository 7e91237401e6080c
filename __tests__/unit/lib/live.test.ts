import { chooseHeadline, getLiveState } from "../../../src/lib/programme/live";
import { listDayWindows } from "../../../src/lib/programme/sessions";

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
  const live = getLiveState({ sessions, windows: listDayWindows(sessions), joinUrl }, minute * 60_000, room);
  return [live.joinUrl, Object.fromEntries([...live.joins].map(([{ id }, url]) => [id, url]))];
}

test.each([
  ["before the day's hours", -31, undefined, {}],
  ["half an hour before two sessions", -30, undefined, { talk: "hall", workshop: "lab" }],
  ["with two sessions on", 10, undefined, { talk: "hall", workshop: "lab" }],
  [
    "with one on, and the next about to start in a free room",
    41,
    undefined,
    { talk: "hall", workshop: "lab", second: "hall" },
  ],
  ["once the next talk has taken over a meeting", 50, undefined, { workshop: "lab", second: "hall" }],
  [
    "in a break that two sessions may run into",
    100,
    "lab",
    { workshop: "lab", second: "hall", clinic: "lab" },
  ],
  ["later in that break", 120, "lab", { clinic: "lab" }],
  ["while the day's last session may run over", 180, "lab", { clinic: "lab" }],
  ["half an hour after the day's last session", 210, undefined, {}],
  ["overnight", 240, undefined, {}],
  ["while the very last session may run over", 1529, "hall", { tomorrow: "hall" }],
  ["once the congress has ended", 1530, undefined, {}],
])("Join %s", (_, minute, joinUrl, joins) => {
  expect(joinsAt(minute)).toEqual([joinUrl, joins]);
});

test("with a room chosen, Join leads there or nowhere", () => {
  expect(joinsAt(10, "Lab")).toEqual(["lab", { workshop: "lab" }]);
  expect(joinsAt(41, "Hall")).toEqual(["hall", { talk: "hall", second: "hall" }]);
  expect(joinsAt(160, "Hall")).toEqual([undefined, {}]);
});

test("a session without any link does not borrow the one next door", () => {
  expect(joinsAt(10, undefined, null)).toEqual([undefined, { workshop: "lab" }]);
});

test.each([
  ["no filter", 10, undefined, ["talk", "workshop"], true, undefined],
  ["no filter, and another talk about to start", 41, undefined, ["workshop"], true, "lab"],
  ["a filter that shows one of two", 10, ["workshop"], ["workshop"], true, "lab"],
  ["a filter that shows only the next", 41, ["second"], ["second"], false, "hall"],
  ["a filter that shows nothing near", 10, ["tomorrow"], ["talk", "workshop"], true, undefined],
])("the live bar with %s", (_, minute, shown, ids, isOn, joinUrl) => {
  const live = getLiveState(
    { sessions, windows: listDayWindows(sessions), joinUrl: "hall" },
    minute * 60_000,
  );
  const headline = chooseHeadline(live, 0, shown && new Set(sessions.filter(({ id }) => shown.includes(id))));
  expect({ ...headline, sessions: headline.sessions.map(({ id }) => id) }).toEqual({
    sessions: ids,
    isOn,
    joinUrl,
  });
});
