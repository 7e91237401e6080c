import { toBytes } from "../../../src/content/folder";
import { openCollections } from "../../../src/editor/collections/open";
import { Forms } from "../../../src/editor/forms/forms";
import { ContentStore } from "../../../src/editor/save/content-store";
import { save } from "../../../src/editor/save/save";
import type { Repository } from "../../../src/editor/storage/repository";
import { EVENT, type Files, inMemory, TALK } from "../content/content-folder";

async function open(files: Files) {
  const folder = inMemory(files);
  const versionOf = (file: string) => Buffer.from(folder.read(file)).toString("hex");
  const repository: Repository = {
    latest: async () => ({
      version: folder
        .list()
        .files.map((file) => file + versionOf(file))
        .join(),
      files: new Map(
        [...folder.list().sizes].map(([file, size]) => [file, { size, version: versionOf(file) }]),
      ),
    }),
    read: async (file) => folder.read(file),
    commit: (_, changes) =>
      folder.write([...changes].map(([file, data = null]) => ({ file, data }))).then(() => true),
  };
  const store = new ContentStore(repository, { folder: "data", staticFiles: [] });
  await store.refresh();
  const forms = new Forms(store, openCollections(store, NaN).collections);
  return {
    store,
    folder,
    forms,
    text: (file: string) => folder.read(file) && Buffer.from(folder.read(file)).toString(),
    /** Saves one form, as Sveltia does, with these fields changed. */
    saveForm: (path: string, fields: object) =>
      forms.save(
        new Map([[path, JSON.stringify({ ...JSON.parse(forms.files().get(path) ?? "{}"), ...fields })]]),
      ),
  };
}

test.each([
  ["UTF-16", Buffer.from('\uFEFF[{ "name": "José", "role": "A" }] // café\r\n', "utf16le"), ""],
  ["Windows-1252", Buffer.from('[{ "name": "José", "role": "A" }] // café\r\n', "latin1"), ""],
  ["UTF-8 with a mark", Buffer.from('\uFEFF[{ "name": "José", "role": "A" }] // café\r\n'), "\uFEFF"],
])("a file in %s keeps every letter, and takes any new one", async (_, bytes, mark) => {
  const { saveForm, text } = await open({ "2030/committee.json": bytes });
  await saveForm("committee/_1.json", { role: "সভাপতি" });
  expect(text("2030/committee.json")).toBe(`${mark}[{ "name": "José", "role": "সভাপতি" }] // café\r\n`);
});

test("a long id that was typed as a number keeps its digits", async () => {
  const list = '[{ "id": 12345678901234567890, "name": "A", "university": "U" }]';
  const { saveForm, text } = await open({ "2030/ambassadors.json": list });
  await saveForm("ambassadors/12345678901234567890.json", { name: "B" });
  expect(text("2030/ambassadors.json")).toBe(list.replace('"A"', '"B"'));
});

test("an entry can be added, changed and removed in one sitting", async () => {
  const { forms, saveForm, text } = await open({ "2030/speakers.json": "[]" });
  await saveForm("speakers/new.json", { name: "Ada", id: "ada" });
  await saveForm("speakers/new.json", { title: "Dr" });
  expect(JSON.parse(text("2030/speakers.json"))).toEqual([{ id: "ada", name: "Ada", title: "Dr" }]);
  await forms.save(new Map([["speakers/new.json", undefined]]));
  expect(text("2030/speakers.json")).toBe("[]");
});

test("an id that another editor has just taken is refused, and the next is proposed", async () => {
  const { folder, forms, saveForm } = await open({});
  const [list, entry] = [forms.named("ambassadors"), { name: "Ada", university: "U" }];
  const id = list.proposeId(entry, []);
  await folder.write([
    { file: "2030/ambassadors.json", data: JSON.stringify([{ id, name: "Bo", university: "V" }]) },
  ]);
  await expect(saveForm("ambassadors/new.json", { ...entry, id })).rejects.toThrow("already");
  expect([id, list.proposeId(entry, [])]).toEqual(["1", "2"]);
});

test("mending one mistake is not stopped by those that it had hidden", async () => {
  const { saveForm, text } = await open({
    "2030/event.json": { ...EVENT, timeZone: "Berlin" },
    "2030/schedule.json": [{ ...TALK, start: "2030-12-24 10:00" }],
  });
  await saveForm("event/form.json", { timeZone: "Europe/Berlin" });
  expect(text("2030/event.json")).toContain("Europe/Berlin");
});

test("mending one mistake does not let a new one through", async () => {
  const { saveForm } = await open({ "2030/schedule.json": [{ ...TALK, speakers: ["nobody"] }] });
  await expect(saveForm("schedule/talk.json", { speakers: [], joinUrl: "zoom" })).rejects.toThrow(
    /A talk › .*"zoom"/,
  );
});

test("a second entry with a mistake that the first already has is refused", async () => {
  const faulty = { ...TALK, speakers: ["nobody"] };
  const { saveForm } = await open({ "2030/schedule.json": [faulty] });
  await expect(saveForm("schedule/new.json", { ...faulty, id: "b", topic: "Second" })).rejects.toThrow(
    "Second ›",
  );
});

test("a folder of the older format cannot be given a mistake that it would pass over", async () => {
  const { saveForm } = await open({ "site.json": { currentEdition: 2030, navigation: [] } });
  await expect(saveForm("sponsors/new.json", { name: "Acme", url: "acme" })).rejects.toThrow(
    "could not be built",
  );
});

test("a warning is told and does not stop the save, and a picture is saved only if a text names it", async () => {
  const { store, folder } = await open({});
  store.held.set("pages/used.png", toBytes("1")).set("pages/dropped.png", toBytes("2"));
  const plan = () => [{ file: "pages/lonely.md", data: "# Lonely\n\n![A view](used.png)\n" }];
  const { warnings } = await save(store, { message: "Add", plan });
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining("Nothing links to")]);
  expect(folder.list().files.filter((file) => file.startsWith("pages/"))).toEqual([
    "pages/lonely.md",
    "pages/used.png",
  ]);
});

describe("a Markdown file", () => {
  const PAGE =
    "---\r\nlayout: page\r\n---\r\n<!-- draft -->\r\n# Visas\r\n\r\nApply  early.\r\n\r\n[^1]: A note\r\n";

  test("keeps all but the part that was edited, and another editor's part too", async () => {
    const { saveForm, text, folder } = await open({ "pages/visas.md": PAGE });
    await folder.write([{ file: "pages/visas.md", data: PAGE.replace("early", "now") }]);
    await saveForm("pages/visas.json", { title: "Travel" });
    expect(text("pages/visas.md")).toBe(PAGE.replace("early", "now").replace("Visas", "Travel"));
    await expect(saveForm("pages/visas.json", { text: "Mine" })).rejects.toThrow("Someone else");
  });

  test("is renamed when its date changes, and never takes another's place", async () => {
    const { saveForm, text } = await open({
      "2030/news/2020-01-01-hello.md": "# Hello\n\nText\n",
      "pages/visas.md": PAGE,
    });
    await saveForm("news/hello.json", { date: "2020-02-02" });
    expect([text("2030/news/2020-01-01-hello.md"), text("2030/news/2020-02-02-hello.md")]).toEqual([
      undefined,
      "# Hello\n\nText\n",
    ]);
    await expect(saveForm("pages/new.json", { id: "visas", title: "Other" })).rejects.toThrow(
      "already a page",
    );
    await expect(saveForm("pages/new.json", { id: "../../x", title: "Other" })).rejects.toThrow(
      "An address may have only",
    );
  });
});
