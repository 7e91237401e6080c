import { parse } from "jsonc-parser";
import { listDifferences } from "../../../src/changes/differences";
import { nameFile } from "../../../src/changes/languages";
import { save } from "../../../src/changes/save";
import { listLaunchGaps } from "../../../src/content/launch";
import { isUpToDate } from "../../../src/content/markdown-pages/page-text";
import { parseAddress } from "../../../src/editor/addresses";
import { loadShippedWords } from "../../../src/editor/collections/words";
import { openEdition } from "../../../src/editor/editor";
import { listRows } from "../../../src/editor/screens/forms/rows";
import { showProblems } from "../../../src/editor/problems/shown-problems";
import {
  planLanguageRemoval,
  planNewLanguage,
  planTranslations,
} from "../../../src/import/translations/edits";
import { findFormerPage } from "../../../src/import/translations/former-page";
import { pairChangedTexts } from "../../../src/import/translations/likeness";
import { isToDo, listTranslatables } from "../../../src/import/translations/list";
import { check, type Files, inMemory, SITE, TALK } from "../content/content-folder";
import { open } from "./editing";

const TEXTS = "translations/es.json";
const FILES = {
  "site.json": { ...SITE, languages: ["es"] },
  "2030/speakers.json": [{ id: "ada", name: "Ada Example" }],
  "2030/schedule.json": [
    { ...TALK, topic: "Opening Keynot", room: "Main hall" },
    { ...TALK, id: "b", topic: "Reefs", room: "Main hall", start: "2030-08-30 12:00" },
  ],
  "pages/faq.md": "# Questions\n\nCome erly.\n",
};

async function openSite(files: Files = {}) {
  const editor = await open({ ...FILES, ...files });
  const { store } = editor;
  const list = () => listTranslatables(store, "es");
  /** Translates as someone who saw no translation yet, or the one in `seen`. */
  async function translate(wanted: Record<string, string>, answer?: string, seen = "") {
    const items = (await list()).filter(({ original }) => original in wanted);
    const typed = Object.fromEntries(
      items.map(({ key, original }) => [key, { base: seen, wanted: wanted[original] }]),
    );
    const message = `Translated ${Object.keys(wanted)}`;
    return save(store, {
      message,
      plan: (ask) => planTranslations(store, "es", typed, ask),
      answer: async () => answer,
    });
  }
  return {
    ...editor,
    translate,
    list,
    find: async (start: string) => (await list()).find(({ original }) => original.startsWith(start)),
    texts: () => Object.fromEntries(parse(editor.text(TEXTS)).map((each) => [each.text, each.translation])),
  };
}

const FAQ = { "# Questions\n\nCome erly.": "# Preguntas\n\nVen pronto." };

test("the list has each text once and each page, says where they stand, and asks for no names", async () => {
  const site = await openSite({ [TEXTS]: [{ text: "Reefs", translation: "Arrecifes" }] });
  expect((await site.list()).filter(isToDo).map(({ original, where }) => [original, where])).toEqual([
    ["Opening Keynot", "Schedule 2030 › Title"],
    ["Main hall", "Schedule 2030 › Opening Keynot › Room"],
    ["# Questions\n\nCome erly.", "Pages of every year › Questions"],
  ]);
  expect(await site.find("Ada")).toMatchObject({ isOptional: true });
});

test.each([
  ["Lunhc", "Lunch", true],
  ["開会の挨拶", "開会のご挨拶", true],
  ["Silt in the deltas of long rivers", "The silt in the deltas of very long rivers, again", true],
  ["Coffee break", "Poster session", false],
])("whether %j became %j is %s", (old, fresh, isPaired) => {
  expect([...pairChangedTexts(["Something else", fresh], [old])]).toEqual(isPaired ? [[fresh, old]] : []);
});

test("each of 5,000 changed texts finds its earlier version", () => {
  const old = Array.from(
    { length: 5000 },
    (_, at) => `A study of ${Math.imul(at + 1, 2654435761).toString(36)} in rivers`,
  );
  const pairs = pairChangedTexts(
    old.map((text) => `${text}.`),
    old,
  );
  expect(old.filter((text) => pairs.get(`${text}.`) !== text)).toEqual([]);
});

