import { listShownEditions } from "../../../../src/site/entries";
import { buildFeedFiles } from "../../../../src/site/feeds";
import { hideWaitingLinks } from "../../../../src/site/menus";
import { eventsIn } from "../../../fixtures/calendar";
import { checked, pageOf } from "../../../fixtures/pages";
import { check, EVENT, inMemory, messages, picture, SITE, TALK } from "../content-folder";

const PAPER = { id: "7", title: "A paper", authors: ["Ada Example"] };
const DATE = { id: "due", label: "Papers are due", date: "2030-03-15" };
const SPEAKER = { id: "ada", name: "Ada Example" };

async function findForwards(files) {
  const { siteMap } = await checked(inMemory(files), "2030-01-01");
  return Object.fromEntries(siteMap.forwards.map(({ from, to }) => [from, to]));
}

describe("after a new edition is made current", () => {
  const past = (year: number) => ({
    [`${year}/event.json`]: { name: `Congress ${year}` },
    [`${year}/papers.json`]: [PAPER],
  });

  test("each short address leads to the latest published edition that has it", async () => {
    const forwards = await findForwards({
      ...past(2028),
      ...past(2029),
      ...past(2031),
      "2028/dates.json": [{ ...DATE, date: "2028-03-15" }],
      "2028/fees.json": [{ category: "Student", price: "Free" }],
      "2029/sponsors.json": [{ name: "Example Ltd" }],
      "2029/news/2029-01-01-hello.md": "# Hello",
      "2029/pages/calls.md": "# Calls",
      "2029/gallery/one.png": await picture().png().toBuffer(),
    });
    expect(forwards).toMatchObject({
      "/papers/": "/2029/papers/",
      "/dates/": "/2028/dates/",
      "/fees/": "/2028/fees/",
      "/sponsors/": "/2029/sponsors/",
      "/news/": "/2029/news/",
      "/calls/": "/2029/calls/",
      "/gallery/": "/2029/#gallery",
    });
  });

  test.each([
    ["the new edition's list", { "2030/papers.json": [PAPER] }],
    ["an editor's page", { "pages/papers.md": "# Papers" }],
    ["an editor's redirect", { "site.json": { ...SITE, redirects: [{ from: "/papers", to: "/" }] } }],
  ])("%s keeps the address", async (_, files) => {
    expect(Object.keys(await findForwards({ ...past(2029), ...files }))).not.toContain("/papers/");
  });

  test("the menu waits for the new list, while a redirect to it goes on working", async () => {
    const redirects = [{ from: "/accepted.html", to: "/papers/" }];
    const site = { ...SITE, navigation: [{ label: "Papers", to: "/papers/" }], redirects };
    const shown = hideWaitingLinks(await checked(inMemory({ ...past(2029), "site.json": site })));
    expect([shown.navigation, shown.redirects]).toEqual([[], redirects]);
  });
});

test("the lobby's address, which printed signs lead to, outlives the last room", async () => {
  expect(await findForwards({})).toEqual({ "/2030/rooms/": "/schedule/" });
  expect(await findForwards({ "2030/schedule.json": [{ ...TALK, room: "Hall" }] })).toEqual({});
});

describe("a changed id", () => {
  const BEFORE = {
    "2030/schedule.json": [{ ...TALK, room: "Hall", speakers: ["ada"] }],
    "2030/speakers.json": [SPEAKER],
    "2030/papers.json": [PAPER],
    "2030/dates.json": [DATE],
  };
  const AFTER = {
    "2030/schedule.json": [
      { ...TALK, id: "third", formerIds: ["talk", "second"], room: "Hall", speakers: ["ada-example"] },
    ],
    "2030/speakers.json": [{ ...SPEAKER, id: "ada-example", formerIds: ["ada"] }],
    "2030/papers.json": [{ ...PAPER, id: "Main 7", formerIds: [7, "A/7"] }],
    "2030/dates.json": [{ ...DATE, id: "papers-due", formerIds: ["due"] }],
  };
  async function makeFeeds(files) {
    const content = await checked(inMemory(files));
    const settings = {
      content,
      editions: listShownEditions(content, false),
      pathPrefix: "",
      localise: String,
    };
    return buildFeedFiles(settings, async () => new Date("2030-01-01"));
  }

  test("keeps every address that it had", async () => {
    expect(await findForwards(AFTER)).toEqual({
      "/2030/talks/talk/": "/2030/talks/third/",
      "/2030/talks/second/": "/2030/talks/third/",
      "/2030/speakers/ada/": "/2030/speakers/ada-example/",
      "/2030/papers/7/": "/2030/papers/Main-7/",
      "/2030/papers/A-7/": "/2030/papers/Main-7/",
    });
    const content = await checked(inMemory(AFTER));
    expect((await pageOf(content, "/dates/")).values("id")).toContain("date-due");
    expect((await pageOf(content, "/papers/")).values("id")).toContain("paper-7");
  });

  test("breaks no link in the content", async () => {
    const links = ["/2030/talks/talk/", "/2030/talks/talk/talk.ics", "/dates/#date-due", "/papers/#paper-7"];
    const page = `# Links\n\n${links.map((link) => `[A link](${link})`).join(" ")}`;
    expect(await messages({ ...AFTER, "pages/links.md": page })).toEqual([]);
  });

  test("is the same entry to calendars and conference apps", async () => {
    const listIdentities = (files) => [
      ...["schedule.ics", "dates.ics", "talks/talk/talk.ics"].map(
        (name) => eventsIn(files.get(`/2030/${name}`))[0].uid,
      ),
      ...files.get("/2030/schedule.xml").match(/ (gu)?id="[^"]+"/g),
      ...files.get("/2030/schedule.json").match(/"guid":"[^"]+"/g),
    ];
    expect(listIdentities(await makeFeeds(AFTER))).toEqual(listIdentities(await makeFeeds(BEFORE)));
  });

  test("may be changed back", async () => {
    const files = { "2030/schedule.json": [{ ...TALK, room: "Hall", formerIds: ["talk", "second"] }] };
    expect(await messages(files)).toEqual([]);
    expect(await findForwards(files)).toEqual({ "/2030/talks/second/": "/2030/talks/talk/" });
  });

  test.each([
    [{ id: "ADA" }, /^error: "formerIds" names "ada", which the entry on line \d+ has now/],
    [
      { id: "ben", formerIds: ["ada"] },
      /^error: "formerIds" names "ada", which the entry on line \d+ names too/,
    ],
  ])("is refused where it collides with %j", async (other, message) => {
    const speakers = [...AFTER["2030/speakers.json"], { name: "Ben Sample", ...other }];
    expect(await messages({ "2030/speakers.json": speakers })).toEqual([expect.stringMatching(message)]);
  });

  test("does not stop a folder of format 3 that meant something else by the name", async () => {
    const { content } = await check({
      "site.json": { ...SITE, format: 3 },
      "2030/event.json": EVENT,
      "2030/speakers.json": [SPEAKER, { id: "ben", name: "Ben Sample", formerIds: ["ada"] }],
    });
    expect(content.editions[0].speakers.map(({ formerIds }) => formerIds)).toEqual([undefined, undefined]);
  });
});
