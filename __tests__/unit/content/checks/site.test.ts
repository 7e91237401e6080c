import { expect, test } from "@jest/globals";
import { DEFAULT_THEME } from "../../../../src/lib/theme";
import { check, messages, SITE } from "../content-folder";

const withSite = (fields: object): Promise<string[]> => messages({ "site.json": { ...SITE, ...fields } });

test("the default colours and public contacts are fine", async () => {
  const contacts = [{ role: "Chair", email: "chair@example.com", phone: "+1 555 0100" }];
  expect(await withSite({ theme: DEFAULT_THEME, contacts })).toEqual([]);
});

test.each([
  [
    { ground: "#888" },
    '"ground" makes text hard to read: the contrast is 2.2:1, and text needs 4.5:1. Choose a darker colour.',
  ],
  [
    { accent: "#00f" },
    '"accent" makes Register Now hard to read: the contrast is 1.7:1, and text needs 4.5:1. Choose a lighter colour.',
  ],
])("the theme %j is a warning", async (theme, message) => {
  expect(await withSite({ theme })).toEqual([`warning: ${message}`]);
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