describe("a corrected original", () => {
  const translated = {
    [TEXTS]: [
      { text: "Opening Keynot", translation: "Apertura" },
      { text: "Main hall", translation: "Aula" },
    ],
  };

  test("keeps its translation if the editor says so, and one undo takes both back", async () => {
    const site = await openSite(translated);
    await site.saveForm("schedule/talk", { topic: "Opening Keynote" }, "Keep it");
    expect(site.texts()).toEqual({ "Opening Keynote": "Apertura", "Main hall": "Aula" });
    await site.undo("Renamed");
    expect(await site.find("Opening")).toMatchObject({ original: "Opening Keynot", translation: "Apertura" });
  });

  test("is otherwise listed as changed, until it is translated again", async () => {
    const site = await openSite(translated);
    await site.saveForm("schedule/talk", { topic: "Opening Keynote" }, "again");
    const former = { original: "Opening Keynot", translation: "Apertura" };
    expect(await site.find("Opening")).toMatchObject({ translation: "", former });
    await site.translate({ "Opening Keynote": "Inauguración" });
    expect(site.texts()).toEqual({ "Opening Keynote": "Inauguración", "Main hall": "Aula" });
  });

  test("leaves the old translation to the places that still have the old text", async () => {
    const site = await openSite({
      ...translated,
      "2030/dates.json": [{ id: "d", label: "Opening Keynot", date: "2030-08-30" }],
    });
    await site.saveForm("schedule/talk", { topic: "Opening Keynote" }, "Keep it");
    expect(site.texts()).toMatchObject({ "Opening Keynot": "Apertura", "Opening Keynote": "Apertura" });
  });

  test("keeps its translation also while other entries of its list still have the typo", async () => {
    const site = await openSite({
      ...translated,
      "2030/schedule.json": FILES["2030/schedule.json"].map((talk) => ({ ...talk, topic: "Opening Keynot" })),
    });
    await site.saveForm("schedule/talk", { topic: "Opening Keynote" }, "Keep it");
    expect(site.texts()).toMatchObject({ "Opening Keynot": "Apertura", "Opening Keynote": "Apertura" });
  });

  test("is not a track that others have already", async () => {
    const tracks = ["Rivers A", "Rivers A", "Rivers B"];
    const site = await openSite({
      [TEXTS]: [{ text: "Rivers A", translation: "Ríos A" }],
      "2030/schedule.json": tracks.map((track, at) => ({ ...TALK, id: `t${at}`, track, room: track + at })),
    });
    await site.saveForm("schedule/t0", { track: "Rivers B" }, "Keep it");
    expect(site.texts()).toEqual({ "Rivers A": "Ríos A" });
  });

  test("is, for a room, one that its last talk has left", async () => {
    const site = await openSite(translated);
    await site.saveForm("schedule/talk", { room: "Main hall A" });
    expect(site.texts()).not.toHaveProperty("Main hall A");
    await site.saveForm("schedule/b", { room: "Main hall A" }, "Keep it");
    expect(site.texts()).toEqual({ "Opening Keynot": "Apertura", "Main hall A": "Aula" });
  });

  test("raises no question if it is another text altogether", async () => {
    const site = await openSite(translated);
    await site.saveForm("schedule/talk", { topic: "Glaciers" });
    expect(await site.find("Glaciers")).toMatchObject({ translation: "", former: undefined });
  });
});

