import {
  findClashes,
  createCodeFollower,
  listChanges,
  parseStars,
  getStarCode,
} from "../../../src/lib/programme/stars";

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
  expect([getStarCode("a"), getStarCode("A")]).toEqual(Array(2).fill((0xe40c292c).toString(36)));
  expect(new Set(Array.from({ length: 1400 }, (_, index) => getStarCode(`talk-${index}`))).size).toBe(1400);
});

test("talks clash where they overlap, not where they touch or one is cancelled", () => {
  const talks = [talk(0, 120), talk(10, 10), talk(60, 60), talk(120, 30), talk(130, 10, true)];
  const clashes = findClashes(talks);
  expect(talks.map((each) => clashes.get(each)?.map((rival) => talks.indexOf(rival)))).toEqual([
    [1, 2],
    [0],
    [0],
    undefined,
    undefined,
  ]);
});

const STAR = { ...talk(0, 30), topic: "Crops" };

test.each([
  [{}, []],
  [{ start: 5 }, ["moved"]],
  [{ room: "Lab" }, ["moved"]],
  [{ minutes: 20 }, ["resized"]],
  [{ topic: "Weeds", minutes: 45 }, ["retitled", "resized"]],
  [{ cancelled: true, room: null }, ["cancelled"]],
])("a starred talk that becomes %j is %j", (change, expected) => {
  expect(listChanges({ ...STAR, ...change }, STAR)).toEqual(expected);
});

test("a cancellation is news once, and so is its undoing", () => {
  const cancelled = { ...STAR, cancelled: true };
  expect([listChanges(cancelled, cancelled), listChanges(STAR, cancelled)]).toEqual([[], ["restored"]]);
});

test("a star that was saved without a title does not count as retitled", () => {
  expect(listChanges(STAR, { start: 0, minutes: 30, room: "Hall" })).toEqual([]);
});

test("a star follows its talk from any id that it has had", () => {
  const followCode = createCodeFollower([{ id: "third", formerIds: ["first", "second"] }]);
  const text = JSON.stringify({ [getStarCode("second")]: STAR, other: STAR });
  expect(Object.keys(parseStars(text, followCode))).toEqual([getStarCode("third"), "other"]);
});

test.each(["", "null", "{", "7", '["a"]', '{"a":null,"b":{"start":"soon"}}'])(
  "%p in storage is no stars",
  (text) => {
    expect(parseStars(text)).toEqual({});
  },
);
