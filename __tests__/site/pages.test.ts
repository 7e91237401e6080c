import { attributesOf, eventually, hydrated, servedSite, textOf, textsOf } from "./support/browser";
import { HOSTILE } from "./support/edge-content";
import { filesIn } from "./support/sites";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

describe("the home page", () => {
  test("opens with a full-screen hero that leads down to the about section", async () => {
    const page = await shipped.open("/");
    const hero = page.locator("main > section").first();
    expect((await hero.boundingBox()).height).toBeGreaterThanOrEqual(900);
    expect(await textOf(hero)).toContain(
      "ICAI 2025 International Congress on Artificial Intelligence August 30-31, 2025",
    );
    await hero.getByRole("link", { name: "Scroll down" }).click();
    await eventually(async () => (await page.locator("#about").boundingBox()).y < 100, true);
  });

  test("has the other five sections, in order", async () => {
    const page = await shipped.open("/");
    expect(await page.locator("main h2").allTextContents()).toEqual([
      "About the Congress",
      "Message from the Vice Chancellor",
      "Message from the Department Chairman",
      "Congress Highlights",
      expect.stringMatching(/^Ready to Join/),
      "Organized By",
    ]);
    expect(await textsOf(page.locator("#about li"))).toEqual([
      "Event Date August 30-31, 2025",
      "Location Online, join from anywhere",
      "Participants 500+ expected",
    ]);
    expect(await textOf(page.locator("#about"))).toContain("14 expert talks");
    expect(await textsOf(page.locator("#highlights h3"))).toEqual([
      "Keynote Speakers",
      "Panel Discussions",
      "Career Opportunities",
      "Networking",
    ]);
    expect(await page.locator("#organizers img").count()).toBe(2);
    expect(await textOf(page.getByRole("main"))).toMatch(
      /advisors and their words are stand-ins.*logos are stand-ins/,
    );
  });

  test("every Register Now opens the one form in a new tab, though the dates have passed", async () => {
    const links = (await shipped.open("/", { now: "2031-01-01T00:00Z" })).getByRole("link", {
      name: "Register Now",
    });
    expect(await attributesOf(links, "href")).toEqual(Array(3).fill("https://example.org/register"));
    expect(await attributesOf(links, "target")).toEqual(Array(3).fill("_blank"));
    expect(await attributesOf(links, "rel")).toEqual(Array(3).fill("noopener noreferrer"));
  });

  test("leaves out the sections that have no content", async () => {
    const page = await edge.open("/", { now: "2025-09-10T00:00Z" });
    expect(await page.locator("main h2").allTextContents()).toEqual([
      "Starts in",
      "About",
      "Speakers",
      "From the Programme",
      "Come along",
    ]);
  });

  test("links to the gallery only once there are photos", async () => {
    const link = (page) =>
      attributesOf(page.getByRole("main").getByRole("link", { name: /gallery/i }), "href");
    expect(await link(await shipped.open("/"))).toEqual([]);
    expect((await shipped.open("/gallery/")).url()).toBe(shipped.url("/2024/#gallery"));
    expect(await link(await demo.open("/"))).toEqual(["/gallery/"]);
  });
});

describe("committee and speakers", () => {
  test.each([
    ["/committee/", "Organizing Committee", "Coming Soon..."],
    ["/speakers/", "Distinguished Speakers", "Coming soon...."],
  ])("%s says only that it is coming while its list is empty", async (path, title, text) => {
    const page = await shipped.open(path);
    expect(await textOf(page.getByRole("main"))).toBe(`ICAI 2025 ${title} ${text}`);
  });

  test.each(["/committee/", "/speakers/"])(
    "%s shows a photo or an initial for each person once filled",
    async (path) => {
      const page = await demo.open(path);
      const [cards, photos, initials] = await Promise.all(
        ["main li.card", "main li img[data-main-image]", "main li > [aria-hidden]"].map((selector) =>
          page.locator(selector).count(),
        ),
      );
      expect(Math.min(photos, initials)).toBeGreaterThan(0);
      expect(photos + initials).toBe(cards);
      expect(await textOf(page.getByRole("main"))).not.toMatch(/coming soon/i);
    },
  );

  test("a list as Notepad saves it shows like a clean one, with a whole grapheme as the initial", async () => {
    const page = await edge.open("/committee/");
    expect(await textOf(page.locator("main li").first())).toBe("কৌ কৌশিক নমুনা Chair");
  });
});

test("the contact page has the footer's contacts and no form", async () => {
  const page = await shipped.open("/contact");
  expect(await textsOf(page.locator("main h2"))).toEqual(["Registration Chair", "Ambassador Chair"]);
  expect(await attributesOf(page.locator("main section a[href^=mailto]"), "href")).toEqual([
    "mailto:registration@example.org",
    "mailto:ambassadors@example.org",
  ]);
  expect(await page.locator("form, input").count()).toBe(0);
});

