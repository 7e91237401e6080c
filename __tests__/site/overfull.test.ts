import { renderPage } from "../../src/preview/render-page";
import { checked } from "../fixtures/pages";
import { inMemory } from "../unit/content/content-folder";
import { overflow } from "./support/axe";
import { textsOf, theBrowser } from "./support/browser";
import { OVERFULL } from "./support/overfull-content";
import { previewAssets } from "./support/preview-assets";

// These pages come from memory, so they need no build.
const assets = previewAssets();
const LOGO = {
  url: `data:image/svg+xml,${encodeURIComponent(OVERFULL["logo.svg"])}`,
  width: 40,
  height: 40,
  tone: "dark",
};

async function open(width: number, files: object = {}) {
  const content = await checked(inMemory({ ...OVERFULL, ...files }));
  const page = await (await (await theBrowser()).newContext({ viewport: { width, height: 900 } })).newPage();
  async function show(path: string) {
    const now = Date.parse("2030-01-01");
    await page.setContent(await renderPage({ content, path, assets, now, picture: async () => LOGO }));
    await page.evaluate(() => document.fonts.ready);
  }
  return { content, page, show };
}

/** The words of at most `longest` letters that are split over two lines. Addresses are passed over. */
function findBrokenWords(longest: number) {
  const broken = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    if (text.data.includes("@") || text.parentElement.closest(".sr-only, style, .not-focus\\:sr-only"))
      continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (word.length <= longest && range.getClientRects().length > 1) broken.add(word);
    }
  }
  return [...broken];
}

test.each([
  [360, 100, 20],
  [768, 100, 20],
  [1440, 100, 20],
  // At this size a word of more than twelve letters is wider than a card.
  [360, 200, 12],
])("at %i px and %i%% text, no kind of page overflows or breaks a word", async (width, size, longest) => {
  const { content, page, show } = await open(width);
  const kinds = new Map(content.siteMap.routes.map(({ template, path }) => [template, path]));
  kinds.delete(undefined);
  expect(kinds.size).toBeGreaterThan(15);
  const faults = [];
  for (const path of kinds.values()) {
    await show(path);
    await page.addStyleTag({ content: `html{font-size:${size}%}` });
    const [extra, broken] = [await overflow(page), await page.evaluate(findBrokenWords, longest)];
    if (extra > 0 || broken.length > 0) faults.push(`${path} ${extra} px ${broken}`);
  }
  expect(faults).toEqual([]);
});

test.each([360, 768, 1024, 1440])(
  "at %i px, a very long word of the home page's title is whole and large",
  async (width) => {
    const name = "Internationale Ostseeforschungskonferenz 2030";
    const { page, show } = await open(width, {
      "2030/event.json": { ...OVERFULL["2030/event.json"], name, shortName: "IOK 2030" },
    });
    await show("/");
    const title = await page.locator("h1").evaluate((heading) => {
      const word = new Range();
      word.setStart(heading.firstChild, 15);
      word.setEnd(heading.firstChild, 40);
      return { lines: word.getClientRects().length, size: parseFloat(getComputedStyle(heading).fontSize) };
    });
    expect([title.lines, await overflow(page)]).toEqual([1, 0]);
    expect(title.size).toBeGreaterThan(20);
  },
);

test("a wide bar keeps the whole name, a row of links and Register Now", async () => {
  const { page, show } = await open(1440);
  await show("/");
  const texts = await textsOf(page.locator("header :is(a, button)"));
  expect(texts.slice(-2)).toEqual(["More", expect.stringMatching(/^Register Now/)]);
  expect(await page.locator("header .dropdown a").last().textContent()).toBe("Contact");
  expect((await page.locator("header").boundingBox()).height).toBe(72);
  const name = page.locator("header .brand-name");
  expect(await name.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(5);
});

test("a logo in the brand's colour gets a light bar and footer, and no plate", async () => {
  const { page, show } = await open(1440);
  await show("/");
  const backgrounds = await page
    .locator("header, footer, header img")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  expect(backgrounds).toEqual(["rgb(255, 255, 255)", "rgba(0, 0, 0, 0)", "rgb(255, 255, 255)"]);
});

test("own styles win over ours by the documented hooks, and ask nothing of another host", async () => {
  const sections = ["bar", "page", "hero", "about", "programme", "footer"];
  const { page, show } = await open(1440, {
    "style.css": `@import "https://example.org/a.css"; :root { --ground: rgb(1, 2, 3) }
      h1 { background: \\75rl(//example.org/b.png) } h2 { background: image-set("https://example.org/c.png" 1x) }
      ${sections.map((name) => `[data-section="${name}"] { padding-top: 7px }`).join("")}`,
    "2030/style.css": '[data-section="footer"] { padding-top: 9px }',
  });
  const asked = [];
  await page.route("**", (route) => (asked.push(route.request().url()), route.abort()));
  await show("/");
  const read = (name: string, property: string) =>
    page.locator(`[data-section="${name}"]`).evaluate((box, key) => getComputedStyle(box)[key], property);
  expect(await Promise.all(sections.map((name) => read(name, "paddingTop")))).toEqual([
    ...Array(5).fill("7px"),
    "9px",
  ]);
  expect(await read("hero", "backgroundColor")).toBe("rgb(1, 2, 3)");
  expect(asked).toEqual([]);
});