describe("a page's translation", () => {
  test("is saved beside it, and is no page of its own", async () => {
    const site = await openSite();
    await site.translate(FAQ);
    expect(site.text("pages/faq.es.md")).toMatch(
      /^---\noriginal: "\w+"\n---\n\n# Preguntas\n\nVen pronto.\n$/,
    );
    expect(
      site
        .edition()
        .getCollection("pages")
        .entries()
        .map(({ id }) => id),
    ).toEqual(["faq"]);
    await site.translate({ "# Questions\n\nCome erly.": "" }, undefined, Object.values(FAQ)[0]);
    expect(site.text("pages/faq.es.md")).toBeUndefined();
  });

  test.each([
    ["Keep it", true],
    ["again", false],
  ])("after a correction and the answer %j, is up to date: %s", async (answer, isCurrent) => {
    // This one was written by hand, and names no version of the original.
    const site = await openSite({ "pages/faq.es.md": "# Preguntas\n\nVen pronto.\n" });
    await site.saveForm("pages/faq", { text: "Come early.", id: "help" }, answer);
    const translation = "# Preguntas\n\nVen pronto.";
    expect(await site.find("# Questions")).toMatchObject(
      isCurrent ? { translation } : { translation: "", former: { translation } },
    );
  });

  test.each([
    ["another file has an error", { "2030/dates.json": [{ id: "d" }] }],
    ["its language is off the site", { "site.json": SITE }],
  ])("is out of date after a change that was made while %s", async (_, files) => {
    const site = await openSite({ "pages/faq.es.md": "# Preguntas\n\nVen pronto.\n", ...files });
    await site.saveForm("pages/faq", { text: "The doors open at noon." });
    expect(isUpToDate(site.text("pages/faq.es.md"), site.text("pages/faq.md"))).toBe(false);
  });

  test.each([
    ["takes back its lines, and is then listed as changed", [], "Ven.\n\nSal ya.", false],
    ["that leaves the later text leaves it up to date", ["theirs"], "Ven hoy.\n\nSal ya.", true],
  ])("has an older version whose undo asks about no hash, and %s", async (_, answers, text, isCurrent) => {
    const site = await openSite();
    const last = answers.length > 0 ? "Ven hoy." : "Ven pronto.";
    const versions = {
      "One.": "Ven.\n\nSal.",
      "Two.": "Ven pronto.\n\nSal.",
      "Three.": `${last}\n\nSal ya.`,
    };
    for (const [original, translation] of Object.entries(versions)) {
      site.write("pages/faq.md", `# Questions\n\n${original}\n`);
      await site.store.refresh();
      await site.translate({ [`# Questions\n\n${original}`]: `# Preguntas\n\n${translation}` });
    }
    await site.undo(
      (await site.log()).find((line) => line.includes("Two.")),
      ...answers,
    );
    expect(site.text("pages/faq.es.md")).toContain(`# Preguntas\n\n${text}\n`);
    expect(isUpToDate(site.text("pages/faq.es.md"), site.text("pages/faq.md"))).toBe(isCurrent);
  });

  test("still holds when the page has only gained an empty line", async () => {
    const site = await openSite({
      "pages/faq.md": "# Questions\n\nCome early.\nBring a hat.\n",
      "pages/faq.es.md": "# Preguntas\n\nVen pronto.\n",
    });
    await site.saveForm("pages/faq", { text: "Come early.\n\nBring a hat." });
    expect(await site.find("# Questions")).toMatchObject({ translation: "# Preguntas\n\nVen pronto." });
  });

  test("leads back to the version of the page that it translates", async () => {
    const site = await openSite();
    await site.translate(FAQ);
    for (const text of ["The doors open at noon.", "Bring a hat."])
      await site.saveForm("pages/faq", { text });
    const { file, former } = await site.find("# Questions");
    expect(await findFormerPage(site.store.repository, file, former.hash)).toBe(Object.keys(FAQ)[0]);
  });

  test("moves with the page, is removed with it, and comes back with an undo", async () => {
    const site = await openSite({ "pages/faq.fr.md": "# Questions\n\nVenez tôt.\n" });
    await site.translate(FAQ);
    const listPages = () => site.store.paths.filter((path) => path.endsWith(".md")).sort();
    const moved = ["pages/help/faq.es.md", "pages/help/faq.fr.md", "pages/help/faq.md"];
    await site.saveForm("pages/faq", { id: "help/faq" });
    expect(listPages()).toEqual(moved);
    expect(await site.find("# Questions")).toMatchObject({ translation: "# Preguntas\n\nVen pronto." });
    await site.form("pages/_1").remove();
    expect(listPages()).toEqual([]);
    await site.undo("Removed");
    expect(listPages()).toEqual(moved);
  });

  test("cannot be made by giving a page its address", async () => {
    const site = await openSite();
    await expect(site.saveForm("pages/new", { title: "Other", id: "faq.es" })).rejects.toThrow(
      "An address may",
    );
  });
});

describe("two people at once", () => {
  test.each([
    ["mine", "Corales"],
    ["theirs", "Arrecifes"],
  ])("clash only over the same text, and %s stays", async (answer, kept) => {
    const site = await openSite();
    site.write(TEXTS, '[\n  { "text": "Reefs", "translation": "Arrecifes" } // checked\n]\n');
    await site.translate({ "Main hall": "Aula" });
    await site.translate({ Reefs: "Corales" }, answer);
    expect(site.texts()).toEqual({ Reefs: kept, "Main hall": "Aula" });
    expect(site.text(TEXTS)).toContain("// checked");
  });

  test("never pair a translation with an original that has changed meanwhile", async () => {
    const site = await openSite();
    site.write("pages/faq.md", "# Questions\n\nCome late.\n");
    expect((await site.translate(FAQ)).changes).toEqual([]);
  });

  test("an undo takes back its own translations, and History names them", async () => {
    const site = await openSite({
      [TEXTS]: [
        { text: "Reefs", translation: "x" },
        { text: "Main hall", translation: "x" },
      ],
    });
    await site.translate({ Reefs: "Arrecifes", "Main hall": "Aula" }, undefined, "x");
    const { repository } = site.store;
    const found = await listDifferences(repository, (await repository.history())[0]);
    expect(found.map(({ file, place, after }) => [nameFile(file), ...place, after].join(" › "))).toEqual([
      "Translations in Spanish › Reefs › Translation › Arrecifes",
      "Translations in Spanish › Main hall › Translation › Aula",
    ]);
    await site.translate({ "Congress 2030": "Congreso 2030" });
    await site.undo("Translated Reefs");
    expect(site.texts()).toEqual({ Reefs: "x", "Main hall": "x", "Congress 2030": "Congreso 2030" });
  });
});

