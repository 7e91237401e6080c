import fs from "node:fs";
import { memoryStore } from "../../fixtures/memory-store";
import { planImport } from "../../../src/import/plan-import";
import { describeProblem } from "../../../src/editor/screens/import/shared";
import { parseAddress } from "../../../src/editor/addresses";
import { FILE_SCHEMAS } from "../../../src/content/model";
import { describeSchema } from "../../../src/content/model/field-tree";
import { listRemarks } from "../../../src/editor/forms/remarks";
import { showProblems } from "../../../src/editor/problems/shown-problems";
import { findSeason } from "../../../src/editor/screens/home/season";
import { check, EVENT, type Files, inMemory, SITE, TALK } from "../content/content-folder";

const shown = async (files: Files) => showProblems((await check(files)).problems, inMemory(files));

test("an overlap names the other talk, and leads to the field", async () => {
  const talks = [
    { ...TALK, room: "A", topic: "Crop Doctor" },
    { ...TALK, id: "b", room: "A", start: "2030-08-30 10:30" },
  ];
  // One entry a line, and one field a line.
  for (const schedule of [talks, `[\n${talks.map((talk) => `  ${JSON.stringify(talk)}`).join(",\n")}\n]`]) {
    const overlap = (await shown({ "2030/schedule.json": schedule })).find(({ path }) => path === "start");
    expect(overlap.message).toBe('It overlaps "Crop Doctor" in the room "A".');
    expect(parseAddress(overlap.address)).toMatchObject({
      collection: "schedule",
      item: "b",
      query: { year: "2030", field: "start" },
    });
  }
});

test("no mistake that a form can make is told by a line, a file or a command", async () => {
  const fee = { category: "Student", price: "1", period: "Early", until: "2030-01-01" };
  const redirects = [
    { from: "/a", to: "/b" },
    { from: "/b", to: "/" },
    { from: "/a", to: "/" },
  ];
  const problems = [
    ...(await shown({
      "site.json": {
        ...SITE,
        currentEdition: 2040,
        redirects,
        navigation: [{ label: "X", to: "/nowhere/" }, { label: "Y" }],
      },
    })),
    ...(await shown({
      "2030/event.json": { name: "C" },
      "2030/schedule.json": [TALK],
      "2030/fees.json": [fee],
    })),
    ...(await shown({
      "2030/event.json": {
        ...EVENT,
        banner: "gone.jpg",
        attendance: "hybrid",
        links: [{ label: "L", url: "/2030/files/gone.pdf" }],
      },
      "2030/schedule.json": [
        { ...TALK, speakers: ["nobody"] },
        { ...TALK, start: "2030-09-01 00:30" },
      ],
      "2030/fees.json": [fee, { ...fee, until: "2030-02-02" }],
      "2030/sponsors.json": [{ name: "S" }, { name: "S" }],
      "2030/gallery.json": [{ file: "gone.jpg" }],
      "2030/papers.json": [{ id: "1", title: "P", authors: [], session: "gone" }],
      "2030/files/people.csv": "a,b",
      "pages/lonely.md": "# Lonely\n\n[Gone](/gone/) ![](gone.png)\n",
      "words.json": { "ambassadors.found.one": "{wrong}" },
    })),
  ].map(({ place, message, fix }) => `${place}: ${message} ${fix}`);
  expect(problems.length).toBeGreaterThan(20);
  expect(
    problems.filter((text) => /\.(json|md)\b|\blines? \d|npm |--\w|":/.test(text.replace(/^.*?: /, ""))),
  ).toEqual([]);
});

test("no word of an import names a flag or a command", async () => {
  const folder = "__tests__/fixtures/import";
  const said: string[] = [];
  for (const fileName of fs.readdirSync(folder).filter((name) => name.includes("."))) {
    for (const kind of ["schedule", "committee", "papers", "sessionize"]) {
      const bytes = fs.readFileSync(`${folder}/${fileName}`);
      const { problems, questions } = await planImport(
        { kind, fileName: "sheet", bytes },
        await memoryStore(inMemory({})),
      );
      said.push(
        ...problems.map(describeProblem).flatMap(({ message, fix }) => [message, fix]),
        ...questions.map(({ text }) => text),
      );
    }
  }
  expect(said.filter((text) => /--\w|npm |\w\.json|\w=/.test(text))).toEqual([]);
  expect(said).toContain("To give the zone of those that name none, use “Time zone of its times”.");
});

test("a form tells of a passed announcement, a doubled https and an empty field, and not of what was there", () => {
  const event = describeSchema(FILE_SCHEMAS.event, "event");
  const old = { name: "C", announcement: "Old", announcementUntil: "2030-01-01" };
  const remarks = (value: object) =>
    listRemarks(event, old, { ...old, ...value }, { now: Date.parse("2030-06-01"), zone: "UTC" }).map(
      ({ path, isError }) => `${path} ${isError ? "error" : "warning"}`,
    );
  expect(remarks({ title: "Other" })).toEqual([]);
  expect(remarks({ announcement: "New" })).toEqual(["announcementUntil warning"]);
  expect(remarks({ announcement: "New", announcementUntil: "2030-06-01" })).toEqual([]);
  expect(
    remarks({ joinUrl: "https://https://example.org", links: [{ url: "https://example.org" }] }),
  ).toEqual(["joinUrl error", "links.0.label error"]);
  expect(
    remarks({ announcement: "[Here](https://https://example.org)", announcementUntil: undefined }),
  ).toEqual(["announcement error"]);
});

test.each([
  ["2030-01-01", "early", "It begins in 241 days."],
  ["2030-08-29", "near", "It begins tomorrow."],
  ["2030-08-31", "during", "Today is day 2 of 2."],
  ["2030-09-03", "over", "It ended 3 days ago."],
])("on %s the first screen knows the season", (today, season, sentence) => {
  expect(findSeason(EVENT.days, today)).toEqual({ season, sentence });
});

test.each([
  [
    "?page=forms&year=2030&item=_1#/collections/committee/entries/_1",
    { page: "forms", collection: "committee", item: "_1" },
  ],
  ["#/collections/settings/entries/site", { page: "forms", collection: "site" }],
  [
    "#/collections/gallery/new?file=a+b.jpg",
    { collection: "gallery", isNew: true, query: { file: "a b.jpg" } },
  ],
  ["#/search/Zo%C3%AB", { page: "forms", search: "Zoë" }],
  ["?page=text&file=site.json&line=3", { page: "text", query: { file: "site.json", line: "3" } }],
  ["", { page: "home" }],
])("the address %s leads to its place", (address, place) => {
  expect(parseAddress(address)).toMatchObject(place);
});
