import { save } from "../../../src/changes/save";
import { writeSheet } from "../../../src/content/export/export-list";
import { listLaunchGaps } from "../../../src/content/launch";
import { NEUTRAL_WORDS } from "../../../src/content/new-congress/starter";
import { readWorkbook } from "../../../src/import/input/xlsx";
import { planTranslations, validateTranslation } from "../../../src/import/translations/edits";
import { isToDo, listTranslatables } from "../../../src/import/translations/list";
import { readTranslationSheet, writeTranslationSheet } from "../../../src/import/translations/sheet";
import { type Files, SITE, TALK } from "../content/content-folder";
import { open } from "../editor/editing";

async function openSite(language: string, files: Files = {}, main = "en") {
  const site = await open({
    "site.json": { ...SITE, language: main, languages: [language] },
    "2030/schedule.json": [{ ...TALK, topic: "Speakers" }],
    ...files,
  });
  const { store } = site;
  const list = () => listTranslatables(store, language);
  const listPhrases = async () => (await list()).filter(({ phrase }) => phrase);
  async function bringBack(bytes: Uint8Array | string) {
    const file = { fileName: "sheet", bytes: Buffer.from(bytes) };
    const sheet = readTranslationSheet(file, await list(), { main, language });
    const typed = Object.fromEntries(
      sheet.rows.map(({ item, translation }) => [item.key, { base: item.translation, wanted: translation }]),
    );
    const plan = (ask) => planTranslations(store, language, typed, ask);
    if (sheet.rows.length > 0)
      await save(store, { message: "Translated", plan, answer: async () => undefined });
    return sheet;
  }
  return {
    ...site,
    list,
    listPhrases,
    bringBack,
    find: async (start: string) => (await listPhrases()).filter(({ phrase }) => phrase.key.startsWith(start)),
    words: () => JSON.parse(site.text(`words.${language}.json`)),
  };
}

test.each([
  ["all its columns", [0, 1, 2, 3, 4, 5]],
  ["its stamps alone", [1, 2, 5]],
  ["its places alone", [0, 1, 2]],
])("a sheet with %s gives each phrase its own row's translation, once", async (_, columns) => {
  const site = await openSite("pl");
  const items = (await site.list()).filter(isToDo);
  expect(items.findIndex(({ phrase }) => phrase)).toBe(items.findLastIndex(({ phrase }) => !phrase) + 1);
  const sent = await writeTranslationSheet(items, { main: "en", language: "pl" }, "xlsx");
  const [headers, ...rows] = readWorkbook(sent, "")[0].rows.map(({ cells }, at) =>
    columns.map((column) => (column === 2 && at > 0 ? `${cells[1]} ${at}` : (cells[column] ?? ""))),
  );
  const sheet = await writeSheet("Sheet1", headers, rows, "xlsx");
  expect((await site.bringBack(sheet)).problems).toEqual([]);
  const saved = new Map((await site.list()).map(({ key, translation }) => [key, translation]));
  expect(items.map(({ key }) => saved.get(key))).toEqual(
    items.map(({ original }, at) => `${original} ${at + 1}`),
  );
  expect(JSON.stringify(listLaunchGaps((await site.store.check()).content))).not.toContain("english-words");
  expect(await site.bringBack(sheet)).toMatchObject({ rows: [], clashes: [], problems: [] });
});

test("a row of two cells fills every phrase of its wording, but no plural form that it cannot tell apart", async () => {
  const site = await openSite("pl", { "words.pl.json": { "archive.speakers": "Mówcy" } });
  const { problems } = await site.bringBack(
    "Original,Translation\nSpeakers,Prelegenci\n{count} days,{count} dni\n",
  );
  expect(site.words()).toEqual({ "archive.speakers": "Mówcy", "home.someSpeakers": "Prelegenci" });
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringContaining("plural forms") }]);
});

test.each([
  ["it", { one: "is 1.", other: "is 2, 3, 4, 5, 6, 7 and" }],
  ["pl", { one: "is 1.", few: "is 2, 3, 4, 22,", many: "is 5, 6,", other: "fraction" }],
  ["ko", { other: "any number" }],
])("a counted phrase has the plural forms of %s, each with its numbers", async (language, hints) => {
  const forms = await (await openSite(language)).find("live.days.");
  expect(forms.map(({ phrase }) => [phrase.key, phrase.hint])).toEqual(
    Object.entries(hints).map(([form, hint]) => [`live.days.${form}`, expect.stringContaining(hint)]),
  );
});

test.each([
  ["it", "live.days.one", "Un giorno", undefined],
  ["ru", "live.days.one", "Один день", "leaves out {count}"],
  ["it", "archive.allPhotos", "Tutte le foto", "leaves out {count}"],
  ["it", "fees.until", "Fino al {data}", "has {data} in place of {date}"],
  ["it", "bar.menu", "Menu {x}", "has {x}, which the site cannot fill in"],
])("in %s, %s as %j is checked for its placeholders", async (language, key, translation, fault) => {
  const [item] = await (await openSite(language)).find(key);
  expect(validateTranslation(item, translation)).toBe(fault);
});

test("a sheet's row that changes a placeholder is an error", async () => {
  const { problems } = await (
    await openSite("it")
  ).bringBack("Original,Translation\nUntil {date},Fino al {data}");
  expect(problems).toMatchObject([
    { severity: "error", where: "Row 2", message: expect.stringContaining("{date}") },
  ]);
});

test("a language that we ship lists only what the site has reworded, and offers our translation", async () => {
  const site = await openSite("es", {
    "words.json": { ...NEUTRAL_WORDS, "ambassadors.title": "Volunteers" },
  });
  expect(await site.listPhrases()).toMatchObject([
    { original: "Volunteers", translation: "", former: { translation: "Embajadores" } },
  ]);
  await site.bringBack("Original,Translation\nVolunteers,Voluntarios");
  expect(site.words()).toEqual({ "ambassadors.title": "Voluntarios" });
});

test("the originals are in the main language, whose own translation is no rewording", async () => {
  expect(await (await openSite("it", {}, "es")).find("bar.menu")).toMatchObject([{ original: "Menú" }]);
  const italian = await openSite("en", { "words.json": { "bar.more": "Altro" } }, "it");
  expect(await italian.listPhrases()).toEqual([]);
});
