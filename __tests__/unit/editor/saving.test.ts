import { toBytes } from "../../../src/content/folder";
import { addFiles } from "../../../src/changes/edits";
import { save } from "../../../src/changes/save";
import { listFormKeys } from "../../../src/editor/collections/collection";
import { openWork, rebaseWork } from "../../../src/editor/forms/work";
import { EVENT, SITE, SVG, TALK } from "../content/content-folder";
import { open } from "./editing";

test.each([
  ["UTF-16", Buffer.from('\uFEFF[{ "name": "José", "role": "A" }] // café\r\n', "utf16le"), ""],
  ["Windows-1252", Buffer.from('[{ "name": "José", "role": "A" }] // café\r\n', "latin1"), ""],
  ["UTF-8 with a mark", Buffer.from('\uFEFF[{ "name": "José", "role": "A" }] // café\r\n'), "\uFEFF"],
])("a file in %s keeps every letter, and takes any new one", async (_, bytes, mark) => {
  const { saveForm, text } = await open({ "2030/committee.json": bytes });
  await saveForm("committee/_1", { role: "সভাপতি" });
  expect(text("2030/committee.json")).toBe(`${mark}[{ "name": "José", "role": "সভাপতি" }] // café\r\n`);
});

test("a long id that was typed as a number keeps its digits", async () => {
  const list = '[{ "id": 12345678901234567890, "name": "A", "university": "U" }]';
  const { saveForm, text } = await open({ "2030/ambassadors.json": list });
  await saveForm("ambassadors/12345678901234567890", { name: "B" });
  expect(text("2030/ambassadors.json")).toBe(list.replace('"A"', '"B"'));
});

test("an entry can be added, changed and removed, and each save says what it did", async () => {
  const { form, saveForm, text, log } = await open({ "2030/schedule.json": "[]" });
  await saveForm("schedule/new", TALK);
  await saveForm("schedule/talk", { start: "2030-08-30 14:00" });
  await saveForm("schedule/talk", { topic: "Crop Doctor" });
  await saveForm("schedule/talk", { room: "A", minutes: "30" });
  expect(JSON.parse(text("2030/schedule.json"))).toEqual([
    { ...TALK, topic: "Crop Doctor", start: "2030-08-30 14:00", minutes: 30, room: "A" },
  ]);
  await form("schedule/talk").remove();
  await saveForm("event/_1", { announcement: "Hello" });
  expect(text("2030/schedule.json")).toBe("[]");
  expect(await log()).toEqual([
    "Added the session 'A talk'",
    "Moved 'A talk' to 14:00",
    "Renamed 'A talk' to 'Crop Doctor'",
    "Changed Length in minutes and Room of 'Crop Doctor'",
    "Removed the session 'Crop Doctor'",
    "Changed Announcement in Edition 2030",
  ]);
});

test("an id that another editor has just taken is refused, and the next is proposed", async () => {
  const { write, edition, form } = await open({});
  const entry = { name: "Ada", university: "U" };
  const [id, mine] = [await edition().getCollection("ambassadors").proposeId(entry), form("ambassadors/new")];
  write("2030/ambassadors.json", JSON.stringify([{ id, name: "Bo", university: "V" }]));
  await expect(mine.save({ ...entry, id })).rejects.toThrow('which "Bo" has already');
  expect([id, await edition().getCollection("ambassadors").proposeId(entry)]).toEqual(["1", "2"]);
});

test("a new id is followed by all that names the old one, once the editor agrees", async () => {
  const paper = { id: "1", title: "P", authors: ["A"] };
  const { saveForm, text } = await open({
    "2030/schedule.json": [TALK],
    "2030/papers.json": [
      { ...paper, session: "talk" },
      { ...paper, id: "2", title: "talk", presentations: [{ session: "talk" }] },
    ],
  });
  await expect(saveForm("schedule/talk", { id: "keynote" })).rejects.toThrow("A question was left open");
  await saveForm("schedule/talk", { id: "keynote" }, "Change them too");
  expect(JSON.parse(text("2030/papers.json"))).toMatchObject([
    { session: "keynote" },
    { title: "talk", presentations: [{ session: "keynote" }] },
  ]);
});

