import { describeEdition, describeTalk } from "../../../src/lib/page/structured-data";

const ROOT = "https://example.org";
const EDITION = {
  year: 2030,
  isCurrent: true,
  name: "A",
  title: null,
  description: null,
  days: ["2030-08-30"],
  attendance: null,
  venue: null,
};
const venue = { name: "Hall", address: "1 Road", url: null };
const PLACE = { "@type": "Place", name: "Hall", address: "1 Road", url: null };
const ONLINE = { "@type": "VirtualLocation", url: `${ROOT}/` };

test.each([
  [null, "Online", ONLINE],
  ["in-person", "Offline", PLACE],
  ["hybrid", "Mixed", [PLACE, ONLINE]],
])("an edition whose attendance is %s is described as %s", (attendance, mode, location) => {
  expect(describeEdition(ROOT, { ...EDITION, attendance, venue })).toMatchObject({
    eventAttendanceMode: `https://schema.org/${mode}EventAttendanceMode`,
    location,
  });
});

test("a talk is held where its edition is", () => {
  const talk = { id: "t", topic: "T", summary: null, start: 0, minutes: 5, cancelled: false, speakers: [] };
  expect(describeTalk(ROOT, { ...EDITION, attendance: "in-person", venue }, talk).location).toEqual(PLACE);
});

test("an edition without days is not described as an event", () => {
  expect(describeEdition(ROOT, { ...EDITION, days: [] })).toBeUndefined();
});
