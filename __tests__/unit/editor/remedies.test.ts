import { findOffer } from "../../../src/editor/problems/remedies";
import { saveFromEditor } from "../../../src/editor/shell/notice";
import { TALK } from "../content/content-folder";
import { open } from "./editing";

const PROGRAMME = {
  "2030/speakers.json": [
    { id: "rahim", name: "Rahim Example" },
    { id: "bo", name: "Bo" },
  ],
  "2030/schedule.json": [
    { ...TALK, topic: "Crop Doctor", speakers: ["rahim", "bo"] },
    { ...TALK, id: "late", start: "2030-09-01 00:30", day: "2030-08-31", speakers: ["rahim"] },
  ],
  "2030/papers.json": [
    { id: "1", title: "Owls", authors: [], session: "talk" },
    { id: "2", title: "Bats", authors: [], presentations: [{ session: "talk", start: "2030-08-30 10:15" }] },
  ],
};

test("a speaker is removed together with their place in each talk, and one undo brings both back", async () => {
  const { form, text, undo, log } = await open(PROGRAMME);
  await expect(form("speakers/rahim").remove()).rejects.toThrow(/still in use[^]*"Rahim Example"/);
  await form("speakers/rahim").remove("Take them off those talks");
  expect(JSON.parse(text("2030/schedule.json")).map(({ speakers }) => speakers)).toEqual([["bo"], undefined]);
  expect(await log()).toHaveLength(1);
  await undo("Removed");
  expect(JSON.parse(text("2030/schedule.json"))).toEqual(PROGRAMME["2030/schedule.json"]);
});

test("a session is removed and its papers stay, without it", async () => {
  const { form, text } = await open(PROGRAMME);
  await form("schedule/talk").remove("Take the papers out");
  expect(JSON.parse(text("2030/papers.json"))).toEqual([
    { id: "1", title: "Owls", authors: [] },
    { id: "2", title: "Bats", authors: [] },
  ]);
});

test("the sessions and their papers move with the days, at the same times although the clocks have changed", async () => {
  const { saveForm, text } = await open(PROGRAMME);
  await saveForm("event/_1", { days: ["2030-11-08", "2030-11-09"] }, "Move the sessions");
  expect(JSON.parse(text("2030/schedule.json")).map(({ start, day }) => [start, day])).toEqual([
    ["2030-11-08 10:00", undefined],
    ["2030-11-10 00:30", "2030-11-09"],
  ]);
  expect(text("2030/papers.json")).toContain("2030-11-08 10:15");
});

test("a list or a page that nothing links to is added to the menu by its name", async () => {
  const { store, text } = await open({
    "2030/speakers.json": [{ id: "bo", name: "Bo" }],
    "pages/visas.md": "# Visas and travel",
  });
  for (const problem of (await store.check()).problems.filter(({ code }) => code === "unlinked-page")) {
    const { message, edits } = findOffer([problem], store.folder());
    await saveFromEditor(store, { message, plan: () => edits });
  }
  expect(JSON.parse(text("site.json")).navigation).toEqual([
    { label: "Speakers", to: "/speakers/" },
    { label: "Visas and travel", to: "/visas/" },
  ]);
  expect((await store.check()).problems).toEqual([]);
});
