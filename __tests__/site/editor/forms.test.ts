import { markedPhoto } from "../../fixtures/pictures";
import { eventually, textsOf } from "../support/browser";
import { SCHEDULE, SITE, SPEAKERS } from "./content";
import { field, fill, fillTime, localEditor, pick, proposedId, removeEntry, save, upload } from "./driving";

const editor = localEditor();
const form = (list: string, entry: string) => `/#/collections/${list}/entries/${entry}`;

test("editions come newest first, every list has its forms, and a name is shown as typed", async () => {
  const page = await editor.open("/#/collections/speakers");
  await eventually(
    () => textsOf(page.getByRole("row")),
    ["Ada Example · Two lines", "Bo <\u2060b>Sample<\u2060/b> 3*4*5"],
  );
  expect(await page.getByLabel("Edition").locator("option").allTextContents()).toEqual([
    "2030 · current",
    "2029 · archive",
  ]);
  const menu = (await textsOf(page.getByRole("treeitem"))).join("|");
  for (const label of [
    "Settings",
    "Committee",
    "Important dates",
    "Sponsors",
    "News",
    "Pages of 2030",
    "Site's words",
  ])
    expect(menu).toContain(label);
});

test("a save changes one value, and leaves comments, unknown fields and another editor's change", async () => {
  const page = await editor.open(form("speakers", "ada"));
  await fill(page, "Name", "Dr. Ada Example");
  const theirs = SPEAKERS.replace("Professor", "Dean").replace("[\n", '[\n  { "id": "cy", "name": "Cy" },\n');
  editor.write("2030/speakers.json", theirs);
  expect(await save(page)).toBe("Saved.");
  expect(editor.read("2030/speakers.json")).toBe(theirs.replace('"Ada Example"', '"Dr. Ada Example"'));
});

test("two editors change one field: the second is told, and overwrites only by saving again", async () => {
  const page = await editor.open(form("speakers", "ada"));
  await fill(page, "Name", "Ada Mine");
  editor.write("2030/speakers.json", SPEAKERS.replace("Ada Example", "Ada Theirs"));
  expect(await save(page)).toMatch(/^Not saved\. Someone else .* Ada Example › Name .*"Ada Theirs"/);
  expect(editor.read("2030/speakers.json")).toContain("Ada Theirs");
  expect(await save(page)).toBe("Saved.");
  expect(editor.read("2030/speakers.json")).toContain("Ada Mine");
});

test("a time is picked in the edition's zone from a browser in Lima, and a mistake keeps the form", async () => {
  const page = await editor.open(form("schedule", "opening"));
  expect(await page.getByLabel("Start: time").inputValue()).toBe("10:00");
  await fillTime(page, "Start", "2030-09-05", "10:00");
  expect(await save(page)).toMatch(/^Not saved\. .*Schedule 2030 › Opening Keynote › Start/);
  expect(editor.read("2030/schedule.json")).toBe(SCHEDULE);

  await fillTime(page, "Start", "2030-08-30", "11:30");
  await pick(page, "Speakers", /^Bo /);
  expect(await save(page)).toBe("Saved.");
  expect(editor.read("2030/schedule.json")).toBe(
    SCHEDULE.replace("2030-08-30T04:00Z", "2030-08-30 11:30").replace('["ada"]', '["ada", "bo"]'),
  );
});

test("a talk's form can add its speaker, and both are saved together", async () => {
  const page = await editor.open(form("schedule", "opening"));
  await (await field(page, "Speakers")).getByRole("button", { name: /^Add/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "Name" }).fill("Ada Example");
  await proposedId(page, "ada-example");
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
  await dialog.waitFor({ state: "hidden" });
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("2030/schedule.json")).toBe(SCHEDULE.replace('["ada"]', '["ada", "ada-example"]'));
  expect(editor.read("2030/speakers.json")).toContain('{ "id": "ada-example", "name": "Ada Example" }');
});

