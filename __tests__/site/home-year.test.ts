import { attributesOf, eventually, NO_SCRIPT, servedSite, textOf, textsOf } from "./support/browser";
import { readIn } from "./support/sites";

const shipped = servedSite("shipped");
const demo = servedSite("demo");

const heroLinks = (page) => textsOf(page.locator("main > section").first().locator("h1 ~ div a"));
const structuredData = (html: string) =>
  JSON.parse(/ld\+json"[^>]*>(.*?)<\/script>/.exec(html)?.[1] ?? "null");

test("the new sections stand between the specified six, each with an anchor", async () => {
  const anchors = async (site) =>
    attributesOf(
      (await site.open("/", { now: "2025-05-20T00:00Z" })).locator("main [tabindex='-1'][id]"),
      "id",
    );
  expect(await anchors(shipped)).toEqual(["about", "messages", "highlights", "join", "organizers"]);
  expect((await anchors(demo)).join(" ")).toBe(
    "about dates messages speakers programme highlights news venue join sponsors organizers",
  );
});

test.each([
  ["2025-02-01T00:00Z", ["Photo gallery"], ["Call for papers opens", "Abstracts due", "Full papers due"]],
  [
    "2025-06-16T11:59Z",
    ["Submit a paper", "Photo gallery"],
    ["Full papers due", "Registration opens", "Decisions sent to authors"],
  ],
  [
    "2025-08-20T00:00Z",
    ["Register Now", "Accepted papers", "Photo gallery"],
    ["Rehearsal for presenters", "The congress"],
  ],
  ["2025-09-01T00:00Z", ["Watch the recordings", "Photo gallery"], []],
])("at %s the hero's links and the next dates are right before React arrives", async (now, links, dates) => {
  const page = await demo.open("/", { now, slowScripts: true });
  expect((await heroLinks(page)).filter((text) => !text.startsWith("Scroll"))).toEqual(links);
  expect(await textsOf(page.locator("#dates h3"))).toEqual(dates);
  expect(await page.locator("#dates").isVisible()).toBe(dates.length > 0);
});

test("a page left open drops an action and a date as their deadline passes", async () => {
  const page = await demo.open("/", { now: "2025-06-16T11:59Z" });
  expect(await heroLinks(page)).toContain("Submit a paper");
  await page.clock.setFixedTime(new Date("2025-06-16T12:00Z"));
  await eventually(async () => (await heroLinks(page)).includes("Submit a paper"), false);
  await eventually(() => textOf(page.locator("#dates h3").first()), "Registration opens");
});

test("only the featured speakers are shown, and no list that the page does not show is sent", async () => {
  const page = await demo.open("/", NO_SCRIPT);
  expect(await textsOf(page.locator("#speakers h3"))).toHaveLength(4);
  expect(readIn(demo.root, "/index.html")).not.toMatch(
    /Kenji Specimen|Helga Specimen|Diabetic Retinopathy|BDT 300/,
  );
});

test("the venue is on the page and in its structured data, where a shipped edition stays online", async () => {
  const page = await demo.open("/", NO_SCRIPT);
  expect(await textOf(page.locator("#venue"))).toBe(
    "Venue In person and online Example University Auditorium 1 Example Road, Dhaka, Bangladesh How to get there",
  );
  for (const path of ["/", "/2025/talks/ai-in-the-clinic/"]) {
    expect(structuredData(readIn(demo.root, `${path}index.html`)).location).toMatchObject([
      { "@type": "Place", name: "Example University Auditorium" },
      { "@type": "VirtualLocation" },
    ]);
  }
  expect(structuredData(readIn(shipped.root, "/index.html")).eventAttendanceMode).toMatch(/Online/);
  expect(structuredData(readIn(shipped.root, "/2023/index.html"))).toBeNull();
});
