import fs from "node:fs";
import { checked, pageOf } from "../../fixtures/pages";
import { inMemory, TALK } from "../content/content-folder";

test("a page is shown at the moment that is asked for", async () => {
  const demo = await checked("examples/demo");
  const [during, after] = [
    await pageOf(demo, "/", "2025-08-30T04:20Z"),
    await pageOf(demo, "/", "2025-09-30T00:00Z"),
  ];
  expect([during.values("data-phase"), after.values("data-phase")]).toEqual([["during"], ["after"]]);
});

test("a draft has pages, a picture has the address that it is given, and a file is no page", async () => {
  const content = await checked(
    inMemory({
      "2031/event.json": { name: "Draft </title><script>", timeZone: "UTC", days: ["2030-08-30"] },
      "2031/schedule.json": [TALK],
      "2031/gallery/Jose\u0301 & co.jpg": "x",
    }),
  );
  const page = await pageOf(content, "/2031/", undefined, false);
  expect([page.title, page.texts("h1")]).toEqual(["Draft </title><script>", ["Draft </title><script>"]]);
  expect(page.values("src")).toContain("/2031/gallery/Jose\u0301 & co.jpg");
  await expect(pageOf(content, "/2031/schedule.ics")).rejects.toThrow("no page");
});

test.each(fs.readdirSync("src/templates").concat(fs.readdirSync("src/pages")))(
  "%s finds every fragment of its query though no other page has been shown",
  (file) => {
    jest.isolateModules(() => {
      const load = (path: string) => jest.requireActual(`../../../src/${path}`);
      load("preview/templates");
      load("components/layout/wrap-page");
      const { query } = load(`${fs.existsSync(`src/pages/${file}`) ? "pages" : "templates"}/${file}`);
      expect(() => query && load("preview/run-query").appendFragments(query)).not.toThrow();
    });
  },
);