test("a page's new address is followed by the menu and by links, and by no link that only begins like it", async () => {
  const links = (name: string) => `[Call](/2030/${name}/#topics) [Demos](/call-for-demos/) and /call/`;
  const { saveForm, text } = await open({
    "site.json": { ...SITE, navigation: [{ label: "Call", to: "/call" }] },
    "2030/pages/call.md": "# Call\n\n## Topics\n",
    "2030/pages/call-for-demos.md": `# Demos\n\n${links("call")}\n`,
  });
  await saveForm("edition-pages/call", { id: "papers-wanted" }, "Change them too");
  expect([
    JSON.parse(text("site.json")).navigation[0].to,
    text("2030/pages/call-for-demos.md"),
    text("2030/pages/call.md"),
  ]).toEqual(["/papers-wanted", `# Demos\n\n${links("papers-wanted")}\n`, undefined]);
});

test("a new id and a link to it in the same list are both saved", async () => {
  const other = (id: string) => ({
    ...TALK,
    id: "b",
    start: "2030-08-31 10:00",
    abstract: `After [this](/2030/talks/${id}/).`,
  });
  const { saveForm, text } = await open({ "2030/schedule.json": [other("talk"), TALK] });
  await saveForm("schedule/talk", { id: "keynote" }, "Change it too");
  expect(JSON.parse(text("2030/schedule.json"))).toEqual([
    other("keynote"),
    { ...TALK, id: "keynote", formerIds: ["talk"] },
  ]);
});

test("an edition can switch off what the site has on", async () => {
  const { saveForm, text } = await open({ "site.json": { ...SITE, theme: { dark: true } } });
  await saveForm("event/_1", { theme: { dark: false } });
  expect(JSON.parse(text("2030/event.json")).theme).toEqual({ dark: false });
});

test("mending one mistake is not stopped by those that it had hidden", async () => {
  const { saveForm, text } = await open({
    "2030/event.json": { ...EVENT, timeZone: "Berlin" },
    "2030/schedule.json": [{ ...TALK, start: "2030-12-24 10:00" }],
  });
  await saveForm("event/_1", { timeZone: "Europe/Berlin" });
  expect(text("2030/event.json")).toContain("Europe/Berlin");
});

test("mending one mistake does not let a new one through", async () => {
  const { saveForm } = await open({ "2030/schedule.json": [{ ...TALK, speakers: ["nobody"] }] });
  await expect(saveForm("schedule/talk", { speakers: [], joinUrl: "zoom" })).rejects.toThrow(
    /A talk › .*"zoom"/,
  );
});

test("a second entry with a mistake that the first already has is refused", async () => {
  const faulty = { ...TALK, speakers: ["nobody"] };
  const { saveForm } = await open({ "2030/schedule.json": [faulty] });
  await expect(saveForm("schedule/new", { ...faulty, id: "b", topic: "Second" })).rejects.toThrow("Second ›");
});

test("a folder of the older format cannot be given a mistake that it would pass over", async () => {
  const { saveForm } = await open({ "site.json": { currentEdition: 2030, navigation: [] } });
  await expect(saveForm("sponsors/new", { name: "Acme", url: "acme" })).rejects.toThrow("could not be built");
});

test("a warning is told and does not stop the save, and a picture is saved only if its form names it", async () => {
  const { store, form } = await open({});
  const files = { "pages/used.png": toBytes("1"), "pages/dropped.png": toBytes("2") };
  const { added } = await form("pages/new", files).save({
    id: "lonely",
    title: "Lonely",
    text: "![A view](used.png)",
  });
  expect(added.map(({ message }) => message)).toEqual([expect.stringContaining("Nothing links to")]);
  expect(store.paths.filter((file) => file.startsWith("pages/"))).toEqual([
    "pages/lonely.md",
    "pages/used.png",
  ]);
});

test("an upload asks before it replaces a file, also one that was added after the page opened", async () => {
  const { store, write, text } = await open({});
  const upload = (answer: string) =>
    save(store, {
      message: "Add",
      plan: () => addFiles({ "2030/files/call.pdf": toBytes("mine") }),
      answer: async () => answer,
    });
  write("2030/files/call.pdf", "theirs");
  await expect(upload(undefined)).rejects.toThrow("A question was left open");
  await upload("theirs");
  expect(text("2030/files/call.pdf")).toBe("theirs");
  await upload("mine");
  expect([text("2030/files/call.pdf"), (await upload(undefined)).subject]).toEqual(["mine", undefined]);
});

