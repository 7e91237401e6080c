import {
  attributesOf,
  eventually,
  hydrated,
  NO_SCRIPT,
  pageErrors,
  PHONE,
  servedSite,
  textsOf,
} from "./support/browser";
import { cardOf, chooseZone, shownTopics, starOf } from "./support/schedule";
import { filesIn, pagesIn, readIn } from "./support/sites";

const demo = servedSite("demo");

const BEFORE = "2025-08-20T09:00Z";

async function switchTo(page, name: string) {
  await page.locator(".language-switch button").click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name, exact: true }).click()]);
  await hydrated(page);
}

test("every page is also in Spanish, and photos and downloads are published once", () => {
  const pages = pagesIn(demo.root);
  const spanish = pages.filter((path) => path.startsWith("/es/"));
  expect(spanish).toEqual(pages.filter((path) => !spanish.includes(path)).map((path) => `/es${path}`));
  expect(filesIn(demo.root).filter((file) => /^\/es\/.*\.(pdf|webm|webp|avif|jpg)$/.test(file))).toEqual([]);
});

test("no link of a Spanish page leads to an English one, but for the switch", () => {
  const links = pagesIn(demo.root)
    .filter((path) => path.startsWith("/es/"))
    .flatMap((path) => readIn(demo.root, `${path}index.html`).match(/<a [^>]*href="\/(?!es\/)[^>]*>/g));
  expect(links.filter((link) => !/hrefLang="en"|href="\/(static|\d+\/files)\//.test(link))).toEqual([]);
});

test("a page names its other languages, and carries only its own words", async () => {
  const page = await demo.open("/es/schedule/", { locale: "en-GB" });
  expect(page.url()).toBe(demo.url("/es/schedule/"));
  // The demo has no address, and search engines refuse a relative one.
  expect(await page.locator("link[hreflang]").count()).toBe(0);
  expect(readIn(demo.root, "/es/schedule/index.html")).not.toContain("Skip to");
  expect(readIn(demo.root, "/schedule/index.html")).not.toContain("Saltar al");
});

test("the switch keeps the filter, though the room has another name", async () => {
  const page = await demo.open("/schedule/", { ...PHONE, now: BEFORE });
  await page.evaluate(() => history.replaceState(null, "", "?room=Studio&q=model"));
  await switchTo(page, "Español");
  expect(page.url()).toBe(demo.url("/es/schedule/?room=Studio&q=model"));
  await eventually(() => shownTopics(page), ["Entrena tu primer modelo y llévalo a un teléfono"]);

  await page.goto(demo.url("/es/schedule/?room=Estudio&q=model"));
  await switchTo(page, "English");
  await eventually(() => shownTopics(page), ["Train Your First Model, Then Fit It on a Phone"]);
});

test("the switch leads from a translated heading to its original", async () => {
  const page = await demo.open("/es/faq/#presentar");
  await switchTo(page, "English");
  expect(await textsOf(page.locator(":target"))).toEqual(["Presenting"]);
});

test("the switch works without JavaScript", async () => {
  const page = await demo.open("/faq/", { ...PHONE, ...NO_SCRIPT });
  await page.getByRole("link", { name: "Español" }).click();
  expect(await textsOf(page.locator("h1"))).toEqual(["Preguntas y respuestas"]);
});

test("stars and the zone are the same in both, and a translated title is no change", async () => {
  const page = await demo.open("/schedule/", { now: BEFORE });
  await starOf(page, "AI That Speaks Bangla").click();
  await chooseZone(page, "Tokyo");
  await switchTo(page, "Español");
  const card = cardOf(page, "Una IA que habla bengalí");
  await eventually(() => card.getByRole("button", { pressed: true }).count(), 1);
  expect(await page.getByRole("combobox", { name: /zona/i }).inputValue()).toContain("Tok");
  expect(await page.locator("main").innerText()).not.toMatch(/cambi/i);
});

test("calendars are in each language, with the same UIDs", () => {
  const [english, spanish] = ["", "/es"].map((base) => readIn(demo.root, `${base}/2025/schedule.ics`));
  expect(spanish).toContain("SUMMARY:Una IA que habla bengalí");
  expect(spanish.match(/^UID:.*/gm)).toEqual(english.match(/^UID:.*/gm));
});

test("an untranslated text is marked as English, also when React renders it later", async () => {
  const page = await demo.open("/es/2025/talks/ai-in-the-clinic/", { now: BEFORE });
  const abstract = page.getByText("No medical background is needed.");
  expect(await abstract.getAttribute("lang")).toBe("en");
  await abstract.evaluate((element) =>
    element.insertAdjacentHTML("afterend", `<p id="late">${element.textContent}</p>`),
  );
  await eventually(() => page.locator("#late").getAttribute("lang"), "en");
  await page.locator("#late").evaluate((element) => (element.firstChild.nodeValue = "Hola"));
  await eventually(() => page.locator("#late").getAttribute("lang"), null);
});

test("the search finds Spanish texts and those that stayed English, and leads to Spanish pages", async () => {
  for (const [term, path] of [
    ["visado", "/es/2025/faq/"],
    ["retinopathy", "/es/2025/papers/12/"],
  ]) {
    const page = await demo.open(`/es/search/?q=${term}`);
    await eventually(
      () => page.locator(".search-results a").first().getAttribute("href"),
      expect.stringContaining(path),
    );
  }
});

test("an old address leads on within its language", async () => {
  const page = await demo.open("/es/program/", NO_SCRIPT);
  await page.waitForURL(demo.url("/es/schedule/"));
});

test("the 404 page leads a Spanish visitor on in Spanish", async () => {
  const page = await demo.open("/es/shedule/");
  expect(await attributesOf(page.locator("main a:lang(es)"), "href")).toEqual([
    "/es/schedule/",
    "/es/",
    "/es/search/",
  ]);
  expect(await textsOf(page.locator("#nearest-page a"))).toEqual([expect.stringMatching(/página/)]);
  expect(pageErrors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});
