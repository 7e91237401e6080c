import { expect, test } from "@jest/globals";
import { check, messages, SITE } from "../content-folder";

const withSite = (fields: object): Promise<string[]> => messages({ "site.json": { ...SITE, ...fields } });

test("any brand colour and public contacts are fine", async () => {
  const contacts = [{ role: "Chair", email: "chair@example.com", phone: "+1 555 0100" }];
  expect(await withSite({ theme: { ground: "#B18630" }, contacts })).toEqual([]);
});

test.each([
  [{ text: "#ccc" }, '"text" is hard to read on the page'],
  [{ page: "#888" }, '"page" is too near the middle'],
  [{ accent: "#06292d" }, '"accent" would not stand out'],
])("the theme %j is a warning that names the colour used", async (theme, message) => {
  expect(await withSite({ theme })).toEqual([
    expect.stringMatching(`^warning: ${message}.* uses "#[0-9a-f]{6}"`),
  ]);
});

test("a menu that fits no screen is a warning", async () => {
  const menu = (length: number) => Array(length).fill({ label: "Important dates", to: "/" });
  expect(await withSite({ navigation: menu(5) })).toEqual([]);
  expect(await withSite({ navigation: menu(7) })).toEqual([
    expect.stringContaining('warning: "navigation" is too long'),
  ]);
});

test("a menu entry is a link or a dropdown", async () => {
  const link = { label: "A", to: "/" };
  expect(await withSite({ navigation: [{ label: "A" }, { ...link, children: [link] }] })).toEqual([
    expect.stringContaining('error: This entry of "navigation" has neither "to" nor "children".'),
    expect.stringContaining('error: This entry of "navigation" has both "to" and "children".'),
  ]);
});

test("no address is left for the launch, and a bad SITE_URL is an error", async () => {
  expect(await check({})).toMatchObject({ problems: [], lacksAddress: true });
  const siteUrl = "https://example.com/congress";
  expect(await check({}, undefined, { siteUrl })).toMatchObject({ problems: [], lacksAddress: false });
  expect(await messages({}, undefined, { siteUrl: "example.com" })).toEqual([
    'error: The setting SITE_URL is "example.com", which cannot be the site\'s address. Write it like "https://example.org/congress", with no "?", "#" or "@".',
  ]);
});

test("a statistics script keeps its attributes", async () => {
  const analytics = { script: "https://stats.example.com/a.js", data: { "site-id": "7" } };
  expect((await check({ "site.json": { ...SITE, analytics } })).content.site.analytics).toEqual(analytics);
});
