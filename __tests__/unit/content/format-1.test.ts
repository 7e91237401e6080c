import { expect, test } from "@jest/globals";
import { check, EVENT, messages, SITE, TALK } from "./content-folder";

const OLD = { "site.json": { ...SITE, format: undefined } };

test.each([
  [
    "a field of another kind",
    { "2030/event.json": { ...EVENT, venue: "Hall" } },
    'The site leaves "venue" out.',
  ],
  [
    "a typo for a field",
    { "2030/schedule.json": [{ tracks: "A", ...TALK }] },
    'The site leaves "tracks" out.',
  ],
  [
    "a link to nowhere",
    { "2030/event.json": { ...EVENT, links: [{ label: "A", url: "/gone/" }] } },
    'The site leaves "links" out.',
  ],
  ["a list of another shape", { "2030/fees.json": { student: 5 } }, "The site leaves this file out."],
  ["a typo for a list", { "2030/paper.txt": "notes" }, "The site leaves this file out."],
])(
  "%s under a newer name is left out of format 1, and is an error in format 2",
  async (_, files, leftOut) => {
    const { content } = await check({ ...files, ...OLD });
    expect(content.editions[0]).toMatchObject({ fees: [], papers: [] });
    expect(content.editions[0].event).toEqual(EVENT);
    expect(await messages({ ...files, ...OLD })).toEqual([expect.stringMatching(`^warning: .*${leftOut}`)]);
    expect(await messages(files)).toEqual([expect.stringMatching("^error: ")]);
    expect((await check({ ...files, ...OLD })).problems.filter(({ leftOut }) => leftOut)).toHaveLength(1);
  },
);

test("what format 1 refused is still refused", async () => {
  const files = { ...OLD, "2030/schedule.json": [{ ...TALK, rom: "A", track: [] }] };
  expect((await check(files)).content).toBeUndefined();
});

test("a folder of format 1 may use the newer lists", async () => {
  const fees = [{ category: "Student", price: "Free" }];
  expect((await check({ ...OLD, "2030/fees.json": fees })).content.editions[0].fees).toEqual(fees);
});
