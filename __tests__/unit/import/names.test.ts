import { describe, expect, test } from "@jest/globals";
import { plainNames, readPerson } from "../../../src/import/values/names";
import { csv, imported, Scratch, sessionLines, splitNames } from "./scratch";

describe("a list of authors", () => {
  test.each([
    "['Ada Example', 'Ben Sample']",
    "Example, Ada and Sample, Ben",
    "Ada Example (Sample University (North)*; Ben Sample (Acme)",
    "Ada Example and Ben Sample.",
    "Ada Example*, Sample University; Ben Sample, Acme",
  ])("%s", (cell) => expect(plainNames(cell)).toEqual(["Ada Example", "Ben Sample"]));

  test.each([
    ["Example, A., Sample, B. C., & Test, C.", ["A. Example", "B. C. Sample", "C. Test"]],
    ["Ada Example, Ben Corpus", ["Ada Example", "Ben Corpus"]],
    ["Sample, Dean; Dean, Ben", ["Dean Sample", "Ben Dean"]],
    ["Prof. Ada Example, Professor Ben Dean", ["Prof. Ada Example", "Professor Ben Dean"]],
    ["Ada Example*, Acme", ["Ada Example"]],
    [
      "Ada One, Ben Two (North College); Cy Three, Di Four (Acme)",
      ["Ada One", "Ben Two", "Cy Three", "Di Four"],
    ],
  ])("%s", (cell, names) => expect(plainNames(cell)).toEqual(names));

  test("may take a row for each author, and have numbers in superscript", async () => {
    const rows = [
      "1,One,Ada Example<sup>1</sup>",
      '1,One,"Ben Sample<sup>1,2</sup>"',
      "1,,Cy Test",
      "2,Two,Di Four",
    ];
    expect(await imported("papers", "Paper ID,Title,Author", ...rows)).toEqual([
      "One | Ada Example,Ben Sample,Cy Test",
      "Two | Di Four",
    ]);
  });
});

describe("a schedule's speakers", () => {
  test.each([
    ["Ada Example\nSample University", "Sample University"],
    ["Ada Example\nProfessor, Sample University", "Professor, Sample University"],
    ["Ada Example, Senior Engineer", "Senior Engineer"],
    ["Ada Example, Sample University, Port Town, Peru", "Sample University, Port Town, Peru"],
    ["Ada Example / Sample University", "Sample University"],
    ["Ada Example - Acme", "Acme"],
  ])("%j is one person", (cell, affiliation) => {
    expect(splitNames(cell).map(readPerson)).toEqual([{ name: "Ada Example", affiliation }]);
  });

  test("a line with another person is no affiliation", () => {
    expect(splitNames("Ada Example\nProf. Ben Sample, North College\nChair: Cy Test")).toEqual([
      "Ada Example",
      "Prof. Ben Sample (North College)",
      "Cy Test",
    ]);
  });

  test('"Organisers" gets no page, unless the list of speakers has them', async () => {
    const sheet = csv(
      "Start,Minutes,Title,Speaker",
      "30 Aug 9:00,10,Opening,Organisers",
      "30 Aug 9:10,10,Panel,Panelists",
    );
    const scratch = new Scratch({ speakers: [{ id: "us", name: "Organisers" }] });
    expect(await scratch.import("schedule", sheet)).toContain(`Is "Panelists" a person's name?`);
    expect(sessionLines(scratch)).toEqual(["30 09:00 | 10 | Opening | us", "30 09:10 | 10 | Panel"]);
  });
});

describe("a column of names", () => {
  test.each([
    ["Ada;Example", "Ben;van Sample"],
    ["Ada;Ada Example", "Ben;Ben van Sample"],
  ])("beside the first names may hold the surname or the whole: %s", async (...rows) => {
    expect(await imported("speakers", "Firstname;Name", ...rows)).toEqual(["Ada Example", "Ben van Sample"]);
  });

  test("is not one of yes and no", async () => {
    expect(
      await imported("committee", "FirstName,LastName,IsReviewer,Role", "Ada,Example,Yes,Member"),
    ).toEqual(["Ada Example | Member"]);
  });

  test("may hold the affiliations too", async () => {
    const rows = [
      'Chair,"Ada Example, Sample University"',
      'Member,"Ben Sample, Acme Robotics"',
      'Member,"Cy Test, Acme, Peru"',
      "Member,Di Four (Acme)",
    ];
    expect(await imported("committee", "Role,Name", ...rows)).toEqual([
      "Ada Example | Chair | Sample University",
      "Ben Sample | Member | Acme Robotics",
      "Cy Test | Member | Acme, Peru",
      "Di Four | Member | Acme",
    ]);
  });

  test("may have the surname first, and keeps a degree or a second name", async () => {
    const rows = [
      '"Example, Ada"',
      '"Sample Test, Ben Cy"',
      '"Four, Di"',
      '"Eve Five, PhD"',
      "Fay Six (Faye)",
    ];
    expect(await imported("speakers", "Name,Bio", ...rows)).toEqual([
      "Ada Example",
      "Ben Cy Sample Test",
      "Di Four",
      "Eve Five, PhD",
      "Fay Six (Faye)",
    ]);
  });

  test("may have several people in a cell, and a role that is typed once", async () => {
    const rows = [
      "General chairs,Ada One & Ben Two,North",
      ',"Cy Three\nDi Four","East\nWest"',
      "Web chair,Eve Five,South",
    ];
    expect(await imported("committee", "Role,Name,Affiliation", ...rows)).toEqual([
      "Ada One | General chairs | North",
      "Ben Two | General chairs | North",
      "Cy Three | General chairs | East",
      "Di Four | General chairs | West",
      "Eve Five | Web chair | South",
    ]);
  });

  test("gives a chair their office, where the others get theirs from --set", async () => {
    const scratch = new Scratch();
    await scratch.import("committee", csv("Name,Surname", "Ada,One (Co-chair)", "Ben,Two"), {
      set: { role: "Member" },
    });
    expect(scratch.field("committee", "role")).toEqual(["Co-chair", "Member"]);
  });

  test("under headers in another language, the suggested columns suit their fields", async () => {
    const sheet = csv(
      "编号,学校,姓名,职务",
      "a,North College,Ada One,General Chair",
      "b,South College,Ben Two,Web Chair",
    );
    expect(await new Scratch().refusal("committee", sheet)).toContain("--column name=C");
    const columns = [{ field: "name", header: "C" }];
    expect(await new Scratch().refusal("committee", sheet, { columns })).toContain("--column role=D");
  });
});

test.each([
  ["Published", "TRUE", "FALSE"],
  ["Do you consent to being listed on the website?", '"Yes, I do"', '"No, I do not"'],
])("a no under %j keeps a person out", async (header, yes, no) => {
  expect(
    await imported("ambassadors", `Name,University,${header}`, `Ada,North,${yes}`, `Ben,South,${no}`),
  ).toEqual(["Ada | North"]);
});
