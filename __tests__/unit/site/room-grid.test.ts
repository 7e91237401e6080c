import fc from "fast-check";
import { overlap } from "../../../src/lib/programme/sessions";
import { buildRoomGrid } from "../../../src/site/room-grid";

const session = (start: number, minutes: number, room?: string, isBreak = false) => ({
  start: start * 60_000,
  minutes,
  room,
  isBreak,
});
const pause = (start: number, minutes: number) => session(start, minutes, undefined, true);
const ROOMS = [..."ABCDEFGHIJKL"];

function layOut(sessions) {
  const grid = buildRoomGrid(sessions, ROOMS);
  return { ...grid, areas: sessions.map((each) => grid.areas.get(each)) };
}

test.each([
  ["one room", [session(0, 30, "A"), session(0, 30, "A")]],
  ["rooms that take turns", [session(0, 30, "A"), session(30, 30, "B")]],
  ["a workshop through a break", [session(0, 300, "A"), pause(60, 60)]],
  ["no session", []],
])("a day with %s needs no grid", (_, sessions) => {
  expect(buildRoomGrid(sessions, ROOMS)).toBeUndefined();
});

test("parallel sessions get a column each, in the programme's order, and plenaries and breaks go across", () => {
  const { columns, areas } = layOut([
    session(0, 60, "C"),
    pause(60, 15),
    session(75, 30, "B"),
    session(75, 60, "A"),
  ]);
  expect(columns).toEqual([
    { room: "A", lanes: 1, share: 1 },
    { room: "B", lanes: 1, share: 1 },
  ]);
  expect(areas).toEqual(["2/2/3/-1", "3/2/4/-1", "4/3/5/4", "4/2/6/3"]);
});

test("a break goes across the rooms that a workshop leaves free", () => {
  const sessions = [session(0, 480, "A"), session(0, 5, "B"), session(0, 5, "C"), pause(240, 60)];
  expect(layOut(sessions).areas.at(-1)).toBe("4/3/5/5");
});

test("posters at once in one room share a cell, and those beside a reception get a lane", () => {
  const sessions = [session(0, 60, "A"), session(0, 60, "B"), session(10, 10, "B"), session(10, 10, "B")];
  const { columns, areas } = layOut(sessions);
  expect(columns[1]).toMatchObject({ room: "B", lanes: 2 });
  expect(areas.slice(1)).toEqual(["2/3/5/4", "3/4/4/5", "3/4/4/5"]);
});

test("a room that is busy all day is wider than one that is used once", () => {
  const busy = [0, 30, 60, 90, 120, 150].map((start) => session(start, 30, "A"));
  expect(layOut([session(0, 180, "B"), ...busy]).columns.map(({ share }) => share)).toEqual([2, 1]);
});

test("height follows length, but hours in which nothing runs are short", () => {
  const { heights } = layOut([session(0, 30, "A"), session(0, 90, "B"), session(600, 30, "A")]);
  expect(heights).toEqual([7.5, 12.8, 2, 7.5]);
});

test("in any day, no two sessions cover each other unless they share a cell", () => {
  const anySession = fc
    .tuple(fc.nat(40), fc.constantFrom(5, 30, 45, 480), fc.constantFrom(undefined, ...ROOMS), fc.nat(5))
    .map(([start, minutes, room, kind]) =>
      kind ? session(start * 15, minutes, room) : pause(start * 15, minutes),
    );
  const holds = (unsorted) => {
    const sessions = [session(0, 5, "A"), session(0, 5, "B"), ...unsorted].sort((a, b) => a.start - b.start);
    const { areas, columns } = layOut(sessions);
    const lastLine = columns.reduce((sum, { lanes }) => sum + lanes, 2);
    const spans = areas.map((area) =>
      area.split("/").map((line) => (line === "-1" ? lastLine : Number(line))),
    );
    const covered = sessions.filter((a, i) =>
      sessions.some(
        (b, j) =>
          areas[i] !== areas[j] && overlap(a, b) && spans[i][1] < spans[j][3] && spans[j][1] < spans[i][3],
      ),
    );
    expect(covered).toEqual([]);
    expect(
      spans.filter(([top, left, bottom, right]) => !(top < bottom && left < right && right <= lastLine)),
    ).toEqual([]);
  };
  fc.assert(fc.property(fc.array(anySession, { maxLength: 40, size: "max" }), holds), {
    seed: 1,
    numRuns: 300,
  });
});

test.each([
  ["Talk", "3/3/4/4"],
  [undefined, "3/3/4/4"],
  ["Keynote", "3/2/4/-1"],
])("a session of kind %s with nothing beside it takes the area %s", (kind, area) => {
  const { areas } = layOut([session(0, 30, "A"), session(0, 30, "B"), { ...session(30, 30, "B"), kind }]);
  expect(areas[2]).toBe(area);
});