test.each([
  [true, 3],
  [false, 0],
])("a language that is removed keeps its files: %s", async (keepsFiles, left) => {
  const site = await openSite({ [TEXTS]: [], "words.es.json": {}, "pages/faq.es.md": "# Preguntas\n" });
  const { store } = site;
  await save(store, { message: "Added", plan: () => planNewLanguage(store, "pt-BR") });
  await save(store, { message: "Removed", plan: () => planLanguageRemoval(store, "es", keepsFiles) });
  expect(JSON.parse(site.text("site.json")).languages).toEqual(["pt-BR"]);
  expect(store.paths.filter((path) => /\bes\./.test(path))).toHaveLength(left);
});

test("each language's words start from those that we ship, and are saved in its own file", async () => {
  const site = await openSite({ "site.json": { ...SITE, language: "de", languages: ["es", "it"] } });
  const edition = openEdition(site.store, 2030, await loadShippedWords(["de", "es", "it"]));
  const getStandard = (name: string) =>
    edition
      .getCollection(name)
      .entries()
      .find(({ id }) => id === "bar.menu").standard;
  expect(["words", "words-es", "words-it"].map(getStandard)).toEqual(["Menü", "Menú", "Menu"]);
  const at = edition
    .getCollection("words-es")
    .entries()
    .findIndex(({ id }) => id === "bar.menu");
  await site.saveForm(`words-es/_${at + 1}`, { text: "Carta" });
  expect(JSON.parse(site.text("words.es.json"))).toEqual({ "bar.menu": "Carta" });
});

test("a problem in a translation names no file, and leads to where it is changed", async () => {
  const files = {
    ...FILES,
    "2030/speakers.json": [{ id: "ada", name: "Ada", bio: "A **bio**" }],
    [TEXTS]: [{ text: "A **bio**", translation: "[Mira](/nada/)" }],
    "pages/faq.es.md": "# Preguntas\n\n[Mira](/nada/)\n",
    "words.es.json": { "ambassadors.found.one": "{wrong}" },
    "translations/fr.json": [],
  };
  const problems = showProblems((await check(files)).problems, inMemory(files)).filter(({ file }) =>
    /\b(es|fr)\./.test(file),
  );
  expect(problems.map(({ place, address }) => [place, parseAddress(address).query.find]).sort()).toEqual([
    ["Site's words in Spanish › ambassadors.found.one", "ambassadors.found.one"],
    ["Translations in French", ""],
    ["Translations in Spanish › A **bio**", "A **bio**"],
    ["Translations in Spanish › Questions", "Questions"],
  ]);
  expect(problems.map(({ message, fix }) => message + fix).join()).not.toMatch(/\.(json|md)/);
});

test("the checklist's count of English words leads to the main language's words, and to another's translations", async () => {
  const files = { "site.json": { ...SITE, language: "it", languages: ["sv"] } };
  const gaps = listLaunchGaps((await check(files)).content, 2030).filter(
    ({ code }) => code === "english-words",
  );
  const lists = showProblems(gaps, inMemory(files)).map(({ address }) => parseAddress(address));
  expect(lists).toMatchObject([
    { collection: "words" },
    { query: { page: "translations", language: "sv", part: "Site's words" } },
  ]);
});

test("a list of words starts with those that the checklist counts as English", async () => {
  const files = {
    "site.json": { ...SITE, languages: ["it", "es"] },
    "words.it.json": { "bar.menu": "Menù" },
  };
  const { store } = await openSite(files);
  const edition = openEdition(store, 2030, await loadShippedWords(["it", "es"]));
  const listGroups = (name: string) => listRows(edition, edition.getCollection(name));
  const gap = listLaunchGaps((await store.check()).content, 2030).find(
    ({ code }) => code === "english-words",
  );
  const rows = listGroups("words-it");
  expect(rows[0].group).toBe(`Still in English (${(gap.values as { phrases: number }).phrases})`);
  expect(rows.find(({ name }) => name === "Menù").group).toBe("The others");
  expect([...listGroups("words"), ...listGroups("words-es")].filter(({ group }) => group)).toEqual([]);
});
