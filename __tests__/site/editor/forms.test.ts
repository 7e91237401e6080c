import { markedHeic, markedPhoto } from "../../fixtures/pictures";
import { eventually, textOf, textsOf } from "../support/browser";
import { SCHEDULE, SITE, SPEAKERS } from "./content";
import {
  answer,
  box,
  fill,
  fillTime,
  follow,
  holdBack,
  localEditor,
  outcomeOf,
  pick,
  press,
  removeEntry,
  save,
  unfold,
  upload,
} from "./driving";

const editor = localEditor();
const form = (list: string, entry: string) => `/#/collections/${list}/entries/${entry}`;

test("a save changes one value and leaves the rest; of a field that another changed too, it asks; History undoes it", async () => {
  const page = await editor.open("/#/collections/speakers");
  await eventually(
    () => textsOf(page.locator(".rows a")),
    ["Ada Example Professor · Two lines", "Bo <b>Sample</b> 3*4*5"],
  );
  await follow(page, /^Ada/);
  await fill(page, "Name", "Ada Mine");
  const theirs = SPEAKERS.replace("Professor", "Dean")
    .replace("Ada Example", "Ada Theirs")
    .replace("[\n", '[\n  { "id": "cy", "name": "Cy" },\n');
  editor.write("2030/speakers.json", theirs);
  expect(await save(page, "Cancel")).toMatch(/^Not saved\./);
  expect(await save(page, "Keep mine")).toBe("Saved. Renamed 'Ada Example' to 'Ada Mine'");
  expect(editor.read("2030/speakers.json")).toBe(theirs.replace("Ada Theirs", "Ada Mine"));

  await follow(page, /^Ada/);
  await press(page, "Remove");
  await answer(page, "Remove");
  const question = page.getByText('Ada Mine gives "Opening Keynote". Take them off that talk too?');
  await question.waitFor();
  await answer(page, "Cancel");
  await page.locator(".notice").getByText("Not saved.").waitFor();
  await page.goBack();
  await follow(page, /^Cy/);
  expect(await removeEntry(page)).toBe("Saved. Removed the speaker 'Cy'");
  await follow(page, "History");
  expect(await outcomeOf(page, () => press(page, /^Undo: Renamed/), "Undo")).toMatch(/^Saved\. Undid/);
  expect(editor.read("2030/speakers.json")).toBe(
    SPEAKERS.replace("Professor", "Dean").replace("Ada Example", "Ada Theirs"),
  );
});

test("a time is picked in the edition's zone, its mistake shows as it is typed, and a talk's form adds its speaker", async () => {
  const page = await editor.open(form("schedule", "opening"));
  expect(await page.getByLabel("Start: time").inputValue()).toBe("10:00");
  await fillTime(page, "Start", "2030-09-05", "10:00");
  await page.locator('[data-path="start"]').getByText('"Start" falls on 2030-09-05').waitFor();
  expect(await save(page)).toMatch(/^Not saved\. .*Schedule 2030 › Opening Keynote › Start/);

  await fillTime(page, "Start", "2030-08-30", "11:30");
  await pick(page, "Speakers", "sample bo", /^Bo /);
  await page.keyboard.type("Zoë Example");
  await page.locator("[role=option][data-focused]").getByText("Add “Zoë Example” as a new speaker").waitFor();
  await page.keyboard.press("Enter");
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("2030/schedule.json")).toBe(
    SCHEDULE.replace("2030-08-30T04:00Z", "2030-08-30 11:30").replace(
      '["ada"]',
      '["ada", "bo", "zoe-example"]',
    ),
  );
  expect(editor.read("2030/speakers.json")).toContain('{ "id": "zoe-example", "name": "Zoë Example" }');
});

test("of two mistakes that are there already, one can be fixed at a time", async () => {
  const page = await editor.open(form("schedule", "opening"), {
    "2030/schedule.json": SCHEDULE.replace('["ada"]', '["ada", "nobody"]'),
    "2030/fees.json": '[{ "category": "Students", "price": "5 ]',
  });
  await press(page, /^Remove nobody/);
  expect(await save(page)).toMatch(/^Saved, but the site cannot be published .* Fees 2030 › As text/);
  expect(editor.read("2030/schedule.json")).toBe(SCHEDULE);
  await follow(page, "Fees 2030 › As text");
  await page.getByLabel("The file's text").fill('[{ "category": "Students", "price": "5" }]');
  expect(await save(page)).toMatch(/^Saved\./);
});

