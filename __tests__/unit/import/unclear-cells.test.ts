import { describe, expect, test } from "@jest/globals";
import { plainNames } from "../../../src/import/values/names";
import { csv, imported, Scratch, sessionLines } from "./scratch";

// Ordinary cells that look like something else.

describe("a list of names", () => {
  test.each([
    ["Ada Example, Mit Sample", "Mit Sample"],
    ["Ada Example, Ben Chancellor", "Ben Chancellor"],
    ["Ada Example, Ben Sample et al.", "Ben Sample"],
    ["Ada Example et Ben Sample", "Ben Sample"],
    ["Ada Example und Ben Sample", "Ben Sample"],
    ["Ada Example e Ben Sample", "Ben Sample"],
    ["Ada Example y Ben Sample y Test", "Ben Sample y Test"],
    ["Ada Example / Ben S/O Sample", "Ben S/O Sample"],
  ])("%s has two", (cell, second) => expect(plainNames(cell)).toEqual(["Ada Example", second]));

  test.each([
    "Ada Example, MIT",
    "Ada Example, Vice Chancellor",
    "Ada Example, TU Northtown",
    "Ada Example, Politecnico di Nord",
    "Ada Example, New Zealand",
    "Ada Example, Acme Robotics",
    "Ada Example, North Star Software",
  ])("%s has one", (cell) => expect(plainNames(cell)).toEqual(["Ada Example"]));

  test.each(["Di dos Four", "小明"])(
    "is asked about, and not halved, for an author called %s",
    async (name) => {
      const { questions } = await new Scratch().plan(
        "papers",
        csv("Title,Authors", `A,"Ada One, Ben Two; Cy Three, ${name}"`),
      );
      expect(questions).toMatchObject([
        { options: expect.arrayContaining(["affiliation"]), assumed: "several" },
      ]);
    },
  );

  test.each([
    ["Ada Example, Sample Research Consortium", true],
    ["Ada Example (Sample University)", false],
  ])("%s loses no word unsaid", async (cell, isSaid) => {
    const report = await new Scratch().import("papers", csv("Title,Authors", `One,"${cell}"`));
    expect(report.includes("Who is named")).toBe(isSaid);
  });

  test("finds a speaker again by a short affiliation, beside a namesake with none", async () => {
    const scratch = new Scratch({
      speakers: [
        { id: "a", name: "Ada Example", affiliation: "North College, Peru" },
        { id: "b", name: "Ada Example" },
      ],
    });
    await scratch.import(
      "schedule",
      csv("Start,Minutes,Title,Speaker", "30 Aug 9:00,10,One,Ada Example (North College)"),
    );
    expect(scratch.field("schedule", "speakers")).toEqual([["a"]]);
  });
});

describe("a column of names", () => {
  test.each([
    [["Ejemplo Prueba, Ana María", "Muestra Modelo, Juan Luis"]],
    [["Ada Example, Acme Widgets", "Sample, M.Kom", "Test, Peru", "Four, Dr."]],
  ])("neither splits nor turns %j", async (names) => {
    const scratch = new Scratch();
    const report = await scratch.import(
      "speakers",
      csv("Name,Bio", ...names.map((name) => `"${name}",Text`)),
    );
    expect(scratch.field("speakers", "name")).toEqual(names);
    expect(report).toContain("Who is named in");
  });

  test("parts the pairs who share a role, and asks about a surname that may come first", async () => {
    const row = 'Chair,"Ada One, Ben Two"';
    expect(await imported("committee", "Função,Nome", row)).toEqual(["Ada One | Chair", "Ben Two | Chair"]);
    const scratch = new Scratch();
    await scratch.answer("committee", csv("Role,Name", row, 'Chair,"Ejemplo Prueba, Ana"'), {
      Ejemplo: "surname-first",
    });
    expect(scratch.field("committee", "name")).toEqual(["Ada One", "Ben Two", "Ana Ejemplo Prueba"]);
  });

  test("makes no two people of a row with an id", async () => {
    const rows = ["7,Ada One & Ben Two,North", "8,Cy Three,South"];
    expect(await imported("ambassadors", "ID,Name,University", ...rows)).toHaveLength(2);
  });

  test("refuses a row that has slipped into one cell", async () => {
    const sheet = csv(
      "Name,Bio",
      '"Ada Example,,she/her,Student,North,,ada"',
      "Ben Sample,Text",
      "Cy Test,Text",
    );
    expect(await new Scratch().refusal("speakers", sheet)).toContain("is not a name");
  });

  test("does not give the last chair's role to the members under it", async () => {
    const sheet = csv("Role,Name", "General chair,Ada One", "Web chair,Ben Two", ",Cy Three");
    expect(await new Scratch().refusal("committee", sheet)).toContain("--set role=");
  });
});

