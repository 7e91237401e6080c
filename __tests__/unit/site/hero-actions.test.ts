import { listHeroActions } from "../../../src/site/calls-to-action";

const action = (label: string, opens?: string, closes?: string) => ({ label, url: "/", opens, closes });
const spans = (event: object) =>
  listHeroActions({ name: "A", ...event }).map(({ label, from, until }) =>
    [label, ...[from, until].map((moment) => moment && new Date(moment).toISOString().slice(5, 13))].join(
      " ",
    ),
  );

test("beside Register Now, each action shows between its own dates", () => {
  const actions = [action("Submit", "2030-03-01", "2030-06-15 AoE"), action("Volunteer")];
  expect(spans({ registration: {}, actions })).toEqual(["Submit 03-01T00 06-16T12", "Volunteer  "]);
});

test("without registration, an action is left out while it stands where Register Now would", () => {
  const actions = [
    action("Submit", "2030-03-01", "2030-03-31"),
    action("Review", "2030-03-20", "2030-04-30"),
    action("Volunteer", "2030-02-01", "2030-08-31"),
  ];
  expect(spans({ actions })).toEqual([
    "Review 03-20T00 04-01T00",
    "Volunteer 03-01T00 04-01T00",
    "Volunteer 04-01T00 05-01T00",
  ]);
});