test("one search leads to a field or a phrase, and a form writes none of the empty values that it shows", async () => {
  const page = await editor.open("/");
  await page.getByLabel("Search everything").pressSequentially("language");
  await follow(page, /^Language/);
  await page.keyboard.type("bn");
  await unfold(page, "Menu");
  await press(page, "Move down: Speakers");
  await press(page, "Add to Menu");
  expect(await save(page)).toMatch(/^Saved\./);
  const [speakers, ambassadors] = SITE.split("\n").slice(5, 7);
  expect(editor.read("site.json")).toBe(
    SITE.replace('congress" }\n', 'congress" },\n  "language": "bn"\n').replace(
      `${speakers}\n${ambassadors}`,
      `${ambassadors}\n${speakers}`,
    ),
  );

  await page.goto(editor.url("/#/search/ambassadors.found.one"));
  await page.locator(".rows a").click();
  await fill(page, "Your words", "{count} embajador");
  await save(page);
  expect(JSON.parse(editor.read("words.json"))).toEqual({ "ambassadors.found.one": "{count} embajador" });
});

test("a post says which field is missing, gets its file from its date and title, and its picture a paragraph", async () => {
  const page = await editor.open("/#/collections/news/new");
  await fill(page, "Title", "Deadline moved!");
  await page.getByLabel("Date: day").fill("");
  expect(await save(page)).toBe("Not saved. Look at Date.");
  await page.getByLabel("Date: day").fill("2020-06-01");
  await fill(page, "Text", "See ");
  await press(page, "Link");
  await page.keyboard.insertText("https://congress.test/call");
  await page.keyboard.press("End");
  await page.getByLabel("Picture or file…").setInputFiles(upload("Map.jpg", await markedPhoto(6)));
  await page.locator(".md-picture").waitFor();
  await page.keyboard.type("The way");
  expect(await save(page)).toMatch(/^Saved\./);
  const [, picture] =
    /^# Deadline moved!\n\nSee \[the link's words\]\(https:\/\/congress\.test\/call\)\n\n!\[The way\]\((.+)\)\n$/.exec(
      editor.read("2030/news/2020-06-01-deadline-moved.md"),
    );
  expect(editor.read(`2030/news/${picture}`)).toContain("JFIF");
});

test("unsaved work and its photo survive a reload, belong to their own edition, and are saved there", async () => {
  const page = await editor.open("/#/collections/speakers", {
    "2031/event.json": '{ "name": "Congress 2031" }',
  });
  await page.getByLabel("Edition", { exact: true }).selectOption("2031");
  await follow(page, "New speaker");
  await fill(page, "Name", "Next Year");
  await page.getByLabel("Photo: file").setInputFiles(upload("next.jpg", await markedPhoto()));
  await page.locator(".thumbnail img").waitFor();
  await page.reload();
  await page.getByText("the work that you left unsaved today").waitFor();

  await page.goto(editor.url("/#/collections/speakers/new"));
  expect(await box(page, "Name").inputValue()).toBe("");
  await follow(page, "Overview");
  await follow(page, /Next Year/);
  expect(await save(page)).toMatch(/^Saved\./);
  const [{ id, photo }] = JSON.parse(editor.read("2031/speakers.json"));
  expect([id, editor.has(`2031/${photo}`), editor.read("2030/speakers.json")]).toEqual([
    "next-year",
    true,
    SPEAKERS,
  ]);
  await follow(page, "Overview");
  await page.getByText("Recent changes").waitFor();
  expect(await page.getByText("Not saved yet").count()).toBe(0);
});

test("a file that was attached and abandoned does not go with another form's save", async () => {
  const page = await editor.open("/#/collections/pages/new", {
    "2030/files/slides.pdf": "published",
    "2030/schedule.json": SCHEDULE.replace(" }", ', "slidesUrl": "/2030/files/slides.pdf" }'),
  });
  await page.getByLabel("Picture or file…").setInputFiles(upload("slides.pdf", Buffer.from("abandoned")));
  await eventually(() => box(page, "Text").textContent(), "[slides.pdf](/2030/files/slides.pdf)");
  await follow(page, "Schedule");
  await follow(page, /^Opening/);
  await fill(page, "Room", "Hall");
  expect([await save(page), editor.read("2030/files/slides.pdf")]).toEqual([
    "Saved. Changed Room of 'Opening Keynote'",
    "published",
  ]);
});

test("a save waits for a photo that is being prepared, and a slow save leaves the next form open", async () => {
  const page = await editor.open("/#/collections/speakers");
  const [letPhotoIn, letSaveEnd] = [
    await holdBack(page, "**/worker-*.js"),
    await holdBack(page, "**/api/save"),
  ];
  await follow(page, /^Ada/);
  await page.getByLabel("Photo: file").setInputFiles(upload("IMG_1.HEIC", markedHeic()));
  await press(page, "Save");
  await page.goBack();
  await follow(page, /^Bo/);
  await fill(page, "Job title", "Still typing");
  letPhotoIn();
  letSaveEnd();
  await eventually(() => textOf(page.locator(".notice")), "Saved. Changed Photo of 'Ada Example'", 30_000);
  expect(editor.has(`2030/${/people\/[^"]+/.exec(editor.read("2030/speakers.json"))}`)).toBe(true);
  expect(await box(page, "Job title").inputValue()).toBe("Still typing");
  await press(page, "Discard");
  await answer(page, "Discard");
  await eventually(() => box(page, "Job title").inputValue(), "");
});

