import { expect, test } from "@jest/globals";
import { checkContent } from "../../../src/content/check";
import { type ContentFolder } from "../../../src/content/folder";
import { allLists } from "../../../src/content/lists";
import { formatNewEdition } from "../../../src/content/new-edition/checklist";
import { planEdition } from "../../../src/content/new-edition/plan";
import { isUpToDate } from "../../../src/content/markdown-pages/page-text";
import { overlayChanges } from "../../../src/content/memory-folder";
import { EVENT, type Files, inMemory, picture, SITE, SVG, TALK } from "./content-folder";

const now = new Date("2030-07-01");
const textOf = (folder: ContentFolder, file: string): string => new TextDecoder().decode(folder.read(file));

async function started(files: Files) {
  const folder = inMemory(files);
  const edition = await planEdition(folder, "2031", { now });
  const changes = Object.entries(edition.files).map(([file, data]) => ({ file, data }));
  return { folder: overlayChanges(folder, changes), edition };
}

test.each([
  ["Welcome to Congress 2030!", "Welcome to Congress 2031!", false],
  ["Founded in 1998, with 20300 members", undefined, false],
  ["Independence Day is on 26 March.", undefined, true],
  ["A branch since 2030", undefined, true],
  ["Join Congress 2030 on August 30th.", "Join Congress 2031 on August 30th.", true],
  ["Our 4th congress", undefined, true],
  ["[Congress 2030](https://example.com/2030) in photos", undefined, true],
])(
  "%j changes only in the edition's name, and is listed if it may be out of date",
  async (text, changed, isListed) => {
    const { folder, edition } = await started({
      "2030/pages/a.md": `# A\n\n${text}`,
      "2030/home.json": { about: { heading: "A", text } },
    });
    expect(textOf(folder, "2031/pages/a.md")).toBe(`# A\n\n${changed ?? text}`);
    expect(JSON.parse(textOf(folder, "2031/home.json")).about.text).toBe(changed ?? text);
    expect(edition.review.map(({ file, line }) => `${file}:${line}`)).toEqual(
      isListed ? ["2031/home.json:4", "2031/pages/a.md:3"] : [],
    );
  },
);

test("a new edition has the texts, the pages and their images, and passes check before and after the switch", async () => {
  const { folder, edition } = await started({
    "2030/event.json": {
      ...EVENT,
      title: "The '30 Congress",
      banner: "banner.svg",
      registration: { url: "https://example.com" },
      actions: [{ label: "Submit", url: "https://example.com" }],
      announcement: "Soon",
    },
    "2030/home.json": {
      hero: { image: "gallery/hall.png" },
      organizers: { heading: "By", items: [{ name: "A", logo: "logos/2030.svg" }] },
    },
    "2030/schedule.json": [TALK],
    "2030/dates.json": [{ id: "due", label: "Due", date: "2030-06-01" }],
    "2030/banner.svg": SVG,
    "2030/logos/2030.svg": SVG,
    "2030/gallery/hall.png": await picture().png().toBuffer(),
    "2030/files/a b.pdf": "x",
    "2030/news/2030-01-01-open.md": "# Open\n\n[Call](/calls/) [dates](/dates/) [talks](/schedule/#day1)",
    "2030/pages/calls/index.md":
      "# Call\n\n![](map.svg) ![](../../gallery/hall.png) [a](<../../files/a b.pdf>) [b](../../news/2030-01-01-open.md) [c](demos.md) [d](/dates/)",
    "2030/pages/calls/demos.md": "# Demos",
    "2030/pages/calls/map.svg": SVG,
  });
  const emptyLists = allLists().flatMap(([name, list]) =>
    list.newEdition === "empty" ? `${name}.json` : [],
  );
  expect(
    Object.keys(edition.files)
      .map((file) => file.slice("2031/".length))
      .sort(),
  ).toEqual(
    [
      "event.json",
      "home.json",
      "logos/2030.svg",
      "pages/calls/demos.md",
      "pages/calls/index.md",
      "pages/calls/map.svg",
      ...emptyLists,
    ].sort(),
  );
  expect(textOf(folder, "2031/pages/calls/index.md")).toContain(
    "![](map.svg) ![](../../../2030/gallery/hall.png) [a](</2030/files/a%20b.pdf>) [b](/2030/news/open/) [c](demos.md)",
  );
  expect(edition.obstacles).toEqual([]);

  for (const currentEdition of [2030, 2031]) {
    const site = { file: "site.json", data: JSON.stringify({ ...SITE, currentEdition }) };
    const { problems, content } = await checkContent(overlayChanges(folder, [site]), { now });
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(content?.editions[1]?.event).toEqual({
      name: "Congress 2031",
      title: "The '31 Congress",
      timeZone: EVENT.timeZone,
    });
    expect(content?.editions[1]).toMatchObject({
      home: { hero: { image: "../2030/gallery/hall.png" } },
      schedule: [],
      dates: [],
    });
  }
});