describe("a Markdown file", () => {
  const PAGE =
    "---\r\nlayout: page\r\n---\r\n<!-- draft -->\r\n# Visas\r\n\r\nApply  early.\r\n\r\n[^1]: A note\r\n";

  test("keeps all but the part that was edited, and another editor's paragraph too", async () => {
    const { form, text, write } = await open({ "pages/visas.md": PAGE });
    const [mine, third] = [form("pages/visas"), form("pages/visas")];
    write("pages/visas.md", PAGE.replace("early", "now"));
    await mine.save({ title: "Travel", text: "Apply  early.\n\n[^1]: My note" });
    const both = PAGE.replace("early", "now").replace("Visas", "Travel").replace("A note", "My note");
    expect(text("pages/visas.md")).toBe(both);
    await third.save({ text: "Apply  late.\n\n[^1]: A note" }, "Theirs");
    expect(text("pages/visas.md")).toBe(both);
  });

  test("with its title in the front matter has that title edited, and keeps its old addresses", async () => {
    const moved = '---\ntitle: "Visas"\nredirect_from: ["/visa.html"]\n---\n\nApply early.\n';
    const { form, text } = await open({ "pages/visas.md": moved });
    const [mine, theirs] = [form("pages/visas"), form("pages/visas")];
    await mine.save({ title: "Travel: visas" });
    await theirs.save({ text: "Apply late." });
    expect(text("pages/visas.md")).toBe(moved.replace("Visas", "Travel: visas").replace("early", "late"));
  });

  test("with front matter but no title keeps its settings when it gets a title and a new text", async () => {
    const { saveForm, text } = await open({ "pages/visas.md": "---\nlang: es\n---\n\nPronto.\n" });
    await saveForm("pages/visas", { title: "Visados", text: "Tarde." });
    expect(text("pages/visas.md")).toBe('---\ntitle: "Visados"\nlang: es\n---\n\nTarde.\n');
  });

  test.each(["con", "calls/AUX", "nul.txt", "../../x", "a//b"])("cannot be named %s", async (id) => {
    const { saveForm } = await open({});
    await expect(saveForm("pages/new", { id, title: "Other" })).rejects.toThrow(
      /^(Windows keeps the name|An address may have only)/,
    );
  });

  test("is renamed when its date changes, and never takes another's place", async () => {
    const { saveForm, text } = await open({
      "2030/news/2020-01-01-hello.md": "# Hello\n\nText\n",
      "pages/visas.md": PAGE,
    });
    await saveForm("news/hello", { date: "2020-02-02" });
    expect([text("2030/news/2020-01-01-hello.md"), text("2030/news/2020-02-02-hello.md")]).toEqual([
      undefined,
      "# Hello\n\nText\n",
    ]);
    await expect(saveForm("pages/new", { id: "visas", title: "Other" })).rejects.toThrow(
      'The page "Visas" has this address already',
    );
  });
});

test("a portrait goes with its person unless someone else has it, and comes back with an undo", async () => {
  const { form, saveForm, undo, text } = await open({
    "2030/speakers.json": ["ada", "bo", "cy"].map((id) => ({ id, name: id, photo: `people/${id}.svg` })),
    "2030/committee.json": [{ name: "bo", role: "Chair", photo: "people/bo.svg" }],
    ...Object.fromEntries(["ada", "bo", "cy"].map((id) => [`2030/people/${id}.svg`, SVG])),
  });
  const portraits = () => ["ada", "bo", "cy"].filter((id) => text(`2030/people/${id}.svg`));
  await form("speakers/ada").remove();
  await form("speakers/bo").remove();
  await saveForm("speakers/cy", { photo: "" });
  expect(portraits()).toEqual(["bo"]);
  await undo("Removed the speaker 'ada'");
  expect(portraits()).toEqual(["ada", "bo"]);
});

test("a talk keeps each id that it had, the first one first", async () => {
  const { saveForm, text } = await open({ "2030/schedule.json": [TALK] });
  await saveForm("schedule/talk", { id: "second" });
  await saveForm("schedule/second", { id: "third" });
  await saveForm("schedule/third", { id: "talk" });
  expect(JSON.parse(text("2030/schedule.json"))).toEqual([
    { ...TALK, formerIds: ["talk", "second", "third"] },
  ]);
});

test("the address of a fee's form follows the fee, not its position", () => {
  const [student, regular] = [
    { category: "Student", amount: 10 },
    { category: "Regular", amount: 50 },
  ];
  expect(listFormKeys([regular, student])).toEqual(listFormKeys([student, regular]).reverse());
  expect(new Set(listFormKeys([student, student])).size).toBe(2);
});

