import type { Route } from "playwright-core";
import {
  eventually,
  focused,
  NO_SCRIPT,
  PHONE,
  servedSite,
  settled,
  textOf,
  textsOf,
} from "./support/browser";
import { MARKUP, PAPERS } from "./support/edge/congress";
import { shownTopics } from "./support/schedule";
import { filesHolding, readIn } from "./support/sites";

const demo = servedSite("demo");
const edge = servedSite("edge");

const titles = (page) => textsOf(page.locator(".paper:not([hidden]) > :first-child"));
const status = (page) => textOf(page.getByRole("status"));

test("papers stand by track, with their awards and abstracts, and say when they are on", async () => {
  const page = await demo.open("/papers/", NO_SCRIPT);
  expect(await textsOf(page.locator("main h2"))).toEqual([
    "Health",
    "Education and language",
    "Security and trust",
    "Climate and agriculture",
  ]);
  const paper = page.locator("#paper-12");
  await paper.getByText("Abstract").click();
  expect(await textOf(paper)).toMatch(
    /^Screening for .* #12 · .* Best paper 30 Aug, 10:10 UTC\+6 · Main Hall · .* Board P-03.* Abstract We train/,
  );
  await paper.getByRole("link", { name: "Main Hall" }).first().click();
  await page.waitForURL(demo.url("/2025/talks/ai-in-the-clinic/#paper-12"));
});

test("a search finds titles and authors, lives in the address, and can be cleared", async () => {
  const page = await demo.open("/papers/");
  await page.getByRole("searchbox").fill("  fore, RIVER");
  await eventually(() => status(page), "Found 1 paper");
  expect(await textsOf(page.locator("main h2"))).toEqual(["Climate and agriculture"]);
  expect(await textsOf(page.getByRole("navigation", { name: "Tracks" }).getByRole("link"))).toEqual([
    "Climate and agriculture",
  ]);

  await page.reload();
  expect(await page.getByRole("searchbox").inputValue()).toBe("fore, RIVER");
  expect(await titles(page)).toEqual(["Three Days’ Warning: River Forecasts from Sparse Gauges"]);

  await page.getByRole("searchbox").fill("#58");
  await eventually(() => titles(page), [expect.stringMatching(/^Counting Coughs/)]);

  await page.getByRole("searchbox").fill("monsoons");
  await eventually(
    () => textOf(page.locator(".papers")),
    "Found 0 papers No papers found matching your search criteria. Search the whole site",
  );
  await page.getByRole("button", { name: "Clear search" }).click();
  await eventually(() => status(page), "Found 14 papers");
  expect([await focused(page), page.url()]).toEqual([
    "Search papers by title, author or number",
    demo.url("/papers/"),
  ]);
});

