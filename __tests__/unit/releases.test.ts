import fs from "node:fs";
import ICAL from "ical.js";
import { listShownEditions } from "../../src/site/entries";
import { buildFeedFiles } from "../../src/site/feeds";
import { checked, pageOf } from "../fixtures/pages";

/** Every build writes these, whatever the content. The tests of the built site ask for them. */
const OF_EVERY_SITE = /^\/(\.nojekyll|_headers|favicon\.ico|[\w-]*icon[\w-]*\.png)$/;

describe.each(["format-1", "format-2", "format-3"])("content of %s", (format) => {
  const published = JSON.parse(fs.readFileSync(`__tests__/fixtures/${format}/published.json`, "utf8"));
  let content;
  let feeds: Map<string, string>;
  beforeAll(async () => {
    content = await checked(`__tests__/fixtures/${format}/content`);
    feeds = await buildFeedFiles(
      { content, editions: listShownEditions(content, false), pathPrefix: "", localise: String },
      async () => new Date(0),
    );
  });

  test("still has every file at its address", () => {
    const addresses = new Set(content.siteMap.routes.map(({ path }) => path.replace(/\/$/, "/index.html")));
    expect(published.files.filter((file) => !addresses.has(file) && !OF_EVERY_SITE.test(file))).toEqual([]);
  });

  test("keeps every page, with its title, its anchors and the editors' texts", async () => {
    const lost = [];
    for (const [path, { title, texts, anchors = [] }] of Object.entries<never>(published.pages)) {
      const page = await pageOf(content, path);
      const missing = [
        ...(page.title === title.replace(/\s+/g, " ") ? [] : [title]),
        // A page's <b> was shown as text, and is now bold.
        ...texts.filter(
          (text) => ![text, text.replace(/<\/?b>/g, "")].some((each) => page.main.includes(each)),
        ),
        ...anchors.filter((anchor) => !page.values("id").includes(anchor)),
      ];
      lost.push(...missing.map((text) => `${path} ${text}`));
    }
    expect(lost).toEqual([]);
  });

  test("keeps every calendar entry's UID and times, and every number and guid that an app holds", () => {
    const calendars = Object.keys(published.calendars).map((file) => [
      file,
      new ICAL.Component(ICAL.parse(feeds.get(file))).getAllSubcomponents("vevent").map((each) => {
        const { uid, startDate, endDate } = new ICAL.Event(each);
        return `${uid} ${startDate.toICALString()} ${endDate.toICALString()}`;
      }),
    ]);
    expect(Object.fromEntries(calendars)).toEqual(published.calendars);
    for (const [file, identities] of Object.entries(published.frab ?? {})) {
      const events = JSON.parse(feeds.get(file)).schedule.conference.days.flatMap((day) =>
        Object.values(day.rooms).flat(),
      );
      expect(events.map(({ id, guid }) => `${id} ${guid}`)).toEqual(identities);
    }
  });
});
