import { attributesOf, eventually, NO_SCRIPT, PHONE, servedSite, textOf, textsOf } from "./support/browser";
import { EDGE_URL } from "./support/edge-content";
import { ODD_TITLE } from "./support/edge/pages";
import { filesHolding, filesIn, readIn } from "./support/sites";

const demo = servedSite("demo");
const edge = servedSite("edge");

describe("a call for papers", () => {
  test("leads to its headings, its notes and its folder's pages without script", async () => {
    const page = await demo.open("/calls/", NO_SCRIPT);
    await page
      .getByRole("navigation", { name: "On this page" })
      .getByRole("link", { name: "Reviewing" })
      .click();
    expect(await textOf(page.locator(":target"))).toBe("Reviewing");
    await page.getByRole("link", { name: "Note 2", exact: true }).click();
    expect(await textOf(page.locator(":target"))).toContain("A model cannot be an author.");

    const section = page.getByRole("navigation", { name: "In this section" });
    expect(await textOf(section.locator("[aria-current]"))).toBe("Call for papers");
    await section.getByRole("link", { name: "Call for posters" }).click();
    await eventually(() => textOf(page.locator("h1")), "Call for posters");
  });

  test("offers its poster with its kind and size", async () => {
    const page = await demo.open("/2025/calls/");
    const link = page.getByRole("link", { name: /The poster, to print/ });
    expect(await textOf(link)).toMatch(/Download · PDF · \d+ kB$/);
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    expect(download.suggestedFilename()).toBe("sample-poster.pdf");
  });

  test("shows a wide table on a phone with nothing to scroll, each cell beside its heading", async () => {
    const page = await edge.open("/2017/calls/", { ...PHONE, viewport: { width: 320, height: 568 } });
    const table = page.getByRole("table");
    expect(await table.evaluate(({ parentElement: box }) => box.scrollWidth - box.clientWidth)).toBe(0);
    const cell = table.getByRole("cell", { name: "15 June" });
    expect(await cell.evaluate((element) => getComputedStyle(element, "::before").content)).toBe(
      '"Deadline"',
    );
  });

  test("of a past edition says so, and its links stay with its year under the site's path", async () => {
    const page = await edge.open("/2017/calls/demos/");
    expect(await textOf(page.locator("main"))).toContain("This page belongs to Edge 2017, a past edition.");
    expect(await attributesOf(page.locator("article a"), "href")).toEqual([
      `${edge.pathPrefix}/2017/calls/#part-2`,
      `${edge.pathPrefix}/2017/news/`,
    ]);
  });

  test("shows white artwork on a dark plate, and offers a picture as its published copy", async () => {
    const page = await edge.open("/2017/calls/");
    const plate = page.locator(".gatsby-image-wrapper", { has: page.getByAltText("White artwork") });
    const ground = await page.evaluate(
      () => getComputedStyle(document.querySelector("main .on-dark")).backgroundColor,
    );
    expect(await plate.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe(ground);
    const href = await page.getByRole("link", { name: /The poster as a picture/ }).getAttribute("href");
    expect((await fetch(new URL(href, page.url()))).headers.get("content-type")).toBe("image/webp");
  });
});

describe("a video", () => {
  test("asks nothing of its host before a tap, and then plays in the page", async () => {
    const page = await edge.open("/2017/calls/");
    // Until here, a request that leaves the site fails the test. The player is a stand-in.
    page.removeAllListeners("request");
    await page.route("https://www.youtube-nocookie.com/**", (route) =>
      route.fulfill({ contentType: "text/html", body: `<p>${route.request().url()}` }),
    );
    await page.getByRole("link", { name: /Opening/ }).press("Enter");
    expect(await page.frameLocator("iframe[title=Opening]").locator("p").innerText()).toContain(
      "/embed/abcdefghijk?autoplay=1&start=5",
    );
    // A frame that holds the focus does not match :focus.
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("IFRAME");
  });

  test("of the site's own plays too, and is a link without script", async () => {
    const name = /A first look/;
    const plain = await demo.open("/faq/", NO_SCRIPT);
    expect(await plain.getByRole("link", { name }).getAttribute("href")).toBe(
      "/2025/files/sample-welcome.webm",
    );
    const page = await demo.open("/faq/");
    await page.getByRole("link", { name }).click();
    await eventually(
      () => page.locator("video").evaluate((video: HTMLVideoElement) => video.currentTime > 0),
      true,
    );
  });
});

test("a page shows its HTML, and loads a frame or a live stream only on a tap", async () => {
  const page = await edge.open("/2017/venue/");
  expect(await page.getByRole("cell", { name: "Opening" }).getAttribute("colspan")).toBe("2");
  expect(await textOf(page.locator("figure figcaption"))).toBe("Where we meet");
  expect(await page.locator("article").innerHTML()).not.toMatch(/alert\(|color: red/);

  page.removeAllListeners("request");
  await page.route(/^https:/, (route) =>
    route.fulfill({ contentType: "text/html", body: `<p>${route.request().url()}` }),
  );
  await page.getByRole("link", { name: "Map of the hall Load from maps.example.org" }).click();
  expect(await page.frameLocator(".embed iframe").locator("p").innerText()).toBe(
    "https://maps.example.org/hall",
  );
  await page.getByRole("link", { name: /Play from Twitch/ }).click();
  expect(await page.frameLocator("iframe[src*=twitch]").locator("p").innerText()).toContain(
    `parent=${new URL(page.url()).hostname}`,
  );
});

test("a post has its authors, its cover and its language", async () => {
  const page = await edge.open("/2017/news/second/");
  expect(await textOf(page.locator(".page-band"))).toContain("By Ada Example and Bo Example");
  expect(await textOf(page.locator("article [lang=es]"))).toBe("Hola.");
  expect(await page.locator("article picture").count()).toBeGreaterThan(0);
});

test("a question opens to its answer without script", async () => {
  const page = await demo.open("/faq/", NO_SCRIPT);
  const answer = page.getByText("Students run the congress");
  expect(await answer.isVisible()).toBe(false);
  await page.getByText("Do I need to be a student?").click();
  expect(await answer.isVisible()).toBe(true);
});

test.each(["private number", "An unpublished remark", "An embargoed post"])(
  "%j is nowhere in the site",
  (text) => {
    expect(filesHolding(edge.root, text)).toEqual([]);
  },
);

describe("the news", () => {
  test("is listed newest first, and each post leads to the next", async () => {
    const page = await demo.open("/news/");
    const titles = await textsOf(page.locator("main h2"));
    expect(titles).toEqual([
      "The programme is out",
      "Registration is open",
      "Two more weeks for full papers",
      "The call for papers is open",
    ]);
    await page.getByRole("link", { name: titles[1] }).click();
    await page.waitForURL("**/2025/news/registration-opens/");
    expect(await textsOf(page.getByRole("navigation", { name: "More news" }).locator("bdi"))).toEqual([
      titles[2],
      titles[0],
    ]);
  });

  test("has an Atom feed in which an editor's text stays text, and whose links are whole", async () => {
    const page = await edge.open("/2017/news/");
    const feed = await page.evaluate(
      (xml) => {
        const document = new DOMParser().parseFromString(xml, "application/xml");
        const entry = [...document.querySelectorAll("entry")].at(-1);
        const content = new DOMParser().parseFromString(
          entry.querySelector("content").textContent,
          "text/html",
        );
        return {
          namespace: document.documentElement.namespaceURI,
          parts: [...entry.children].map(({ localName }) => localName),
          title: entry.querySelector("title").textContent,
          day: entry.querySelector("updated").textContent.slice(0, 10),
          links: [entry.querySelector("link"), content.querySelector("a")].map((link) =>
            link.getAttribute("href"),
          ),
          text: content.body.textContent,
        };
      },
      readIn(edge.root, "/news.xml"),
    );
    expect(feed).toEqual({
      namespace: "http://www.w3.org/2005/Atom",
      parts: expect.arrayContaining(["id", "title", "updated", "author"]),
      title: ODD_TITLE,
      day: "2017-01-01",
      links: [`${EDGE_URL}/2017/news/first/`, `${EDGE_URL}/2017/calls/`],
      text: "See the call & come.",
    });
  });
});

describe("a former address", () => {
  test.each([
    ["/old/rules.html#more", "/rules/#more", true],
    ["/old%20page.php#other", "/rules/#more", true],
    ["/schedule.html", "/schedule/", false],
  ])("%s leads to %s", async (from, to, javaScriptEnabled) => {
    const page = await edge.open("/conduct/", { javaScriptEnabled });
    await page.goto(edge.url(from), { waitUntil: "commit" });
    await eventually(() => page.url(), edge.url(to));
  });

  test("is no file that a host would serve in place of a page", () => {
    expect(filesIn(edge.root)).not.toContain("/schedule.html");
  });
});

test("a share card's address carries its version, and the file stays where it was", () => {
  const image = /og:image" content="([^"]*)"/.exec(readIn(edge.root, "/2017/news/index.html"))?.[1];
  expect(image).toMatch(/\/2017\/share-card\.png\?v=\w{10}$/);
  expect(filesIn(edge.root)).toContain("/2017/share-card.png");
});

test.each([true, false])(
  "printed questions have their answers, with script %s",
  async (javaScriptEnabled) => {
    const page = await demo.open("/faq/", { javaScriptEnabled });
    const answer = page.locator(".markdown details > :not(summary)").first();
    expect(await answer.isVisible()).toBe(false);
    // A browser that knows no ::details-content has only the event.
    if (javaScriptEnabled) await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    else await page.emulateMedia({ media: "print" });
    expect(await answer.evaluate((element) => element.checkVisibility())).toBe(true);
    if (javaScriptEnabled) await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    else await page.emulateMedia({ media: "screen" });
    expect(await answer.isVisible()).toBe(false);
  },
);
