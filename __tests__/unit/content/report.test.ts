import { expect, test } from "@jest/globals";
import type { Problem } from "../../../src/content/check";
import { formatAnnotations, formatJson, formatProblems, formatReport } from "../../../src/content/report";
import { check, EVENT, SITE, SVG, TALK } from "./content-folder";

const PROBLEM: Problem = {
  severity: "error",
  file: "2030/a.json",
  line: 3,
  column: 7,
  message: "Wrong.",
  fix: "Fix it.",
};

test("a problem is its place, what is wrong and the fix", () => {
  expect(formatProblems([PROBLEM], "data")).toBe("data/2030/a.json:3:7  error  Wrong.\n  Fix it.");
});

test("a warning that a whole list repeats is shown once", () => {
  const warnings = Array.from({ length: 120 }, (): Problem => ({ ...PROBLEM, severity: "warning" }));
  expect(formatProblems(warnings, "data")).toBe(
    "data/2030/a.json:3:7  warning  Wrong.\n  Fix it. It comes 120 times in this file.",
  );
});

test("the report ends with the placeholders that visitors would see, a line for each file and kind, and what the launch lacks", async () => {
  const result = await check({
    "site.json": { ...SITE, navigation: [{ label: "Ambassadors", to: "/ambassadors/" }] },
    "2030/event.json": { ...EVENT, banner: "sample-art.svg", joinUrl: "https://meet.example.org/a" },
    "2030/sample-art.svg": SVG,
    "2030/sample-unused.svg": SVG,
    "2030/ambassadors.json": Array.from({ length: 120 }, (_, id) => ({
      id,
      name: `A${id}`,
      university: "B",
      sample: true,
    })),
    "2031/event.json": { name: "Draft", sample: true },
  });
  expect(result.standIns).toHaveLength(122);
  expect(formatReport(result, "data").split("\n")).toEqual([
    "data: 0 errors, 0 warnings.",
    "",
    "Launch checklist:",
    '  [ ] data/2030/ambassadors.json:6:15  120 entries marked "sample": "A0", "A1", "A2", …',
    '  [ ] data/2030/event.json:9:14  1 link to example.org: "https://meet.example.org/a"',
    '  [ ] data/2030/  1 sample image: "sample-art.svg"',
    '  [ ] data/2030/event.json  Register Now leads to the contact page. Add the form as "url" under "registration".',
    '  [ ] data/2030/event.json  Search engines and shared links have no summary to show. Add a "description".',
    '  [ ] data/site.json  The bar shows only the name. Add a "logo".',
    '  [ ] data/site.json  Visitors have nobody to ask. Add "contacts".',
    '  [ ] data/site.json  The site has no address, so it gets no canonical links, sitemap or share cards. Add "url" here, or set SITE_URL.',
  ]);
});

test("annotations are relative to the repository, and escaped", () => {
  const problems = [PROBLEM, { ...PROBLEM, file: "a, b:c.jpg", line: undefined, message: "100%" }];
  expect(formatAnnotations(problems, "/repo/data", "/repo").split("\n")).toEqual([
    "::error file=data/2030/a.json,line=3,col=7::Wrong.%0AFix it.",
    "::error file=data/a%2C b%3Ac.jpg::100%25%0AFix it.",
  ]);
});

test("one mistake in 20,000 entries is said once, with its count and next places, and --json keeps all", async () => {
  const sessions = Array.from({ length: 20_000 }, (_, id) => ({ ...TALK, id, minutes: `${id} min` }));
  const result = await check({ "2030/schedule.json": sessions });
  const errors = result.problems.filter(({ severity }) => severity === "error");
  expect(formatProblems(errors, "data").split("\n")).toEqual([
    'data/2030/schedule.json:6:16  error  "minutes" is "0 min", but must be a whole number.',
    "  Write it in digits alone, like 45. This kind of mistake comes 20,000 times in this file, next on lines 12, 18 and 24.",
  ]);
  expect(JSON.parse(formatJson(result)).problems).toHaveLength(result.problems.length);
  expect(errors).toHaveLength(20_000);
});