test("the report names a link that would break at the switch, and the lines to review", async () => {
  const { edition } = await started({
    "site.json": { ...SITE, navigation: [{ label: "Fees", to: "/fees/" }] },
    "2030/fees.json": [{ category: "Student", price: "Free" }],
    "2030/speakers.json": [{ id: "ada", name: "Ada Example", bio: "See the [news](/news/)." }],
    "2030/news/2030-01-01-open.md": "# Open",
    "2030/pages/visas.md": "# Visas\n\nApply by 26 March.",
  });
  const report = formatNewEdition(edition, "data");
  expect(report).toContain("data/2031/pages/visas.md:3  Apply by 26 March.");
  expect(report).toMatch(
    /would stop the build once 2031 is the current edition:\n {2}data\/2030\/speakers.json:\d+ .*"\/news\/".*\n\n/,
  );
});

test("it starts from the newest folder when currentEdition was changed first", async () => {
  expect((await started({ "site.json": { ...SITE, currentEdition: 2031 } })).edition.from).toBe(2030);
});

test("a fault in a list that is not copied does not stop it", async () => {
  expect((await started({ "2030/schedule.json": "[" })).folder.read("2031/event.json")).toBeDefined();
});

test.each([
  ["2030", {}, "The edition of 2030 exists already."],
  ["2031", { "2031": "a file" }, "2031 exists already"],
  ["../31", {}, '"../31" is not a year.'],
  ["2031", { "site.json": undefined }, "This file is missing"],
  ["2031", { "2030/event.json": undefined }, "no edition to start from"],
  ["2031", { "2030/event.json": "{" }, "Nothing was created."],
  ["2031", { "2030/home.json": { hero: { image: "none.png" } } }, 'The image "none.png" is missing.'],
  ["2031", { "2030/pages/a.md": "# A\n![](none.png)" }, "data/2030/pages/a.md:2:5"],
])("%s with %j is refused", async (year, files, message) => {
  await expect(planEdition(inMemory(files), year)).rejects.toThrow(message);
});

test.each([
  ["Ven a Congress 2030.", "Ven a Congress 2031.", true],
  ["Ven al Congreso 2030.", "Ven al Congreso 2030.", false],
])("the translation %j is copied as %j, and is up to date: %s", async (text, copied, isCurrent) => {
  const { folder } = await started({
    "site.json": { ...SITE, languages: ["es"] },
    "2030/pages/a.md": "# A\n\nCome to Congress 2030. [Rules](../files/rules.pdf)",
    "2030/pages/a.es.md": `# Á\n\n${text} [Reglas](../files/rules.pdf) ![Mapa](mapa.svg)`,
    "2030/pages/mapa.svg": SVG,
    "2030/files/rules.pdf": "%PDF",
  });
  const translation = textOf(folder, "2031/pages/a.es.md");
  expect(translation).toContain(`${copied} [Reglas](/2030/files/rules.pdf)`);
  expect(textOf(folder, "2031/pages/mapa.svg")).toBe(SVG);
  expect(isUpToDate(translation, textOf(folder, "2031/pages/a.md"))).toBe(isCurrent);
});

test("an outdated translation is copied and stays outdated, also when its picture is gone", async () => {
  const { folder } = await started({
    "site.json": { ...SITE, languages: ["es"] },
    "2030/pages/a.md": "# A\n\nNo map.",
    "2030/pages/a.es.md": "---\noriginal: earlier\n---\n# Á\n\n![Mapa](mapa.svg)",
  });
  const translation = textOf(folder, "2031/pages/a.es.md");
  expect(translation).toContain("![Mapa](mapa.svg)");
  expect(isUpToDate(translation, textOf(folder, "2031/pages/a.md"))).toBe(false);
});
