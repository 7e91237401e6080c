import { clashesIn, hasMoved, parseStars, starCode } from "../../../src/lib/stars";

const talk = (start: number, minutes: number, cancelled = false) => ({
  start: start * 60_000,
  minutes,
  room: "Hall",
  dayIndex: 0,
  isBreak: false,
  cancelled,
});

test("a talk's code is a promise to shared links, and no two of 1,400 talks have the same", () => {
  // The FNV-1a hash of "a" is 0xe40c292c.
  expect([starCode("a"), starCode("A")]).toEqual(Array(2).fill((0xe40c292c).toString(36)));
  expect(new Set(Array.from({ length: 1400 }, (_, index) => starCode(`talk-${index}`))).size).toBe(1400);
});

test("talks clash where they overlap, not where they touch or one is cancelled", () => {
  const talks = [talk(0, 120), talk(10, 10), talk(60, 60), talk(120, 30), talk(130, 10, true)];
  const clashes = clashesIn(talks);
  expect(talks.map((each) => clashes.get(each)?.map((rival) => talks.indexOf(rival)))).toEqual([
    [1, 2],
    [0],
    [0],
    undefined,
    undefined,
  ]);
});

test("a talk has moved when its start or its room is not the starred one", () => {
  const star = talk(0, 30);
  const talks = [talk(0, 45), talk(5, 30), { ...star, room: "Lab" }];
  expect(talks.map((each) => hasMoved(each, star))).toEqual([false, true, true]);
});

test.each(["", "null", "{", "7", '["a"]', '{"a":null,"b":{"start":"soon"}}'])(
  "%p in storage is no stars",
  (text) => {
    expect(parseStars(text)).toEqual({});
  },
);
