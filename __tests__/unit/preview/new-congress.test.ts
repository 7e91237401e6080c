import fs from "node:fs";
import { listLaunchGaps } from "../../../src/content/launch";
import { ARTWORKS } from "../../../src/content/model/theme";
import { createStarterHome } from "../../../src/content/new-congress/starter";
import { planEdition } from "../../../src/content/new-edition/plan";
import { drawArtwork } from "../../../src/site/artwork";
import { checked, pageOf } from "../../fixtures/pages";
import { check, EVENT, inMemory, SITE, SVG, TALK } from "../content/content-folder";
import { csv, Scratch } from "../import/scratch";

const shown = async (files: object, path = "/") =>
  pageOf(await checked(inMemory({ "art.svg": SVG, ...files })), path);
const idsOf = (page) => page.values("id").filter((id) => /^(group|section)-/.test(id));

test.each(ARTWORKS)("the artwork %s follows the name and the colour, but not the year", (ornament) => {
  const draw = (name: string, ground = "#aa0000") => drawArtwork({ ornament, ground }, name);
  expect(draw("Lima Days 2030")).toBe(draw("Lima Days 2031"));
  expect(new Set([draw("Lima Days"), draw("Baltic Days"), draw("Lima Days", "#0000aa")]).size).toBe(3);
  expect(draw("<b>")).not.toMatch(/NaN|undefined|<b>/);
});

test("the bar has the short name, and the title may be a picture on a full one", async () => {
  const page = await shown({
    "2030/event.json": { ...EVENT, shortName: "C30" },
    "2030/home.json": { hero: { layout: "full", image: "../art.svg", titleImage: "../art.svg" } },
  });
  expect(page.texts("header")[0]).toContain("C30");
  expect(page.texts("footer")[0]).toContain(EVENT.name);
  expect(page.all("img", page.all("h1")[0].children).map(({ attribs }) => attribs.alt)).toContain(EVENT.name);
  expect(page.texts("h1")).toEqual([""]);
});

const PROGRAMME = {
  "2030/speakers.json": [{ id: "ada", name: "Ada Example" }],
  "2030/schedule.json": [
    { ...TALK, speakers: ["ada"] },
    { ...TALK, id: "off", topic: "Called off", start: "2030-08-30 12:00", status: "cancelled" },
  ],
};

test("the home page shows speakers and talks as soon as there are any", async () => {
  const page = await shown(PROGRAMME);
  expect(page.texts("h2").slice(0, 2)).toEqual(["Speakers", "From the Programme"]);
  expect(page.texts(({ attribs }) => attribs.id === "programme")[0]).toMatch(
    /30 August 2030.*10:00A talkAda Example$/,
  );
});

test("an own section called Programme keeps its anchor", async () => {
  const page = await shown({
    ...PROGRAMME,
    "2030/home.json": { sections: [{ heading: "Programme", text: "Soon" }] },
  });
  expect(page.values("id")).toContain("programme");
});

test("the checklist names filler, an empty menu entry and last year's livestream", async () => {
  const sections = [{ heading: "Live", text: "https://www.youtube.com/watch?v=abcdefghijk" }];
  const list = async (files: object) =>
    listLaunchGaps(
      await checked(
        inMemory({
          "site.json": { ...SITE, navigation: [{ label: "Speakers", to: "/speakers" }] },
          "2029/event.json": { name: "Congress 2029" },
          "2029/home.json": { sections },
          ...files,
        }),
      ),
    ).flatMap(({ code, field }) => (code.startsWith("lacks") ? [] : `${code} ${field}`));
  expect(await list({ "2030/home.json": { ...createStarterHome(), sections } })).toEqual([
    "filler hero.tagline",
    "filler highlights.items[0].text",
    "filler callToAction.text",
    "empty-menu-entry navigation[0]",
    "old-video sections[0].text",
  ]);
  const own = { hero: { tagline: "Ours" }, sections: [{ text: "https://youtu.be/another0000" }] };
  expect(await list({ ...PROGRAMME, "2030/home.json": own })).toEqual([]);
});

