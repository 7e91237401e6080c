import { allMessages, check, EVENT, messages, SITE, SVG } from "../content-folder";

const home = (...sections: object[]) => ({
  "2030/home.json": { about: { heading: "About" }, sections },
  "2030/a.svg": SVG,
});

test.each([
  [[{ show: "about" }, { heading: "Map", text: "![A map](a.svg)", image: "a.svg" }], undefined],
  [[{ show: "about", text: "More" }], 'error: This section has both "show" and "text".'],
  [[{ heading: "Empty" }], 'error: This section has neither "show" nor "text".'],
  [[{ show: "news" }, { show: "news" }], 'error: "sections" shows "news" twice.'],
  [[{ show: "speaker" }], 'Did you mean "speakers"?'],
  [[{ text: "![A map](gone.png)" }], 'error: An image in "text" names "gone.png"'],
  [[{ text: "A<script>b()</script>" }], '"<script>" is left out'],
])("the sections %j give %p", async (sections, message) => {
  expect(await messages(home(...sections))).toEqual(message ? [expect.stringContaining(message)] : []);
});

test("the home page's anchors and template follow its sections", async () => {
  const routeOf = async (files) =>
    (await check(files)).content.siteMap.routes.find(({ path }) => path === "/");
  expect(
    await routeOf(home({ heading: "Live stream", text: "Soon" }, { heading: "About", text: "Us" })),
  ).toMatchObject({
    template: "composed-home",
    anchors: ["live-stream", "about-2"],
  });
  expect(await routeOf(home({ show: "about" }))).toMatchObject({ template: "home", anchors: ["about"] });
});

test("dates that the home page leaves out need another link", async () => {
  const dates = { "2030/dates.json": [{ id: "a", label: "A", date: "2030-01-01" }] };
  expect(await allMessages({ ...dates, ...home({ show: "dates" }) })).toEqual([]);
  expect(await allMessages({ ...dates, ...home() })).toEqual([
    expect.stringContaining("Nothing links to /dates/"),
  ]);
});

test("only a list page that is empty and that nothing links to is unlisted", async () => {
  const { content } = await check({
    "site.json": { ...SITE, navigation: [{ label: "Speakers", to: "/speakers" }] },
    "2030/committee.json": [{ name: "Ada", role: "Chair" }],
  });
  expect(content.unlisted).toEqual(["/schedule/", "/ambassadors/"]);
});

test.each([
  ["America/Lima", "Bangladesh time", true],
  ["America/Lima", "BD", true],
  ["America/Lima", "Dhaka", true],
  ["America/Lima", "UTC+6", true],
  ["America/Lima", "Peru time", false],
  ["America/Lima", "Local", false],
  ["Asia/Dhaka", "BD", false],
  ["Europe/London", "BST", false],
  ["Europe/Berlin", "CET", false],
  ["America/Los_Angeles", "PT", false],
  ["Asia/Kolkata", "IST", false],
])("%s under the label %p is a warning: %p", async (timeZone, timeZoneLabel, warns) => {
  expect(await messages({ "2030/event.json": { ...EVENT, timeZone, timeZoneLabel } })).toEqual(
    warns ? [expect.stringMatching(/^warning: "timeZoneLabel" .* means UTC\+6, but .* is UTC−5/)] : [],
  );
});
