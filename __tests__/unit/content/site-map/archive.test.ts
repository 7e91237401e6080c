import { check, picture, TALK } from "../content-folder";

const many = (count: number, entry: (index: number) => object) =>
  Array.from({ length: count }, (_, index) => entry(index));
const people = (count: number) => many(count, (index) => ({ id: `p${index}`, name: `P ${index}` }));
const members = (count: number) => many(count, (index) => ({ name: `P ${index}`, role: "Member" }));
const talks = (count: number) =>
  many(count, (index) => ({ ...TALK, id: `t${index}`, room: `R${index}`, start: "2020-08-30 10:00" }));

/** The routes of a past edition with these files, but for those of rooms and of single talks, speakers and papers. */
async function routesOf(files: Record<string, unknown>) {
  const { content, problems } = await check({
    "2020/event.json": { name: "Old", timeZone: "UTC", days: ["2020-08-30", "2020-08-31"] },
    ...Object.fromEntries(Object.entries(files).map(([name, value]) => [`2020/${name}`, value])),
  });
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return content.siteMap.routes.filter(
    ({ path, template }) => template && /^\/2020\/(?!talks|rooms|speakers\/.|papers\/\d)/.test(path),
  );
}

test("an edition of the usual size is one page", async () => {
  const routes = await routesOf({
    "committee.json": members(40),
    "speakers.json": people(24),
    "schedule.json": talks(40),
  });
  expect(routes).toMatchObject([
    { path: "/2020/", template: "archive-with-schedule", context: { committee: 40, speakers: 24 } },
  ]);
});

test("long lists get pages of their own, and the edition's page keeps every anchor", async () => {
  const photo = await picture().jpeg().toBuffer();
  const [front, ...others] = await routesOf({
    "committee.json": members(41),
    "speakers.json": people(25),
    "schedule.json": talks(41),
    "ambassadors.json": people(51).map((person) => ({ ...person, university: "U" })),
    ...Object.fromEntries(many(25, (index) => [`gallery/${index}.jpg`, photo]) as [string, Buffer][]),
  });
  expect(front).toMatchObject({
    template: "archive",
    context: { gallery: 8, committee: 9, speakers: 8, ambassadors: 0 },
    anchors: ["gallery", "committee", "speakers", "programme", "day1", "day2", "ambassadors"],
  });
  expect(others.map(({ path }) => path)).toEqual(
    ["gallery", "committee", "speakers", "schedule", "ambassadors"].map((list) => `/2020/${list}/`),
  );
});

test("abstracts get pages of their own only when they would make the list heavy", async () => {
  const papers = (count: number) =>
    many(count, (index) => ({ id: `${index}`, title: "T", authors: ["A"], abstract: "word ".repeat(300) }));
  const paths = async (count: number) =>
    (await routesOf({ "papers.json": papers(count) })).map(({ path }) => path);
  expect(await paths(100)).toEqual(["/2020/", "/2020/papers/"]);
  expect((await paths(151)).slice(2)).toEqual([1, 2, 3, 4].map((page) => `/2020/papers/abstracts/${page}/`));
});
