import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { checkContent } from "../../../src/content/check";
import { carryOver } from "../../../src/content/new-edition/carry-over";
import { createEdition } from "../../../src/content/new-edition/create";
import { contentFolder, EVENT, picture, SITE, SVG, TALK } from "./content-folder";

test.each([
  ["Congress 2030, or C'30", "Congress 2031, or C'31"],
  ["Join us on 30–31 August 2030.", "Join us on dates to be announced."],
  ["From Aug 30th to Sept 1, 2030", "From dates to be announced"],
  ["On 2030-08-30", "On dates to be announced"],
  ["Founded on 12 March 1998, with 20300 members", "Founded on 12 March 1998, with 20300 members"],
  ["[2030](/2030/) https://example.org/2030", "[2031](/2030/) https://example.org/2030"],
])("%j is carried over as %j", (text, expected) => {
  expect(carryOver(text, 2030, 2031)).toBe(expected);
});

test("a new edition has the texts and their images, nothing else, and passes check before and after the switch", async () => {
  const dir = contentFolder({
    "2030/event.json": {
      ...EVENT,
      banner: "banner.svg",
      registration: { url: "https://example.com" },
      announcement: "Soon",
      joinUrl: "https://example.com",
    },
    "2030/home.json": {
      hero: { tagline: "Welcome to 2030", image: "gallery/hall.png" },
      organizers: { heading: "By", items: [{ name: "A", logo: "logos/2030.svg" }] },
    },
    "2030/schedule.json": [TALK],
    "2030/banner.svg": SVG,
    "2030/logos/2030.svg": SVG,
    "2030/gallery/hall.png": await picture().png().toBuffer(),
    "2030/files/a.pdf": "x",
  });
  expect(createEdition(dir, "2031")).toEqual({ year: 2031, from: 2030, current: 2030 });
  expect(fs.readdirSync(path.join(dir, "2031")).filter((name) => !name.endsWith(".json"))).toEqual(["logos"]);

  for (const currentEdition of [2030, 2031]) {
    const overrides = new Map([["site.json", JSON.stringify({ ...SITE, currentEdition })]]);
    const { problems, content } = await checkContent(dir, { overrides, now: new Date("2030-01-01") });
    expect(problems).toEqual([]);
    expect(content?.editions[1]?.event).toEqual({ name: "Congress 2031", timeZone: EVENT.timeZone });
    expect(content?.editions[1]).toMatchObject({
      home: { hero: { tagline: "Welcome to 2031", image: "../2030/gallery/hall.png" } },
      schedule: [],
      photos: [],
    });
  }
});

test("it starts from the newest folder when currentEdition was changed first", () => {
  const dir = contentFolder({ "site.json": { ...SITE, currentEdition: 2031 } });
  expect(createEdition(dir, "2031").from).toBe(2030);
});

test.each([
  ["2030", {}, "2030 exists already, so nothing was changed."],
  ["../31", {}, '"../31" is not a year.'],
  ["2031", { "2030/event.json": "{" }, "Nothing was created."],
  ["2031", { "2030/home.json": { hero: { image: "none.png" } } }, 'The image "none.png" is missing.'],
])("%s with %j is refused, and leaves nothing behind", (year, files, message) => {
  const dir = contentFolder(files);
  expect(() => createEdition(dir, year)).toThrow(message);
  expect(fs.readdirSync(dir)).toEqual(["2030", "site.json"]);
});
