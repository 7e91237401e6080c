import {
  findDayInProgress,
  listDayWindows,
  chooseOpeningDay,
  getPhase,
  listNextTalks,
} from "../../../src/lib/programme/sessions";

const at = (minutes: number) => minutes * 60_000;
const slot = (start: number, minutes: number, more = {}) => ({
  start: at(start),
  minutes,
  dayIndex: 0,
  cancelled: false,
  isBreak: false,
  ...more,
});

test("a day's hours run to the end of its longest session, and leave out cancelled ones", () => {
  const slots = [
    slot(0, 30, { cancelled: true }),
    slot(100, 200),
    slot(120, 10),
    slot(2000, 30, { dayIndex: 1, cancelled: true }),
  ];
  expect(listDayWindows(slots)).toEqual([{ dayIndex: 0, from: at(70), until: at(330) }]);
});

test("where two days' hours overlap, the later is in progress", () => {
  const windows = listDayWindows([slot(0, 60), slot(100, 60, { dayIndex: 1 })]);
  expect([69, 70].map((now) => findDayInProgress(windows, at(now)))).toEqual([0, 1]);
});

test("an address that names no day of the edition leaves the choice to the clock", () => {
  const windows = listDayWindows([slot(0, 60, { dayIndex: 1 })]);
  expect(
    ["#day1", "#day0", "#day3", "#main", ""].map((hash) => chooseOpeningDay(hash, 2, windows, 0)),
  ).toEqual([0, 1, 1, 1, 1]);
});

test("the schedule opens on the next day between two days, and on the first before and after the congress", () => {
  const windows = listDayWindows([
    slot(0, 60),
    slot(3000, 60, { dayIndex: 2 }),
    slot(4500, 60, { dayIndex: 3 }),
  ]);
  expect([-500, 30, 500, 3030, 3500, 9000].map((now) => chooseOpeningDay("", 4, windows, at(now)))).toEqual([
    0, 0, 2, 2, 3, 0,
  ]);
});

test("the congress is under way from its first start until its last end", () => {
  const slots = [slot(10, 10), slot(100, 10)];
  expect([at(10) - 1, at(10), at(50), at(110) - 1, at(110)].map((now) => getPhase(slots, now))).toEqual([
    "before",
    "during",
    "during",
    "during",
    "after",
  ]);
  expect(getPhase([slot(0, 10, { cancelled: true })], 0)).toBeUndefined();
});

test("next are all the talks of the soonest start, and no break or cancelled one", () => {
  const slots = [
    slot(0, 5),
    slot(5, 5, { isBreak: true }),
    slot(7, 5, { cancelled: true }),
    slot(10, 5),
    slot(10, 9),
    slot(20, 5),
  ];
  expect(listNextTalks(slots, 0)).toEqual([slots[3], slots[4]]);
  expect(listNextTalks(slots, at(20))).toEqual([]);
});