test("a speaker whom a session names cannot be removed, and another can", async () => {
  const page = await editor.open(form("speakers", "ada"));
  expect(await removeEntry(page)).toMatch(
    /^Not saved\. It is still in use\..*Schedule 2030 › Opening Keynote › Speakers/,
  );
  expect([editor.read("2030/speakers.json"), editor.read("2030/schedule.json")]).toEqual([
    SPEAKERS,
    SCHEDULE,
  ]);

  await page.goto(editor.url(form("speakers", "bo")));
  await eventually(
    async () => (await field(page, "Name")).locator("input").inputValue(),
    "Bo <b>Sample</b> 3*4*5",
  );
  expect(await removeEntry(page)).toBe("Saved.");
  expect(editor.read("2030/speakers.json")).toBe(SPEAKERS.replace(/,\n {2}\{ "id": "bo".*/, ""));
});

test("of two mistakes that are there already, one can be mended at a time", async () => {
  const page = await editor.open(form("schedule", "opening"), {
    "2030/schedule.json": SCHEDULE.replace('["ada"]', '["ada", "nobody"]'),
    "2030/fees.json": '[{ "category": "Students", "price": "5 ]',
  });
  await (await field(page, "Speakers")).getByRole("button", { name: /^Remove .?nobody/ }).click();
  expect(await save(page)).toMatch(/^Saved, but the site cannot be published .* 2030\/fees\.json, line 1/);
  expect(editor.read("2030/schedule.json")).toBe(SCHEDULE);

  await page.getByRole("link", { name: "2030/fees.json, line 1" }).first().click();
  await page.getByRole("main").getByText("Line 1").first().waitFor();
  await page.getByLabel("The file's text").fill('[{ "category": "Students", "price": "5" }]');
  expect(await save(page)).toMatch(/^Saved\./);
});

test("the site's form adds none of the empty values that it shows", async () => {
  const page = await editor.open(form("settings", "site"));
  await field(page, "Editor");
  await fill(page, "Language", "bn");
  expect(await save(page)).toBe("Saved.");
  expect(editor.read("site.json")).toBe(SITE.replace('congress" }\n', 'congress" },\n  "language": "bn"\n'));
});

test("a picture gets a paragraph of its own in a page, and a warning leads back to the page's form", async () => {
  const page = await editor.open("/?page=forms&year=2030#/collections/edition-pages/new");
  await fill(page, "Title", "Travel");
  await fill(page, "Text", "Come by train.");
  await page.getByLabel("Picture or file…").setInputFiles(upload("Map.jpg", await markedPhoto(6)));
  await page.getByText("Picture or file…").waitFor();
  await page.keyboard.type("The way");
  expect(await save(page)).toMatch(
    /Pages of 2030 › Travel Nothing links .* "Menu" or "Quick links" in Whole site/,
  );
  const [, picture] = /^# Travel\n\nCome by train\.\n\n!\[The way\]\((.+)\)\n$/.exec(
    editor.read("2030/pages/travel.md"),
  );
  expect(editor.read(`2030/pages/${picture}`)).toContain("JFIF");

  await page.getByRole("link", { name: "Pages of 2030 › Travel" }).click();
  expect(await (await field(page, "Title")).locator("input").inputValue()).toBe("Travel");
});

test("Show Errors names the field that is missing", async () => {
  const page = await editor.open("/#/collections/news/new");
  await fill(page, "Title", "Undated");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByRole("button", { name: "Show Errors" }).click();
  expect(await page.getByRole("group", { name: "Validation" }).innerText()).toContain("Date");
});

test("a post gets its file from its date and title, and a word its line in words.json", async () => {
  const page = await editor.open("/#/collections/news/new");
  await fill(page, "Title", "Deadline moved!");
  await proposedId(page, "deadline-moved");
  await page.getByLabel("Date: day").fill("2020-06-01");
  await fill(page, "Text", "Now **in June**. <img src=x onerror=alert(1)>");
  await page.getByRole("button", { name: "Preview" }).click();
  expect(await page.getByLabel("Text: preview").innerText()).toBe(
    "Now in June. <img src=x onerror=alert(1)>",
  );
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("2030/news/2020-06-01-deadline-moved.md")).toBe(
    "# Deadline moved!\n\nNow **in June**. <img src=x onerror=alert(1)>\n",
  );

  await page.goto(editor.url("/#/search/ambassadors.found.one"));
  await page.getByRole("row").first().click();
  await fill(page, "Your words", "{count} embajador");
  expect(await save(page)).toBe("Saved.");
  expect(JSON.parse(editor.read("words.json"))).toEqual({ "ambassadors.found.one": "{count} embajador" });
});
