import { memoryFolder, overlayChanges } from "../../../src/content/memory-folder";
import { planCongress } from "../../../src/content/new-congress/plan";
import { renderPage } from "../../../src/preview/render-page";
import { checked, pageOf, reading } from "../../fixtures/pages";
import { EVENT, inMemory, SITE, SVG } from "../content/content-folder";

const ROSETTE = 'viewBox="-200 -200 400 400"';

/** A picture is wide if its name says so. */
async function shown(files: object, path = "/") {
  const html = await renderPage({
    content: await checked(inMemory({ "wide.svg": SVG, "square.svg": SVG, "own.woff2": "wOF2", ...files })),
    path,
    assets: { styles: "", icons: { flask: '<path id="flask"/>' } },
    picture: async (file) => ({ url: `/${file}`, width: file.includes("wide") ? 400 : 100, height: 100 }),
    font: async (file) => `blob:${file}`,
  });
  return reading(html);
}

test("sections stand in the editor's order, with their own among them and the others left out", async () => {
  const page = await shown({
    "2030/fees.json": [{ category: "Student", price: "€5" }],
    "2030/home.json": {
      about: { heading: "About" },
      highlights: { heading: "Themes", items: [{ title: "Labs", icon: "flask" }] },
      sections: [
        { show: "fees", heading: "Prices" },
        { heading: "Watch <live>", text: "https://www.youtube.com/watch?v=abcdefghijk" },
        { show: "news" },
        { show: "highlights" },
      ],
    },
  });
  const [main] = page.all("main");
  const anchors = page.all("section", main.children).map(({ attribs }) => attribs.id);
  expect(anchors).toEqual([undefined, "fees", "watch-live", "highlights"]);
  expect(page.texts("h2").slice(0, 3)).toEqual(["Prices", "Watch <live>", "Themes"]);
  expect(page.main).toMatch(/€5.*Play from YouTube/);
  expect(page.values("id")).toContain("flask");
});

test("a past edition keeps its logo, colours and font, and leads to the current one", async () => {
  const files = {
    "site.json": { ...SITE, logo: "square.svg", theme: { ground: "#aa0000" } },
    "2029/event.json": {
      name: "Congress 2029",
      logo: "../wide.svg",
      theme: { ground: "#14305c", headingFont: "../own.woff2" },
    },
  };
  const looks = [await shown(files, "/2029/"), await shown(files)].map((page) => ({
    logo: page.values("src")[0],
    colour: page.meta("theme-color")[0],
    hasFont: page.html.includes("url(blob:own.woff2)"),
    leadsOn: page.main.includes("Go to the current edition, Congress 2030"),
  }));
  expect(looks).toEqual([
    { logo: "/wide.svg", colour: "#14305c", hasFont: true, leadsOn: true },
    { logo: "/square.svg", colour: "#aa0000", hasFont: false, leadsOn: false },
  ]);
});

test.each([
  ["wide.svg", EVENT.name, false],
  ["square.svg", "", true],
])("the logo %s is described as %p, and the name beside it is %p", async (logo, alt, hasName) => {
  const page = await shown({ "site.json": { ...SITE, logo } });
  expect([page.values("alt")[0], page.texts("header")[0].includes(EVENT.name)]).toEqual([alt, hasName]);
});

test.each([
  [undefined, true, false],
  ["none", false, false],
  ["square.svg", false, true],
])("the ornament %p draws the rosette: %p, and the picture: %p", async (ornament, rosette, picture) => {
  const files = {
    "site.json": { ...SITE, theme: { ornament } },
    "2030/event.json": { ...EVENT, attendance: "in-person", venue: { name: "Hall" } },
  };
  for (const path of ["/", "/speakers/", "/404/"]) {
    const { html } = await shown(files, path);
    expect([html.includes(ROSETTE), html.includes("url(/square.svg)")]).toEqual([rosette, picture]);
  }
});

test("a new congress shows nothing of this one, and hides only the page that it has no use for", async () => {
  const folder = memoryFolder();
  const request = { name: "Lima Data Days", timeZone: "America/Lima", days: ["2030-05-10"] };
  const content = await checked(overlayChanges(folder, (await planCongress(folder, request)).changes));
  const hidden = [];
  for (const path of ["/", "/speakers/", "/schedule/", "/committee/", "/contact/", "/ambassadors/"]) {
    const page = await pageOf(content, path);
    expect(page.html).not.toMatch(/ICAI|ICRCS|Dhaka|Bangladesh|Distinguished|Coming soon|-200 -200/i);
    if (page.meta("robots").includes("noindex")) hidden.push(path);
  }
  expect(hidden).toEqual(["/ambassadors/"]);
});