test("groups of one name stay apart in their sections, from a sheet to the page", async () => {
  const scratch = new Scratch();
  await scratch.import(
    "committee",
    csv(
      "Name,Section,Group",
      "Ada One,Senior chairs,Speech",
      "Ada One,Area chairs,Speech",
      "Bo Two,Area chairs,Syntax",
    ),
  );
  const page = await pageOf(await checked(scratch.folder), "/committee/");
  expect(page.texts("h2").slice(0, 2)).toEqual(["Senior chairs", "Area chairs"]);
  expect(page.texts("h3")).toEqual(["Speech", "Speech", "Syntax"]);
  expect(idsOf(page)).toEqual(["section-1", "group-1", "section-2", "group-2", "group-3"]);
});

test("a sheet's only such column is still the group", async () => {
  const scratch = new Scratch();
  await scratch.import("committee", csv("Name,Section", "Ada One,Advisers"));
  expect(scratch.json("committee")).toEqual([{ name: "Ada One", group: "Advisers" }]);
});

test("each call has its own dates, which keep their ids when they move", async () => {
  const scratch = new Scratch();
  await scratch.import(
    "dates",
    csv("Call,What,Date", "Papers,Submission,2030-03-01", "Workshops,Submission,2030-03-01"),
  );
  const [papers, workshops] = scratch.field("dates", "id");
  await scratch.import(
    "dates",
    csv("Call,What,Date", "Workshops,Submission,2030-04-01", "Papers,Submission,2030-03-09"),
  );
  const dates = Object.fromEntries(scratch.json("dates").map(({ id, date }) => [id, date]));
  expect(dates).toEqual({ [`${papers}`]: "2030-03-09", [`${workshops}`]: "2030-04-01" });
  const page = await pageOf(await checked(scratch.folder), "/2030/dates/", "2030-01-01");
  expect(page.texts("h2").slice(0, 2)).toEqual(["Papers", "Workshops"]);
  expect(page.texts("ol").map((text) => text.includes("Next"))).toEqual([true, true]);
});

describe("style.css", () => {
  test.each([
    '@import url("https://example.org/a.css");',
    "@\\69mport 'https://example.org/a.css';",
    "a{background:URL( //example.org/a.png )}",
    "a{background:\\75rl(h\\74tps://example.org/a.png)}",
    'a{--x:"\\\\\\\\example.org/a.png";background:image-set(var(--x) 1x)}',
    "@font-face{src:url('https://example.org/a.woff2')}",
  ])("leaves out %s, and says so", async (css) => {
    const { content, problems } = await check({ "style.css": css });
    expect(content.styles[""]).not.toContain("example.org");
    expect(problems.map(({ code }) => code)).toEqual(["left-out-of-styles"]);
  });

  test("keeps ordinary CSS, and cannot end its element", async () => {
    const css = '@media (width<40rem){a[href^="https://"]{background:url("data:image/svg+xml,<svg/>")}}';
    const page = await shown({ "style.css": `${css}</style><script>alert(1)</script>` });
    expect(page.html).toContain(css);
    expect(page.html).not.toContain("<script>alert");
  });

  test("of an edition holds on its pages alone, with its pictures, and goes to a new edition", async () => {
    const files = {
      "2029/event.json": { name: "Congress 2029" },
      "2030/own.svg": SVG,
      "2030/style.css": "h1{background:url('own.svg')}",
    };
    expect((await shown(files)).html).toContain("h1{background:url(/2030/own.svg)}");
    expect((await shown(files, "/2029/")).html).not.toContain("own.svg");
    const next = await planEdition(inMemory(files), "2031");
    expect(next.files["2031/style.css"]).toBe("h1{background:url(../2030/own.svg)}");
  });

  test("has every hook that the manual names", async () => {
    const [, manual] = fs
      .readFileSync("docs/look.md", "utf8")
      .split(/## Write your own styles|## Give an edition/);
    const html =
      (await shown({ ...PROGRAMME, "2030/home.json": createStarterHome() })).html +
      (await shown({}, "/contact/")).html;
    const variables = manual.match(/--[a-z-]+(?=`)/g);
    const sections = manual.match(/data-section="\w+"/g);
    expect([variables.length, new Set(sections).size]).toEqual([12, 7]);
    expect(
      [...variables.map((name) => `${name}:`), ...sections].filter((hook) => !html.includes(hook)),
    ).toEqual([]);
  });
});
