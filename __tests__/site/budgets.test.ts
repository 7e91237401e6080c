import { measureBytes } from "../../tools/bench/bytes";
import { BUDGETS, scriptBudget } from "../../tools/bench/targets";
import { servedSite, settled, theBrowser } from "./support/browser";
import { readIn } from "./support/sites";

const demo = servedSite("demo");

const bytesOf = async (path: string) => measureBytes(await theBrowser(), demo.url(path));

test.each([
  ...["/", "/committee/", "/speakers/", "/schedule/", "/ambassadors/", "/contact/", "/gallery/", "/2024/"],
  ...[
    "/sponsors/",
    "/code-of-conduct/",
    "/2025/talks/ai-in-the-clinic/",
    "/2025/talks/robots-that-fold/",
    "/2025/speakers/mei-standin/",
  ],
])("%s keeps to its budget of script", async (path) => {
  const { script } = await bytesOf(path);
  expect(script).toBeGreaterThan(50_000);
  expect(script).toBeLessThanOrEqual(scriptBudget(readIn(demo.root, `${path}index.html`)));
});

test("all that the schedule needs keeps to its budget", async () => {
  expect((await bytesOf("/schedule/")).total).toBeLessThanOrEqual(BUDGETS.schedulePage);
});

test("no page fetches the list of ambassadors, even under the pointer", async () => {
  const asked: string[] = [];
  const page = await demo.open("/", {
    before: async (each) => each.on("request", (request) => asked.push(request.url())),
  });
  await page.getByRole("link", { name: "Ambassadors", exact: true }).hover();
  const hovered = page.waitForRequest("**/page-data/speakers/page-data.json");
  await page.getByRole("link", { name: "Speakers" }).first().hover();
  await hovered;
  await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
  await settled(page);
  expect(asked.filter((url) => /ambassadors|page-data\/20/.test(url))).toEqual([]);
});
