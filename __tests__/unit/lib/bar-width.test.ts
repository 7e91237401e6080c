import { findBarBreakpoint } from "../../../src/lib/page/bar-width";

test.each([
  [5, "lg"],
  [8, "xl"],
  [12, undefined],
])("a bar of %i links shows them in a row from %s", (length, breakpoint) => {
  const links = Array(length).fill({ label: "Schedule" });
  expect(
    findBarBreakpoint({ name: "ABCD 2030", logoWidth: 36, links, buttons: ["Registration closed"] }),
  ).toBe(breakpoint);
});