describe("the archive", () => {
  const ROLES =
    "General Chair,Organizing Chair,Organizing Secretary,Registration Chair,Ambassador Lead,Ambassador Co-Lead,Design Lead,Management Chair,Organizing Member";

  test("2024 has a banner and 8 photos", async () => {
    const page = await shipped.open("/2024");
    expect(await textOf(page.getByRole("main"))).toMatch(/ICRCS 2024 The 3rd Congress/);
    expect(await page.locator("main img[data-main-image]").count()).toBe(9);
    expect(await page.locator("#gallery img[data-main-image]").count()).toBe(8);
  });

  test.each([
    [2023, /2nd Congress/, 25],
    [2022, /First Congress/i, 28],
  ])(
    "%i has a banner and a card for each member: first letter, name and role",
    async (year, ordinal, count) => {
      const page = await shipped.open(`/${year}`);
      expect(await textOf(page.locator("h1"))).toBe(`ICRCS ${year}`);
      expect(await textOf(page.getByRole("main"))).toMatch(ordinal);
      expect(await page.locator("main img[data-main-image]").count()).toBe(1);
      const names = await textsOf(page.locator("#committee h3"));
      expect(names).toHaveLength(count);
      expect(await textsOf(page.locator("#committee li > .rounded-full"))).toEqual(
        names.map((name) => name[0]),
      );
      expect(new Set(await textsOf(page.locator("#committee .badge")))).toEqual(new Set(ROLES.split(",")));
    },
  );

  test("any earlier folder becomes a page, and a later one does not", async () => {
    const page = await edge.open("/2020/");
    expect(await textsOf(page.locator("main h1, main h2"))).toEqual(["Edge 2020", "Ambassadors"]);
    expect(await textsOf(page.getByRole("contentinfo").getByRole("link"))).toEqual(
      expect.arrayContaining(["Edge 2021", "Edge 2020"]),
    );
    expect(filesIn(edge.root).filter((file) => file.includes("/2030/"))).toEqual([]);
  });

  test("the current year leads home without a redirect that browsers would remember", async () => {
    expect((await fetch(edge.url("/2025/"), { redirect: "manual" })).status).toBe(200);
    const page = await edge.open("/schedule/");
    await page.goto(edge.url("/2025/"), { waitUntil: "commit" });
    await page.waitForURL(edge.url("/"));
    await hydrated(page);
  });
});

describe("an editor's text", () => {
  test("a Markdown file becomes a page, and its raw HTML stays text", async () => {
    const page = await edge.open("/rules/");
    expect(await textsOf(page.locator("main :is(h1, h2, th, td)"))).toEqual([
      "House rules",
      "More",
      "A",
      "B",
      "1",
      "2",
    ]);
    expect(await textOf(page.getByRole("main"))).toContain("Raw slides");
    expect(await page.getByRole("img", { name: "A marked photo" }).count()).toBe(1);
    const file = new URL(await page.getByRole("link", { name: "slides" }).getAttribute("href"), page.url());
    expect(await (await fetch(file)).text()).toBe("%PDF-1.4 slides");
  });

  test("stays text in the page and in its head", async () => {
    const page = await edge.open("/2025/talks/opening/");
    expect(await page.locator("h1").textContent()).toBe(HOSTILE);
    expect(await page.title()).toBe(`${HOSTILE} | Edge 2025`);
    expect(await textOf(page.getByRole("main"))).toContain("<script>alert(1)</script> and bold");
    expect(await page.locator("img[src=x]").count()).toBe(0);
  });

  test("an announcement shows on every page of its edition, and on no other's", async () => {
    for (const path of [
      "/",
      "/committee/",
      "/contact/",
      "/rules/",
      "/2025/talks/sunday/",
      "/2025/speakers/long/",
      "/2021/",
    ]) {
      const notes = await textsOf((await edge.open(path)).getByRole("note"));
      expect([path, notes]).toEqual([path, path === "/2021/" ? [] : ["Mind the clocks. <i>Raw</i>"]]);
    }
  });

  test("the theme's colours come from site.json", async () => {
    const page = await edge.open("/", { now: "2025-09-10T00:00Z" });
    const groundOf = (locator) =>
      locator.first().evaluate((element) => getComputedStyle(element).backgroundColor);
    expect(await groundOf(page.getByRole("contentinfo"))).toBe("rgb(27, 23, 64)");
    expect(await groundOf(page.getByRole("link", { name: "Register Now" }))).toBe("rgb(255, 209, 102)");
  });
});