test("a placeholder with a new name loses its mark, a folded venue stays, and a passed announcement is told", async () => {
  const event = {
    name: "Congress 2030",
    timeZone: "Asia/Dhaka",
    days: ["2030-08-30"],
    attendance: "hybrid",
    venue: { name: "Hall" },
  };
  const page = await editor.open("/#/collections/committee", {
    "2030/committee.json":
      '[{ "name": "Made Up", "role": "A", "sample": true }, { "name": "Other", "role": "B" }]',
    "2030/event.json": JSON.stringify(event),
  });
  await follow(page, /^Made Up/);
  await fill(page, "Name", "Real Person");
  await save(page);
  await follow(page, "Reorder");
  await press(page, "Move up: Other");
  await save(page);
  expect(JSON.parse(editor.read("2030/committee.json"))).toEqual([
    { name: "Other", role: "B" },
    { name: "Real Person", role: "A" },
  ]);

  await follow(page, "Overview");
  await follow(page, /^Make an announcement/);
  await page.keyboard.type("Hello");
  await page.getByLabel("Announcement until: day").fill("2020-01-01");
  await unfold(page, "Venue");
  await unfold(page, "Venue");
  expect(await save(page)).toMatch(/^Saved\. Have a look at this: Announcement until This time has passed/);
  expect(JSON.parse(editor.read("2030/event.json"))).toEqual({
    ...event,
    announcement: "Hello",
    announcementUntil: "2020-01-01",
  });
});

test("a speaker who is typed and not chosen stops the save, and is still there after a reload", async () => {
  const page = await editor.open(form("schedule", "opening"));
  const speakers = page.getByRole("textbox", { name: "Speakers" });
  await speakers.fill("Zoë Example");
  await speakers.blur();
  expect(await save(page)).toBe("Not saved. Look at Speakers.");
  await page.getByText('"Zoë Example" is typed, but not chosen').waitFor();
  await page.reload();
  expect(await speakers.inputValue()).toBe("Zoë Example");
});

test("two tabs keep their own unsaved work, and a closed tab's is offered to the next", async () => {
  const address = "/#/collections/speakers/new";
  const first = await editor.open(address);
  await fill(first, "Name", "First Tab");
  await eventually(() => box(first, "Id").inputValue(), "first-tab");
  const second = await first.context().newPage();
  await second.goto(editor.url(address));
  expect(await box(second, "Name").inputValue()).toBe("");
  await fill(second, "Name", "Second Tab");
  expect(await save(second)).toMatch(/^Saved\./);

  await first.reload();
  expect(await box(first, "Name").inputValue()).toBe("First Tab");
  await first.close();
  const third = await second.context().newPage();
  await third.goto(editor.url(address));
  expect(await box(third, "Name").inputValue()).toBe("First Tab");
});

test("in next year's draft, Look changes that year alone", async () => {
  const page = await editor.open("/?page=look&year=2031", {
    "2031/event.json": '{ "name": "Congress 2031" }',
  });
  await eventually(() => textOf(page.locator("nav.tabs [aria-current]")), "Only 2031");
});

test("unsaved work from before a clean start does not bring the old logo back", async () => {
  const page = await editor.open("/?page=look", {
    "site.json":
      '{ "currentEdition": 2030, "logo": "old-logo.svg", "navigation": [{ "label": "Home", "to": "/" }] }',
    "old-logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>',
  });
  const showsOldLogo = async () => (await textOf(page.locator("main"))).includes("old-logo.svg");
  await page.getByLabel("Header and footer").selectOption("light");
  expect(await showsOldLogo()).toBe(true);

  const other = await page.context().newPage();
  await other.goto(editor.url("/?page=start"));
  await fill(other, "Name", "Lima Data Days 2040");
  await other.getByLabel("First day: day").fill("2040-05-10");
  expect(await outcomeOf(other, () => press(other, "Start my congress"), "Start afresh")).toMatch(/^Saved\./);

  await page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  await eventually(showsOldLogo, false);
  // The new congress's look has chosen a header too.
  expect(await save(page, "Keep mine")).toMatch(/^Saved\./);
  expect(editor.read("site.json")).not.toContain("logo");
});

test("a session's form has its tags", async () => {
  const tagged = SCHEDULE.replace('"speakers"', '"tags": ["Beginner"], "speakers"');
  const page = await editor.open(form("schedule", "opening"), { "2030/schedule.json": tagged });
  await fill(page, "Tags 1", "Advanced");
  expect(await save(page)).toMatch(/^Saved/);
  expect(editor.read("2030/schedule.json")).toBe(tagged.replace("Beginner", "Advanced"));
});
