import { memoryStore } from "../../../fixtures/memory-store";
import { checkContent } from "../../../../src/content/check";
import { memoryFolder, overlayChanges } from "../../../../src/content/memory-folder";
import { planImport } from "../../../../src/import/plan-import";
import { buildFrabConference } from "../../../../src/site/feeds/frab-conference";
import { serialiseFrabJson, serialiseFrabXml } from "../../../../src/site/feeds/frab-files";
import { createLocale } from "../../../../src/site/locale";
import { eventsInJson, eventsInXml } from "../../../fixtures/frab-rules";

const AWKWARD = `</title> & "quotes" ]]> &lt;b&gt; বাংলা 😀`;
const EVENT = {
  name: AWKWARD,
  timeZone: "America/St_Johns",
  days: ["2030-11-02", "2030-11-03", "2030-11-04"],
  joinUrl: "https://example.org/join?a=1&b=2",
};
const SPEAKERS = [
  { id: "ada", name: "Ada Example", affiliation: "North", bio: "Writes *prose*." },
  {
    id: "ada-2",
    name: "Ada Example",
    title: "Professor",
    links: [{ label: "Site", url: "https://example.org/ada" }],
  },
];
const SESSIONS = [
  {
    id: "Opening",
    topic: AWKWARD,
    start: "2030-11-02 10:00",
    minutes: 45,
    speakers: ["ada", "ada-2"],
    chairs: ["Kim Sample"],
    kind: "Keynote",
    track: "Health & care",
    room: AWKWARD,
    abstract: "Read **[this](https://example.org/this)**.\n\n- one\n- two",
    recordingUrl: "https://example.org/video",
    slidesUrl: "https://example.org/slides",
    links: [{ label: "Code", url: "https://example.org/code" }],
  },
  { id: "tea", topic: "Tea", start: "2030-11-02 10:45", minutes: 15, kind: "break" },
  { id: "ভোর", topic: "Late", start: "2030-11-03 00:30", minutes: 30, room: "Lab", day: "2030-11-02" },
  { id: "x", topic: "Dropped", start: "2030-11-03 10:00", minutes: 1500, room: "Lab", status: "cancelled" },
];

async function exportsOf(schedule: object[] = SESSIONS, url?: string, event = EVENT) {
  const site = { currentEdition: 2030, navigation: [], calendarId: "My-Congress" };
  const edition = { year: 2030, event, schedule, speakers: SPEAKERS };
  const conference = await buildFrabConference(edition as never, {
    site,
    url,
    localise: String,
    revisedAt: new Date(0),
    t: createLocale().t,
  });
  return { xml: serialiseFrabXml(conference), json: serialiseFrabJson(conference) };
}

describe.each([undefined, "https://example.org/site"])("on a site whose address is %s", (url) => {
  test.each([
    ["XML", "23:59", async () => eventsInXml((await exportsOf(SESSIONS, url)).xml)],
    ["JSON", "25:00", async () => eventsInJson((await exportsOf(SESSIONS, url)).json)],
  ])(
    "the %s keeps the format's rules, and has each session across a change of the clocks",
    async (_, longest, read) => {
      expect(
        (await read()).map(({ title, date, start, duration, room }) => [title, date, start, duration, room]),
      ).toEqual([
        [AWKWARD, "2030-11-02T10:00:00-02:30", "10:00", "00:45", AWKWARD],
        ["Tea", "2030-11-02T10:45:00-02:30", "10:45", "00:15", "General"],
        ["Late", "2030-11-03T00:30:00-02:30", "00:30", "00:30", "Lab"],
        ["Cancelled: Dropped", "2030-11-03T10:00:00-03:30", "10:00", longest, "Lab"],
      ]);
    },
  );
});

test("an app gets the people, a plain abstract, the talk's page and its links", async () => {
  const [{ persons, abstract, url, links }] = eventsInXml(
    (await exportsOf(SESSIONS, "https://example.org/site")).xml,
  );
  expect(new Set(persons.person.map((person) => person["@id"])).size).toBe(2);
  expect([abstract, url]).toEqual([
    "Read this (https://example.org/this).\n\n- one\n- two",
    "https://example.org/site/2030/talks/Opening/",
  ]);
  expect(links.link.map((link) => [link["#text"], link["@href"]])).toEqual([
    ["Join live", EVENT.joinUrl],
    ["Slides", "https://example.org/slides"],
    ["Code", "https://example.org/code"],
    ["Recording", "https://example.org/video"],
  ]);
});

test("a talk keeps its number and its guid when it moves and others come and go", async () => {
  const identity = async (schedule) => {
    const { id, guid, slug } = eventsInJson((await exportsOf(schedule)).json).find(
      ({ type }) => type === "Keynote",
    );
    return [id, guid, slug];
  };
  expect(await identity([SESSIONS[2], { ...SESSIONS[0], topic: "New", start: "2030-11-04 09:00" }])).toEqual(
    await identity(SESSIONS),
  );
});

test.each([
  ["US/Eastern", "America/New_York"],
  ["Asia/Kolkata", "Asia/Kolkata"],
  ["GMT", "UTC"],
  ["Etc/GMT+5", undefined],
])("the zone %s is named %s, as the format's pattern wants", async (timeZone, name) => {
  const { json } = await exportsOf(SESSIONS, undefined, { ...EVENT, timeZone });
  expect(eventsInJson(json)).toHaveLength(4);
  expect(JSON.parse(json).schedule.conference.time_zone_name).toBe(name);
});

test("3,000 talks have 3,000 numbers", async () => {
  const many = Array.from({ length: 3000 }, (_, index) => ({ ...SESSIONS[2], id: `talk-${index}` }));
  expect(new Set(eventsInJson((await exportsOf(many)).json).map(({ id }) => id)).size).toBe(3000);
});

test("a character that XML cannot hold is left out", async () => {
  expect(eventsInXml((await exportsOf([{ ...SESSIONS[1], topic: "T\u0008e\uFFFFa" }])).xml)[0].title).toBe(
    "Tea",
  );
});

test.each([undefined, "https://example.org/site"])(
  "import reads the JSON of a site at %s back to the same programme",
  async (url) => {
    const folder = memoryFolder({
      "site.json": JSON.stringify({ format: 2, currentEdition: 2030, navigation: [] }),
      "2030/event.json": JSON.stringify({ name: "Congress" }),
    });
    const bytes = new TextEncoder().encode((await exportsOf(SESSIONS, url)).json);
    const { changes } = await planImport(
      { kind: "pretalx", fileName: "schedule.json", bytes },
      await memoryStore(folder),
    );
    const [{ event, schedule, speakers }] = (
      await checkContent(overlayChanges(folder, changes), { now: new Date(0) })
    ).content.editions;
    const withoutSource = (entries) => entries.map(({ sourceId, ...entry }) => entry);
    expect([event.timeZone, event.days]).toEqual([EVENT.timeZone, EVENT.days]);
    expect([withoutSource(schedule), withoutSource(speakers)]).toEqual([SESSIONS, SPEAKERS]);
  },
);
