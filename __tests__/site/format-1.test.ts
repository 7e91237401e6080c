import fs from "node:fs";
import path from "node:path";
import ICAL from "ical.js";
import { NO_SCRIPT, servedSite } from "./support/browser";
import { filesIn, readIn } from "./support/sites";

const site = servedSite("format-1");
const published = JSON.parse(
  fs.readFileSync(path.join(__dirname, "../fixtures/format-1/published.json"), "utf8"),
);
const pages = Object.entries<{ title: string; texts: string[] }>(published.pages);

test("every address that format 1 had is still there", () => {
  const addresses = [
    ...pages.map(([page]) => `${page}index.html`),
    ...published.files,
    ...Object.keys(published.calendars),
  ];
  const built = new Set(filesIn(site.root));
  expect(addresses.filter((address) => !built.has(address))).toEqual([]);
});

test("every page keeps its title and the editors' texts, whatever their files' encodings", async () => {
  const page = await site.open("/", NO_SCRIPT);
  const lost = [];
  for (const [address, { title, texts }] of pages) {
    const found = await page.evaluate(
      (html) => {
        const { title, body } = new DOMParser().parseFromString(html, "text/html");
        return { title, text: body.querySelector("main").textContent.replace(/\s+/g, " ") };
      },
      readIn(site.root, `${address}index.html`),
    );
    lost.push(
      ...[
        ...(found.title === title ? [] : [title]),
        ...texts.filter((text) => !found.text.includes(text)),
      ].map((text) => `${address} ${text}`),
    );
  }
  expect(lost).toEqual([]);
});

test("every calendar entry keeps its UID and its times", () => {
  for (const [file, entries] of Object.entries(published.calendars)) {
    const events = new ICAL.Component(ICAL.parse(readIn(site.root, file))).getAllSubcomponents("vevent");
    const found = events.map((each) => {
      const { uid, startDate, endDate } = new ICAL.Event(each);
      return `${uid} ${startDate.toICALString()} ${endDate.toICALString()}`;
    });
    expect({ file, entries: found }).toEqual({ file, entries });
  }
});