test("a paper's page gives its times on the reader's clock, and copies its BibTeX", async () => {
  const page = await demo.open("/2025/papers/12/", { permissions: ["clipboard-read", "clipboard-write"] });
  expect((await textsOf(page.locator("[data-own-time]")))[0]).toMatch(/29 Aug.*21:10.*Los Angeles/);
  await page.getByRole("button", { name: "Copy BibTeX" }).click();
  await eventually(() => status(page), "Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^@inproceedings\{.*\n\}$/s);
});

describe("the schedule's filter", () => {
  test.each([
    ["a name", "standin mateo"],
    ["a word of the title", "coughs"],
    ["a number", "58"],
    ["a board", "p-01"],
  ])("finds an author's slot by %s, and its link lands on the paper", async (_, typed) => {
    const page = await demo.open("/schedule/", PHONE);
    await page.locator("#filter-words").fill(typed);
    const link = page.locator(".session-papers").getByRole("link", { name: "Counting Coughs" });
    await link.click();
    await page.waitForURL(demo.url("/2025/talks/posters-health/#paper-58"));
    const isInView = (row) =>
      row.getBoundingClientRect().top > 0 && row.getBoundingClientRect().bottom < innerHeight;
    await eventually(() => page.locator("#paper-58").evaluate(isInView), true);
  });

  test("fetches the papers once, as soon as its box has the focus, and names none until a word is typed", async () => {
    const page = await demo.open("/schedule/");
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    await Promise.all([page.waitForResponse("**/paper-index.json"), page.locator("#filter-words").focus()]);
    expect(await page.locator(".session-papers").count()).toBe(0);
    await page.keyboard.type("coughs");
    await page.locator(".session-papers").getByText("Counting Coughs").waitFor();
    expect(asked.filter((url) => url.endsWith("paper-index.json"))).toHaveLength(1);
  });

  test("does not fetch the papers again for a key that is pressed before React has shown them", async () => {
    const page = await demo.open("/schedule/");
    const requests: Route[] = [];
    await page.route("**/paper-index.json", (route) => requests.push(route));
    await page.locator("#filter-words").focus();
    await eventually(() => requests.length, 1);
    await settled(page);

    // React puts off a render by posting itself a message. Holding that back keeps the moment open.
    const held = await page.evaluateHandle(() => {
      const { postMessage } = MessagePort.prototype;
      const ports: MessagePort[] = [];
      MessagePort.prototype.postMessage = function () {
        ports.push(this);
      };
      function release() {
        MessagePort.prototype.postMessage = postMessage;
        for (const port of ports) port.postMessage(null);
      }
      return { ports, release };
    });
    await requests[0].continue();
    await eventually(() => held.evaluate(({ ports }) => ports.length), 1);
    await page.keyboard.type("coughs");
    await held.evaluate(({ release }) => release());

    await page.locator(".session-papers").getByText("Counting Coughs").waitFor();
    expect(requests).toHaveLength(1);
  });

  test("says so when the papers cannot be loaded, and still finds the sessions", async () => {
    const page = await demo.open("/schedule/", {
      before: (each) => each.route("**/paper-index.json", (route) => route.fulfill({ body: "" })),
    });
    await page.locator("#filter-words").fill("clinic");
    await page.getByText("The papers could not be loaded").waitFor();
    expect(await shownTopics(page)).toEqual([expect.stringMatching(/clinic/i)]);
  });
});

describe("a long list's papers", () => {
  test("add nothing to any page but their own", () => {
    const { id, title } = PAPERS[120];
    const pages = filesHolding(edge.root, title).filter((file) => file.endsWith(".html"));
    expect(pages.sort()).toEqual(
      ["/abstracts/3", `/${id}`, ""].map((part) => `/2018/papers${part}/index.html`).sort(),
    );
  });

  test("are all there without script, each a link away from its abstract", async () => {
    const page = await edge.open("/2018/papers/", NO_SCRIPT);
    expect(await page.locator(".paper").count()).toBe(180);
    expect(await page.locator("#paper-rtl > a").textContent()).toBe("Cancelled: Withdrawn session");
    await page.locator("#paper-A_1").getByRole("heading").getByRole("link").click();
    await page.waitForURL("**/2018/papers/A-1/");
    expect(await textOf(page.locator("main .rich-text"))).toBe(MARKUP);
  });

  test("keep the reader's place over a reload", async () => {
    const page = await edge.open("/2018/papers/");
    const paper = page.locator(".paper").nth(150);
    await paper.evaluate((row) => row.scrollIntoView());
    await eventually(() => page.evaluate(() => history.state?.place?.[0] > 140), true);
    const { y } = await paper.boundingBox();
    await page.reload();
    await eventually(async () => Math.abs((await paper.boundingBox()).y - y) < 2, true);
  });

  test("say that a search waits for the rest of the list", async () => {
    const html = readIn(edge.root, "/2018/papers/index.html");
    const firstPart = html.slice(0, html.lastIndexOf(PAPERS[100].title));
    const page = await edge.open("/2018/papers/", {
      slowScripts: true,
      before: (each) =>
        each.route("**/papers/", (route) => route.fulfill({ contentType: "text/html", body: firstPart })),
    });
    await page.getByRole("searchbox").fill("zoe");
    expect([await status(page), await page.locator(".paper").first().isVisible()]).toEqual([
      "Searching…",
      true,
    ]);
  });

  test("are searched without regard to accents or full stops, and an editor's text stays text", async () => {
    const page = await edge.open("/2018/papers/?q=zoe+munoz");
    expect(await titles(page)).toEqual([MARKUP]);
    await page.locator("input").fill("no such paper");
    await eventually(() => page.locator("[data-found]").textContent(), "Found 0 papers");
    await page.locator("input").fill("Md Example");
    await eventually(() => page.locator("[data-found]").textContent(), "Found 1 paper");
  });
});
