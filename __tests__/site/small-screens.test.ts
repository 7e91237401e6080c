import { overflow } from "./support/axe";
import { eventually, pageErrors, PHONE, servedSite } from "./support/browser";

const demo = servedSite("demo");

test.each(["/", "/committee/", "/speakers/"])(
  "at 200%% text on a phone, %s keeps its width and its names whole",
  async (path) => {
    const page = await demo.open(path, { viewport: { width: 320, height: 640 }, now: "2025-08-20T00:00Z" });
    await page.addStyleTag({ content: "html{font-size:200%}" });
    expect(await overflow(page)).toBe(0);
    const brokenWords = await page
      .locator("main li :is(h2, h3), .member-list p:first-child")
      .evaluateAll((names) =>
        names.flatMap((name) => {
          const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode() as Text;
          // A word of more than ten letters is wider than the screen.
          return [...text.data.matchAll(/(?<!\p{L})\p{L}{2,10}(?!\p{L})/gu)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1 ? word : [];
          });
        }),
      );
    expect(brokenWords).toEqual([]);
  },
);

test("a dropdown that is taller than the window scrolls", async () => {
  const page = await demo.open("/", { viewport: { width: 1440, height: 320 } });
  await page.getByRole("button", { name: "About" }).click();
  const last = page.getByRole("banner").getByRole("link", { name: "Code of Conduct" });
  await last.scrollIntoViewIfNeeded();
  const { y, height } = await last.boundingBox();
  expect(y + height).toBeLessThanOrEqual(320);
});

test("the tap that closes the phone's menu presses nothing under it", async () => {
  const page = await demo.open("/speakers/", { ...PHONE, viewport: { width: 360, height: 900 } });
  const underTap = () =>
    page.evaluate(() => document.elementFromPoint(180, 860).closest("a, button")?.tagName);
  expect(await underTap()).toBe("A");
  await page.getByRole("button", { name: "Menu" }).tap();
  expect(await underTap()).toBe("BUTTON");
  await page.touchscreen.tap(180, 860);
  expect([await page.locator("#site-menu").isVisible(), page.url()]).toEqual([false, demo.url("/speakers/")]);
});

test("a photo that fails says so", async () => {
  const page = await demo.open("/gallery/", {
    before: (each) => each.route("**/*.{avif,webp}", (route) => route.abort()),
  });
  const message = () =>
    page
      .locator("main li .gatsby-image-wrapper")
      .first()
      .evaluate((box) => getComputedStyle(box, "::after").content);
  await eventually(message, '"This photo could not be loaded."');
  await page.close();
  expect(pageErrors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});
