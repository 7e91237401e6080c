import { checkContent } from "../../../src/content/check";
import { resolveLook } from "../../../src/content/look";
import { overlayChanges } from "../../../src/content/memory-folder";
import { planEdition } from "../../../src/content/new-edition/plan";
import { check, EVENT, inMemory, messages, SITE, SVG } from "./content-folder";

const FONT = "wOF2 and the rest";

test("an edition's look overrides the site's key by key, with files from its own folder", () => {
  const site = {
    logo: "logo.svg",
    icon: "icon.svg",
    theme: { ground: "#111", font: "a.woff2", ornament: "o.svg" },
  };
  expect(resolveLook(site, { logo: "logo.svg", theme: { ground: "#222", ornament: "none" } }, 2030)).toEqual({
    logo: "2030/logo.svg",
    icon: "2030/logo.svg",
    theme: { ground: "#222", font: "a.woff2", ornament: "none" },
  });
});

test.each([
  [{ font: "Own.woff2", headingFont: "Serif", ornament: "None" }, undefined],
  [
    { font: "own.woff2" },
    'error: "font" names "own.woff2", which is not in the content folder. Did you mean "Own.woff2"?',
  ],
  [{ font: "Comic Sans" }, 'error: "font" names "Comic Sans", which is not a .woff2 file.'],
  [{ headingFont: "renamed.woff2" }, "which is damaged or another kind of font"],
  [{ ornament: "gone.svg" }, 'error: "ornament" names "gone.svg"'],
])("the theme %j gives %p", async (theme, message) => {
  const files = {
    "site.json": { ...SITE, theme },
    "Own.woff2": FONT,
    "renamed.woff2": "OTTO",
    "OFL.txt": "A licence",
  };
  expect(await messages(files)).toEqual(message ? [expect.stringContaining(message)] : []);
});

test("a new edition gets copies of the present look and of its sections' pictures", async () => {
  const folder = inMemory({
    "site.json": { ...SITE, logo: "logo.svg", theme: { ground: "#a00", font: "a.woff2" } },
    "2030/event.json": { ...EVENT, theme: { bands: "light" }, shareImage: "map.svg" },
    "2030/home.json": { sections: [{ text: "![A map](map.svg)" }] },
    "2030/map.svg": SVG,
    "logo.svg": SVG,
    "a.woff2": FONT,
  });
  const { files } = await planEdition(folder, "2031");
  const changes = Object.entries(files).map(([file, data]) => ({ file, data }));
  const { content } = await checkContent(overlayChanges(folder, changes));
  const { event } = content.editions[1];
  expect(event).toMatchObject({
    logo: "look/logo.svg",
    theme: { ground: "#a00", bands: "light", font: "look/a.woff2" },
  });
  expect([event.shareImage, changes.some(({ file }) => file === "2031/map.svg")]).toEqual([undefined, true]);
});

test("a folder of format 2 that used the new names for something else opens without them", async () => {
  const { content, problems } = await check({
    "site.json": { ...SITE, format: 2, theme: { ground: "#112233", text: "dark", font: "Inter", bands: 3 } },
    "2030/event.json": { ...EVENT, theme: "AI for all", logo: "to come", shareImages: [] },
    "2030/home.json": { sections: ["about", "news"], hero: { layout: "wide" } },
  });
  expect([content.site.theme, content.editions[0].event, content.editions[0].home]).toEqual([
    { ground: "#112233" },
    EVENT,
    { hero: {} },
  ]);
  expect(new Set(problems.map(({ severity }) => severity))).toEqual(new Set(["warning"]));
  // What format 2 knew is still an error.
  expect(
    (await check({ "site.json": { ...SITE, format: 2 }, "2030/event.json": { ...EVENT, venue: "Hall" } }))
      .content,
  ).toBeUndefined();
});
