import { toBytes } from "../../../src/content/folder";
import { TALK } from "../content/content-folder";
import { open } from "../editor/editing";

const COMMITTEE = `[
  { "name": "Ada", "role": "Chair", "shirt": "M" },
  { "name": "Bo", "role": "Treasurer" }, // until June
  { "name": "Cy", "role": "Helper" }
]`;

test("the last change is undone byte for byte with its picture, and so is the undo", async () => {
  const { form, undo, text } = await open({ "2030/committee.json": COMMITTEE });
  await form("committee/_1", { "2030/people/a.jpg": toBytes("photo") }).save({ photo: "people/a.jpg" });
  await undo("Changed Photo");
  expect([text("2030/committee.json"), text("2030/people/a.jpg")]).toEqual([COMMITTEE, undefined]);
  await undo("Undid");
  expect(text("2030/people/a.jpg")).toBe("photo");
});

test("an earlier change is undone, and the later ones in its list stay", async () => {
  const { form, saveForm, undo, text } = await open({ "2030/committee.json": COMMITTEE });
  await saveForm("committee/_3", { role: "Host" });
  await form("committee/_1").remove();
  await saveForm("committee/_1", { role: "Secretary" });
  await undo("Removed the member 'Ada'");
  await undo("Changed Role of 'Cy'");
  expect(text("2030/committee.json")).toBe(COMMITTEE.replace("Treasurer", "Secretary"));
});

test("a move is undone in a talk that was renamed since, and asks if the talk was moved again", async () => {
  const { saveForm, undo, text } = await open({ "2030/schedule.json": [TALK] });
  await saveForm("schedule/talk", { start: "2030-08-30 14:00" });
  await saveForm("schedule/talk", { topic: "Crop Doctor" });
  await undo("Moved");
  expect(JSON.parse(text("2030/schedule.json"))).toEqual([{ ...TALK, topic: "Crop Doctor" }]);
  await saveForm("schedule/talk", { start: "2030-08-30 16:00" });
  await expect(undo("Moved 'A talk'")).rejects.toThrow("A question was left open");
});

test("a list's first entry is taken out again without those that followed", async () => {
  const { saveForm, undo, text } = await open({});
  await saveForm("speakers/new", { id: "ada", name: "Ada" });
  await saveForm("speakers/new", { id: "bo", name: "Bo" });
  await undo("Added the speaker 'Ada'");
  expect(JSON.parse(text("2030/speakers.json"))).toEqual([{ id: "bo", name: "Bo" }]);
});

test("an undo passes the checks of any save", async () => {
  const { saveForm, undo } = await open({ "2030/schedule.json": [TALK] });
  await saveForm("speakers/new", { id: "ada", name: "Ada" });
  await saveForm("schedule/talk", { speakers: ["ada"] });
  await expect(undo("Added the speaker")).rejects.toThrow(/A talk › Speakers/);
});

test("one paragraph of a page is undone, and a page that was written on since is not removed unasked", async () => {
  const { saveForm, undo, text } = await open({});
  await saveForm("pages/new", { id: "visas", title: "Visas", text: "One\n\nTwo" });
  await saveForm("pages/visas", { text: "First\n\nTwo" });
  await saveForm("pages/visas", { title: "Travel", text: "First\n\nSecond" });
  await undo("Changed Text of");
  await undo("Added the page", "Keep it");
  expect(text("pages/visas.md")).toBe("# Travel\n\nOne\n\nSecond\n");
});

describe("a sponsor whose removal is undone", () => {
  const SPONSORS = ["Gold", "Silver", "Bronze"].map((tier) => ({ name: `${tier} Ltd`, tier }));
  const tiers = (text: string) => JSON.parse(text).map(({ tier }) => tier);

  test("returns to its rank, although both its neighbours have been edited and another tier added", async () => {
    const { form, saveForm, undo, text } = await open({ "2030/sponsors.json": SPONSORS });
    await form("sponsors/_2").remove();
    for (const item of ["_1", "_2"]) await saveForm(`sponsors/${item}`, { url: "https://example.com/" });
    await saveForm("sponsors/new", { name: "Friends Ltd", tier: "Friends" });
    await undo("Removed");
    expect(tiers(text("2030/sponsors.json"))).toEqual(["Gold", "Silver", "Bronze", "Friends"]);
  });

  test("is not added twice by a second undo", async () => {
    const { form, saveForm, undo, text } = await open({ "2030/sponsors.json": SPONSORS });
    await form("sponsors/_2").remove();
    await saveForm("sponsors/_1", { url: "https://example.com/" });
    await undo("Removed");
    await undo("Removed");
    await saveForm("sponsors/_2", { url: "https://example.com/" });
    await undo("Removed", "Silver Ltd");
    expect(tiers(text("2030/sponsors.json"))).toEqual(["Gold", "Silver", "Bronze"]);
  });
});
