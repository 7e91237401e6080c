import { describe, expect, test } from "@jest/globals";
import { csv, Scratch } from "./scratch";

const ada = { id: "007", name: "Ada One", university: "North College" };
const ben = { id: "X-90", name: "Ben Two", university: "South College" };

describe("ambassadors", () => {
  test("new ones count on from the highest all-digit id, and nobody is renumbered", async () => {
    const scratch = new Scratch({ ambassadors: [ada, ben] });
    const report = await scratch.import(
      "ambassadors",
      csv("ID,Name,University", ",Cy,Uni", "7,Ada One,North College", "012,Di,Uni"),
    );
    expect(scratch.field("ambassadors", "id")).toEqual(["007", "X-90", "013", "012"]);
    expect(report).toContain('keeps the id "007"');
  });

  test("one is matched by id, else by name and university whatever their case and spacing", async () => {
    const scratch = new Scratch({ ambassadors: [ada, ben] });
    await scratch.import(
      "ambassadors",
      csv("ID,Name,University", ",ADA  ONE,north college", "X-90,Ben Renamed,Uni", ",Ada One,Elsewhere"),
    );
    expect(scratch.field("ambassadors", "id")).toEqual(["007", "X-90", "008"]);
    expect(scratch.field("ambassadors", "name")).toEqual(["ADA ONE", "Ben Renamed", "Ada One"]);
  });

  test("a form sent twice gives one entry and a note", async () => {
    const scratch = new Scratch();
    const report = await scratch.import("ambassadors", csv("Name,University", "ada one,Uni", "Ada  One,Uni"));
    expect(scratch.json("ambassadors")).toEqual([{ id: "1", name: "Ada One", university: "Uni" }]);
    expect(report).toContain("Row 3: It repeats row 2");
  });

  test("namesakes with their own ids stay apart, and a row that could be either stops the import", async () => {
    const scratch = new Scratch();
    await scratch.import("ambassadors", csv("ID,Name,University", "1,Ada,Uni", "2,Ada,Uni"));
    expect(await scratch.refusal("ambassadors", csv("Name,University", "Ada,Uni"))).toMatch(
      /Row 2: .*ambiguous.*"1" or "2"/,
    );
  });

  test("stand-ins are replaced; entries that the sheet lacks are listed, and only --replace removes them", async () => {
    const scratch = new Scratch({ ambassadors: [{ ...ada, sample: true }, ben] });
    const sheet = csv("Name,University", "Cy,Uni");
    expect(await scratch.import("ambassadors", sheet)).toMatch(
      /added +Cy[^]*removed +Ada One[^]*kept +Ben Two/,
    );
    expect(scratch.field("ambassadors", "id")).toEqual(["X-90", "1"]);
    expect(await scratch.import("ambassadors", sheet, { replace: true })).toMatch(/removed +Ben Two/);
    expect(scratch.field("ambassadors", "id")).toEqual(["1"]);
  });
});

describe("the committee", () => {
  test("keeps the sheet's order, and one person may hold two roles", async () => {
    const scratch = new Scratch({ committee: [{ name: "Ada", role: "Chair", affiliation: "Uni" }] });
    await scratch.import(
      "committee",
      csv("Role,Name,Institution", "Treasurer,Ada,", "Chair,Ada,", "Member,Ben,"),
    );
    expect(scratch.json("committee")).toEqual([
      { name: "Ada", role: "Chair", affiliation: "Uni" },
      { name: "Ada", role: "Treasurer" },
      { name: "Ben", role: "Member" },
    ]);
  });

  test("a changed role is updated in place, and a photo link is left out with a note", async () => {
    const scratch = new Scratch({ committee: [{ name: "Ada", role: "Member" }] });
    const report = await scratch.import(
      "committee",
      csv("Name,Designation,Photo", "Ada,Chair,https://example.org/d/1"),
    );
    expect(scratch.json("committee")).toEqual([{ name: "Ada", role: "Chair" }]);
    expect(report).toMatch(/role: "Member" → "Chair"[^]*--fetch-photos/);
  });
});

describe("speakers", () => {
  const talk = { id: "t", topic: "Talk", start: "2030-08-30 10:00", minutes: 30, speakers: ["a"] };

  test("keep their id and what was added by hand", async () => {
    const paper = { label: "Paper", url: "https://example.org/p" };
    const scratch = new Scratch({
      speakers: [{ id: "a", name: "Ada", bio: "Mine", links: [paper], diet: "vegan" }],
    });
    await scratch.import("speakers", csv("Speaker name,Job title,Bio,Website", "Ada,Dean,,example.org/ada"));
    const links = [paper, { label: "Website", url: "https://example.org/ada" }];
    expect(scratch.json("speakers")).toEqual([
      { id: "a", name: "Ada", bio: "Mine", links, diet: "vegan", title: "Dean" },
    ]);
  });

  test("an id or a link that cannot be used is a bad row", async () => {
    const message = await new Scratch().refusal(
      "speakers",
      csv("ID,Name,Website", "a b,Ada,", "c,Cy,javascript:go()"),
    );
    expect(message).toMatch(/Row 2: .*"a-b"[^]*Row 3: .*not a link/);
  });

  test.each([{}, { sample: true }])("one whom a real session names is never removed (%j)", async (mark) => {
    const scratch = new Scratch({ speakers: [{ id: "a", name: "Ada", ...mark }], schedule: [talk] });
    expect(await scratch.import("speakers", csv("Name", "Ben"), { replace: true })).toContain('"Ada" stays');
    expect(scratch.field("speakers", "id")).toEqual(["a", "ben"]);
  });

  test("a stand-in session lets go of a stand-in who is removed", async () => {
    const scratch = new Scratch({
      speakers: [{ id: "a", name: "Ada", sample: true }],
      schedule: [{ ...talk, sample: true }],
    });
    await scratch.import("speakers", csv("Name", "Ben"));
    expect([scratch.field("speakers", "id"), scratch.field("schedule", "speakers")]).toEqual([
      ["ben"],
      [undefined],
    ]);
  });

  test("a row that matches a stand-in takes its id and none of its made-up fields", async () => {
    const scratch = new Scratch({
      speakers: [{ id: "a", name: "Ada", bio: "Made up", sample: true }],
      schedule: [talk],
    });
    await scratch.import("speakers", csv("Name", "Ada"));
    expect(scratch.json("speakers")).toEqual([{ id: "a", name: "Ada" }]);
  });
});
