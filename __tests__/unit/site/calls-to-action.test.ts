import { isDuring } from "../../../src/lib/time/period";
import { listCallsToAction } from "../../../src/site/calls-to-action";
import { createLocale } from "../../../src/site/locale";

const shownAt = (event: object, moments: string[]) =>
  moments.map((moment) =>
    listCallsToAction({ year: 2030, name: "Example", timeZone: "Asia/Dhaka", ...event }, createLocale())
      .filter((call) => isDuring(call, Date.parse(`${moment}+06:00`)))
      .map(({ label }) => label)
      .join(" and "),
  );

const actions = [
  { label: "Submit", url: "/a/", opens: "2030-03-01", closes: "2030-04-30" },
  { label: "Review", url: "/b/", opens: "2030-04-01", closes: "2030-05-31 AoE" },
];

test("with no registration, the first open action stands for Register Now, to the end of its last day", () => {
  const moments = ["02-28T23:59", "03-01T00:00", "04-30T23:59", "05-01T00:00", "06-01T17:59", "06-01T18:00"];
  expect(
    shownAt(
      { actions },
      moments.map((moment) => `2030-${moment}`),
    ),
  ).toEqual(["Register Now", "Submit", "Submit", "Review", "Review", "Register Now"]);
});

test("an action with no dates always stands there", () => {
  expect(shownAt({ actions: [{ label: "Submit", url: "/a/" }] }, ["2001-01-01T00:00"])).toEqual(["Submit"]);
});

test("a registration keeps its place, whatever action is open", () => {
  const registration = { opens: "2030-04-01 00:30", closes: "2030-05-01 00:00" };
  expect(
    shownAt({ actions, registration }, ["2030-04-01T00:29", "2030-04-01T00:30", "2030-05-01T00:00"]),
  ).toEqual(["Registration opens 1 April 2030", "Register Now", "Registration closed"]);
});
