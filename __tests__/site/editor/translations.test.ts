import fs from "node:fs";
import { readWorkbook } from "../../../src/import/input/xlsx";
import { overflow, violations } from "../support/axe";
import { SCHEDULE, SITE } from "./content";
import { answer, box, fill, follow, localEditor, outcomeOf, press, previewOf, save, upload } from "./driving";

const editor = localEditor();
const TEXTS = "translations/es.json";
const IN_SPANISH = { "site.json": SITE.replace('"format": 2,', '"format": 4, "languages": ["es"],') };
const readTexts = () =>
  Object.fromEntries(JSON.parse(editor.read(TEXTS)).map((each) => [each.text, each.translation]));

test("an editor adds a language, translates a text and a page beside their preview, fixes a typo, and undoes a removal", async () => {
  const page = await editor.open("/", { "pages/faq.md": "# Questions\n\nCome early.\n" });
  await follow(page, "Translations");
  await page.getByLabel("Another language").selectOption({ label: "Spanish (español)" });
  expect(await outcomeOf(page, () => press(page, "Add"), "Add it")).toBe("Saved. Added the language Spanish");

  await fill(page, "Opening Keynote", "Charla inaugural");
  await previewOf(page).locator("html[lang=es]").getByRole("heading", { name: "Charla inaugural" }).waitFor();
  await fill(page, "Title: Questions", "Preguntas");
  expect(await save(page)).toContain("has a title, but no text");
  await fill(page, "Text: Questions", "Ven pronto.");
  await previewOf(page).getByText("Ven pronto.").waitFor();
  await page.reload();
  expect(await box(page, "Opening Keynote").inputValue()).toBe("Charla inaugural");
  expect(await save(page)).toContain("Saved.");
  expect(readTexts()).toEqual({ "Opening Keynote": "Charla inaugural" });
  expect(editor.read("pages/faq.es.md")).toContain("# Preguntas\n\nVen pronto.\n");
  await box(page, "Opening Keynote").waitFor({ state: "hidden" });

  await page.goto(editor.url("/#/collections/schedule/entries/opening"));
  await fill(page, "Title", "Opening keynote");
  await save(page, /^Keep it/);
  expect(readTexts()).toEqual({ "Opening keynote": "Charla inaugural" });

  await follow(page, "Site's words in Spanish");
  await page.getByLabel("Find in this list").fill("bar.menu");
  await page.getByRole("link", { name: "Menú", exact: true }).waitFor();

  await follow(page, "Translations");
  await follow(page, "Add or remove");
  await outcomeOf(page, () => press(page, "Remove Spanish"), "Remove it with its translations");
  expect([TEXTS, "pages/faq.es.md", "pages/faq.md"].map(editor.has)).toEqual([false, false, true]);
  await follow(page, "History");
  await outcomeOf(page, () => press(page, "Undo: Removed the language Spanish"), "Undo");
  expect(readTexts()).toEqual({ "Opening keynote": "Charla inaugural" });
});

test("the list goes out as a sheet, and what comes back is saved only when the editor says so", async () => {
  const page = await editor.open("/?page=translations", IN_SPANISH);
  await press(page, "Download");
  const [download] = await Promise.all([page.waitForEvent("download"), answer(page, /csv/)]);
  const sheet = fs
    .readFileSync(await download.path(), "utf8")
    .replace(",Professor,,", ",Professor,Profesora,")
    .replace(",Opening Keynote,,", ",Old Keynote,Charla,");
  await page.getByLabel("Import a sheet").setInputFiles(upload("back.csv", Buffer.from(sheet)));
  expect(await page.getByLabel("The sheet").innerText()).toMatch(
    /brought 1 translation[^]*original "Old Keynote"/,
  );
  expect(await box(page, "Professor").inputValue()).toBe("Profesora");
  expect(editor.has(TEXTS)).toBe(false);
  await save(page);
  expect(readTexts()).toEqual({ Professor: "Profesora" });

  // The translator corrects the same copy, and one of its originals has been corrected on the site meanwhile.
  const corrected = sheet.replace("Profesora", "Catedrática").replace("Old Keynote", "Opening Keynot");
  await page.getByLabel("Import a sheet").setInputFiles(upload("back.csv", Buffer.from(corrected)));
  await answer(page, /corrected copy/);
  await page.getByText("It replaces Profesora").waitFor();
  await press(page, "Use it for the new text");
  await save(page);
  expect(readTexts()).toEqual({ Professor: "Catedrática", "Opening Keynote": "Charla" });
});

test("a changed text offers its earlier translation, work on a text that changes is kept, and it all fits a phone", async () => {
  const files = { ...IN_SPANISH, [TEXTS]: '[{ "text": "Profesor", "translation": "Profesora" }]' };
  // The window is tall, since axe does not see a label that is scrolled out of view.
  const page = await editor.open("/?page=translations", files, { viewport: { width: 360, height: 2000 } });
  await press(page, "Use the earlier translation");
  await fill(page, "Opening Keynote", "Charla inaugural");
  editor.write("2030/schedule.json", SCHEDULE.replace("Opening", "Closing"));
  await save(page);
  expect(readTexts()).toEqual({ Professor: "Profesora" });
  expect(await page.getByLabel("No longer on the site").innerText()).toContain("Charla inaugural");
  expect(await violations(page)).toEqual([]);
  expect(await overflow(page)).toBe(0);
  await press(page, "Use it for the new text");
  expect(await box(page, "Closing Keynote").inputValue()).toBe("Charla inaugural");
});

test("a workbook of some thousand texts can be downloaded", async () => {
  const papers = Array.from({ length: 2000 }, (_, at) => ({
    id: `p${at}`,
    title: `Paper ${at}`,
    authors: ["Ada Example"],
  }));
  const page = await editor.open("/?page=translations&part=Accepted+papers+2030", {
    ...IN_SPANISH,
    "2030/papers.json": JSON.stringify(papers),
  });
  await press(page, "Download");
  const [download] = await Promise.all([page.waitForEvent("download"), answer(page, /xlsx/)]);
  expect(readWorkbook(fs.readFileSync(await download.path()), "")[0].rows).toHaveLength(2001);
});