describe("leave to publish", () => {
  const under = (header: string, ...answers: string[]): Promise<string[]> =>
    imported("speakers", `Name,${header}`, ...answers.map((answer, at) => `Ada ${"ABC"[at]},"${answer}"`));

  test.each([
    ["Published", "1", "0", ""],
    ["Do you consent to being listed on the website?", "I agree", "I do not agree", "No, thanks"],
    ["I agree that my name and photo are published", "Yes please", "", ""],
    ["Visible", "", "no", "FALSE"],
  ])("under %j is given by %j alone", async (header, ...answers) =>
    expect(await under(header, ...answers)).toEqual(["Ada A"]),
  );

  test.each(["I do not consent to be listed on the website", "Do you agree to have your slides published?"])(
    "is not what %j asks",
    async (header) => expect(await under(header, "Yes", "No")).toHaveLength(2),
  );

  test("with a condition is refused", async () => {
    const sheet = csv("Name,Published", "Ada A,Yes", "Ada B,Yes but only in June");
    expect(await new Scratch().refusal("speakers", sheet)).toContain("a yes or a no?");
  });
});

describe("a programme", () => {
  test.each([
    "Início,Final,Título,Palestrante,Local",
    "Heure de début,Heure de fin,Titre de la session,Prénom Nom,Lieu",
    "Hora de inicio,Hora de fin,Título de la charla,Ponente,Lugar",
    "Beginn,Ende,Titel,Referentin,Ort",
  ])("may be headed %s", async (header) => {
    const scratch = new Scratch();
    await scratch.import("schedule", csv(`Dia,${header}`, "2º dia,9:00,9:45,Maps,Ada Example,North"));
    expect(sessionLines(scratch)).toEqual(["31 09:00 | 45 | Maps | ada-example | North"]);
  });

  test.each(["Ada One (Acme) Ben Two (North)", "Ada One – Ben Two", "Ada One with Ben Two"])(
    "asks who is meant by %j",
    async (cell) => {
      const sheet = csv("Start,Minutes,Title,Speaker", `30 Aug 9:00,10,Maps,${cell}`);
      expect(await new Scratch().import("schedule", sheet)).toMatch(/Who is named|a person's name\?/);
    },
  );

  test.each([
    ["Ada Example, Ben Tech", true],
    ["Ada Example (Ben Tech)", false],
    ["Ada Example; Ben Sample", false],
  ])("asks whether %j holds an affiliation: %j", async (cell, isSaid) => {
    const sheet = csv("Start,Minutes,Title,Speaker", `30 Aug 9:00,10,Maps,"${cell}"`);
    const report = await new Scratch().import("schedule", sheet);
    expect(report.includes("Who is named")).toBe(isSaid);
  });

  test.each(["Coordenadores", "Organizadores", "Coordinators"])("makes no speaker of %j", async (cell) => {
    const sheet = csv("Start,Minutes,Title,Speaker", `30 Aug 9:00,10,Maps,${cell}`);
    expect(await new Scratch().import("schedule", sheet)).toContain("a person's name?");
  });

  test("with no header is told its titles' column, and that of its speakers", async () => {
    const sheet = csv(
      "30 Aug 9:00-9:30,Easy,Ada Example,On old maps",
      "30 Aug 9:30-10:00,Hard,Ben Sample,On new maps",
    );
    expect(await new Scratch().refusal("schedule", sheet)).toContain("--column topic=D");
    const columns = [{ field: "topic", header: "D" }];
    expect(await new Scratch().import("schedule", sheet, { columns })).toContain("--column speakers=C");
  });

  test("keeps the brackets of a title, and reads a second row of an id that names no speaker", async () => {
    const scratch = new Scratch();
    await scratch.import("schedule", csv("ID,Start,Minutes,Title", "a,30 Aug 9:00,10,Why f[i](x.y) fails"));
    await scratch.import("schedule", csv("ID,Room,Track", "a,North,", "a,,Maps"));
    expect(scratch.json("schedule")).toMatchObject([
      { topic: "Why f[i](x.y) fails", room: "North", track: "Maps" },
    ]);
  });
});

test("a first row with several addresses is no header", async () => {
  const sheet = csv('P1,On old maps,Ada One,"a@example.org, b@example.org"', "P2,On new maps,Cy Three,");
  const message = await new Scratch().refusal("papers", sheet);
  expect([message.includes("--column title=B"), message.includes("@")]).toEqual([true, false]);
});