test("a font that is saved already stops neither a check nor a save", async () => {
  const { store } = await open({
    "site.json": { ...SITE, theme: { font: "own.woff2" } },
    "own.woff2": "wOF2 and so on",
  });
  expect((await store.check()).problems.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("older unsaved work shows today's value in every field that was not edited", async () => {
  const { store, edition, write } = await open({
    "site.json": { ...SITE, logo: "old.svg", theme: { ground: "#111111" } },
  });
  const site = edition().getCollection("site");
  const opened = openWork(site, site.entries()[0]);
  const work = { ...opened, value: { ...opened.value, theme: { ground: "#111111", accent: "#ff0000" } } };
  write("site.json", JSON.stringify({ ...SITE, theme: { ground: "#222222" } }));
  await store.refresh();
  const { logo, theme } = rebaseWork(edition().getCollection("site"), work).value;
  expect([logo, theme]).toEqual([undefined, { ground: "#222222", accent: "#ff0000" }]);
});

test("the history names only the files that were really added", async () => {
  const { store, log } = await open({ "2030/files/a.pdf": "old" });
  const files = { "2030/files/a.pdf": toBytes("new"), "2030/files/b.pdf": toBytes("new") };
  await save(store, {
    message: (changes) => `Added ${changes.map(({ file }) => file)}`,
    plan: () => addFiles(files),
    answer: async () => "theirs",
  });
  expect(await log()).toEqual(["Added 2030/files/b.pdf"]);
});

test.each([
  ["no front matter", "# Call\n"],
  ["a list in YAML", "---\nredirect_from:\n- /cfp.html\nlayout: page\n---\n# Call\n"],
  ["a list in TOML", '+++\nredirect_from = [\n  "/cfp.html",\n]\ntitle = "Call"\n+++\n'],
])("a page with %s keeps every address that it had", async (_, source) => {
  const { saveForm, store } = await open({ "2030/pages/call.md": source });
  await saveForm("edition-pages/call", { id: "papers-call" });
  await saveForm("edition-pages/papers-call", { id: "submit" });
  const { pages, siteMap } = (await store.check()).content;
  expect(pages.map(({ title }) => title)).toEqual(["Call"]);
  expect(siteMap.forwards.filter(({ to }) => to === "/2030/submit/").map(({ from }) => from)).toEqual([
    ...(source.includes("cfp") ? ["/cfp.html"] : []),
    ...["/2030/call/", "/2030/papers-call/", "/call/", "/papers-call/"],
  ]);
});

describe("when someone else has given the entry another id", () => {
  test("my change follows a speaker to the new id, with no question", async () => {
    const { form, saveForm, text } = await open({ "2030/speakers.json": [{ id: "ada", name: "Ada" }] });
    const mine = form("speakers/ada");
    await saveForm("speakers/ada", { id: "ada-l", name: "Ada L" });
    await mine.save({ title: "Dean" });
    expect(JSON.parse(text("2030/speakers.json"))).toEqual([
      { id: "ada-l", name: "Ada L", title: "Dean", formerIds: ["ada"] },
    ]);
  });

  test("I am asked which ambassador is mine, and no second one is made", async () => {
    const { form, saveForm, text } = await open({
      "2030/ambassadors.json": [{ id: "1", name: "Ada", university: "U" }],
    });
    const mine = form("ambassadors/1");
    await saveForm("ambassadors/1", { id: "A-1" });
    await mine.save({ university: "V" }, "Ada");
    expect(JSON.parse(text("2030/ambassadors.json"))).toEqual([{ id: "A-1", name: "Ada", university: "V" }]);
  });

  test("my paragraph follows a page to its new address", async () => {
    const { form, saveForm, text } = await open({ "pages/visas.md": "# Visas\n\nOne\n" });
    const mine = form("pages/visas");
    await saveForm("pages/visas", { id: "travel" });
    await mine.save({ text: "One\n\nTwo" });
    expect([text("pages/visas.md"), text("pages/travel.md")]).toEqual([
      undefined,
      expect.stringContaining("One\n\nTwo"),
    ]);
  });
});

test("a folder of an older format is saved to as it is, but never with a new field that it would leave out", async () => {
  const { saveForm, text } = await open({
    "site.json": { ...SITE, format: 2 },
    "2030/event.json": { ...EVENT, theme: "AI for everyone" },
  });
  await saveForm("event/_1", { announcement: "Hello" });
  expect(JSON.parse(text("2030/event.json"))).toMatchObject({
    theme: "AI for everyone",
    announcement: "Hello",
  });
  await expect(saveForm("event/_1", { logo: "lost.svg" })).rejects.toThrow("could not be built");
});
