import {
  assignLanes,
  moveSession,
  movePapers,
  listPaperSessions,
  shiftSessions,
  toBoardSession,
  swapSessions,
  removeFromSession,
  addToSession,
} from "../../../src/editor/screens/board/sessions";

const slot = (id: string, time: string, minutes: number, room?: string) =>
  toBoardSession({ _item: id, id, start: `2030-08-30 ${time}`, minutes, room }, "Asia/Dhaka");
const [a, b, c, other, tea] = [
  slot("a", "10:00", 20, "A"),
  slot("b", "10:25", 45, "A"),
  slot("c", "23:50", 10, "A"),
  slot("x", "10:30", 30, "B"),
  slot("tea", "12:00", 15),
];
const all = [a, b, c, other, tea];
const told = (entries) =>
  entries.map(({ id, start, room, day }) => [id, start.slice(8), room, day].filter(Boolean).join(" "));

test("a time with an offset stands at the edition's hour, and stays as typed while only its room changes", () => {
  const typed = toBoardSession({ id: "a", start: "2030-08-30T04:00Z", minutes: 30 }, "Asia/Dhaka");
  expect([
    typed.from,
    moveSession(typed, { room: "B" }).start,
    moveSession(typed, { from: 615 }).start,
  ]).toEqual([600, "2030-08-30T04:00Z", "2030-08-30 10:15"]);
});

test("neighbours of unlike lengths swap without a clash, and others take each other's time and room", () => {
  expect(told(swapSessions(b, a, all))).toEqual(["a 30 10:50 A", "b 30 10:00 A"]);
  expect(told(swapSessions(a, other, all))).toEqual(["a 30 10:30 B", "x 30 10:00 A"]);
});

test("a shift moves the rest of one room, and a talk that passes midnight stays under its day", () => {
  expect(told(shiftSessions(b, 15, all))).toEqual(["b 30 10:40 A", "c 31 00:05 A 2030-08-30"]);
  expect(told(shiftSessions(tea, -5, all))).toEqual(["c 30 23:45 A", "tea 30 11:55"]);
});

test("only sessions that overlap share a column", () => {
  expect([...assignLanes([a, b, other, c]).values()].map(({ lane, of }) => `${lane}/${of}`)).toEqual([
    "0/1",
    "0/2",
    "1/2",
    "0/1",
  ]);
});

test("a paper can be in two sessions, and taken out of either", () => {
  const twice = addToSession(addToSession({ id: "1" }, "a"), "b");
  expect([twice.session, listPaperSessions(twice), listPaperSessions(removeFromSession(twice, "a"))]).toEqual(
    [undefined, ["a", "b"], ["b"]],
  );
});

test("a paper's own time moves with its session", () => {
  const paper = (start: string) => ({
    id: "1",
    presentations: [
      { session: "a", start },
      { session: "b", start: "10:30" },
    ],
  });
  const untimed = { id: "2", session: "a" };
  expect(movePapers([paper("10:05"), untimed], a, slot("a", "11:15", 20))).toEqual([paper("11:20")]);
});

describe("on a night when the clocks change", () => {
  const inLisbon = (start: string) => toBoardSession({ id: "a", start, minutes: 30 }, "Europe/Lisbon");
  const shift = (start: string, minutes: number) => {
    const one = inLisbon(start);
    return shiftSessions(one, minutes, [one])[0].start;
  };

  test("a shift passes over the hour that is skipped", () => {
    expect(shift("2030-03-31 00:45", 30)).toBe("2030-03-31 02:15");
  });

  test("a shift into the hour that comes twice says which is meant", () => {
    expect([shift("2030-10-27 00:45", 30), shift("2030-10-27 00:45", 90)]).toEqual([
      "2030-10-27 01:15+01:00",
      "2030-10-27 01:15+00:00",
    ]);
  });

  test("a talk that is moved to that day keeps its time of day", () => {
    expect(moveSession(inLisbon("2030-03-30 10:00"), { day: "2030-03-31" }).start).toBe("2030-03-31 10:00");
  });
});
