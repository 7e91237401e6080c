import { describe, expect, test } from "@jest/globals";
import { fixture, type Options, Scratch, sessionLines } from "./scratch";

// Small files that an importer could misread without a word.

const edition = (days = ["2010-06-14"], files = {}): Scratch =>
  new Scratch({ event: { name: "Trial", timeZone: "Europe/Paris", days }, ...files });
const THREE_DAYS = ["2010-06-14", "2010-06-15", "2010-06-16"];
const file = (name: string): Uint8Array => fixture(`guesses/${name}`);
const columns = (choices: Record<string, string>): Options => ({
  columns: Object.entries(choices).map(([field, header]) => ({ field, header })),
});

describe("papers", () => {
  test("wait for an answer on each decision that is not known", async () => {
    const scratch = edition();
    const { questions, changes } = await scratch.plan("papers", file("decisions.csv"));
    expect([questions.map(({ cells, assumed }) => [cells[0]?.text, assumed]), changes]).toEqual([
      ["Poster declined", "Accept - author cancelled", "Selected for second round"].map((text) => [
        text,
        undefined,
      ]),
      [],
    ]);
    await scratch.answer("papers", file("decisions.csv"), {
      declined: "out",
      cancelled: "out",
      second: "accept",
    });
    expect(scratch.field("papers", "title")).toEqual(["Counting owls", "Terns at dusk"]);
  });

  test("with odd authors come in, and the answers correct them", async () => {
    const scratch = edition();
    await scratch.import("papers", file("names-authors.csv"));
    await scratch.answer("papers", file("names-authors.csv"), {
      Ejemplo: "surname-first",
      MeiLin: "several",
    });
    expect(scratch.field("papers", "authors")).toEqual([
      ["Ana Maria Ejemplo Prueba"],
      ["MeiLin", "Shu Wo"],
      ["Ada Example", "Ben Sample"],
    ]);
  });

  test("have their TeX as letters, and their maths whole", async () => {
    const scratch = edition();
    await scratch.import("papers", file("latex-papers.csv"));
    expect(scratch.json("papers")).toMatchObject([
      {
        title: "Sorting Pebbles in $O(n \\log n)$ Time",
        authors: ["Jörg Müller", "Renée Exemple"],
        abstract: "We bound $a_i * b_i$ by $c_i * d_i$ on 5% of *all* pebbles.",
      },
      { title: "BERT for Beekeepers", authors: ["Ada Müller", "Ben Peña"] },
      { title: "Tides & Moons — a “Survey”", authors: ["François Sample", "Łucja Próbna", "Cy Tester"] },
    ]);
  });

  test("may have a talk, a poster and links", async () => {
    const schedule = ["Oral 1", "Posters A"].map((topic, at) => ({
      id: `s${at}`,
      topic,
      start: `2010-06-14 1${at}:00`,
      minutes: 60,
    }));
    const scratch = edition(undefined, { schedule });
    await scratch.import("papers", file("oral-and-poster.csv"), { set: { decision: "accept" } });
    expect(scratch.json("papers")).toMatchObject([
      {
        presentations: [{ session: "s0" }, { session: "s1", board: "P-03" }],
        url: "https://example.org/12.pdf",
        links: [{ label: "Reviews", url: "https://example.org/reviews/12" }],
      },
      { presentations: [{ session: "s1", board: "P-04" }] },
    ]);
  });
});

describe("a schedule", () => {
  test.each([false, true])(
    "has the speakers that the answers give (after an import without them: %s)",
    async (isSecond) => {
      const scratch = edition();
      if (isSecond) await scratch.import("schedule", file("names-speakers.csv"));
      await scratch.answer("schedule", file("names-speakers.csv"), {
        Heron: "affiliation",
        Jose: "one",
        Discussion: "nobody",
      });
      expect(scratch.json("speakers").map(({ name, affiliation }) => [name, affiliation])).toEqual([
        ["Ben Sample", "Blue Heron"],
        ["Jose Ejemplo y Prueba Muestra", undefined],
      ]);
    },
  );

  test("may have a day with times of its own", async () => {
    const scratch = edition(THREE_DAYS);
    await scratch.import("schedule", file("grid-day-with-own-times.xlsx"));
    expect(sessionLines(scratch).filter((line) => !line.startsWith("15"))).toEqual([
      "14 09:00 | 60 | Knots for sailors",
      "16 09:00 | 30 | Mending nets",
      "14 10:00 | 60 | Maps of the bay",
      "16 09:30 | 45 | Boat varnish",
      "14 11:00 | 60 | Rope and rigging",
      "16 10:15 | 45 | Farewell swim",
    ]);
  });

  test("makes no speaker of a cell's second talk", async () => {
    const scratch = edition(THREE_DAYS);
    expect(await scratch.import("schedule", file("grid-second-talk-as-speaker.csv"))).toContain(
      'What is "Harbour Safety Drills (Ben)"',
    );
    expect(sessionLines(scratch)).toContain("14 09:00 | 60 | Harbour Safety Drills (Ben)");
    expect(scratch.field("schedule", "speakers").filter(Boolean)).toEqual([]);
  });

  test("on two clocks asks once, and keeps the day's order", async () => {
    const scratch = edition();
    const { questions } = await scratch.plan("schedule", file("mixed-clock.csv"));
    expect(questions).toMatchObject([{ cells: [{ text: "3:00-4:00" }, { text: "7:30-8:30" }] }]);
    await scratch.import("schedule", file("mixed-clock.csv"));
    expect(sessionLines(scratch).map((line) => line.slice(3, 13))).toEqual(
      ["13:00", "14:00", "15:00", "16:00", "19:30"].map((time) => `${time} | 60`),
    );
  });

  test.each([false, true])(
    "asks whether its titles are people (after an import without the answer: %s)",
    async (isSecond) => {
      const scratch = edition();
      if (isSecond) await scratch.import("schedule", file("person-as-title.csv"));
      await scratch.answer("schedule", file("person-as-title.csv"), { "names of people": "people" });
      expect(sessionLines(scratch)).toEqual([
        "14 09:00 | 30 | Why owls prefer the left bank | ada-example",
        "14 09:30 | 30 | A census of larks in winter | ben-sample",
        "14 10:00 | 30 | How wrens choose a hedge | cy-tester",
      ]);
      expect(scratch.field("schedule", "kind")[0]).toBe("Guest Lecture");
    },
  );

  test("takes a column of chairs by its values, and asks about a speaker who is none", async () => {
    const scratch = edition();
    const report = await scratch.import(
      "schedule",
      file("chair-column-dropped.csv"),
      columns({ topic: "B", speakers: "C" }),
    );
    expect(report).toContain(`Is "Sketches?" a person's name?`);
    expect(scratch.field("schedule", "chairs")).toEqual([
      ["Dee Trial"],
      ["Eve Mock"],
      ["Dee Trial"],
      undefined,
    ]);
    expect(scratch.field("speakers", "name")).toEqual(["Ada Example", "Ben Sample", "Cy Tester"]);
  });
});

test("columns of links and of photos are offered", async () => {
  const scratch = edition(undefined, { "img/ada.jpg": "" });
  await scratch.answer("speakers", file("link-column-dropped.csv"), {
    URL_personal: "links",
    Picture: "photo",
  });
  expect(scratch.json("speakers")[0]).toMatchObject({
    photo: "img/ada.jpg",
    links: [{ url: "https://example.org/ada" }],
  });
});

test("a role loses its colon", async () => {
  const scratch = edition();
  await scratch.import("committee", file("role-keeps-colon.csv"), columns({ name: "B", role: "A" }));
  expect(scratch.field("committee", "role")).toEqual(["Harbour Chairs", "Harbour Chairs", "Treasurer"]);
});

describe("dates", () => {
  test.each([
    ["top-line", []],
    ["footer", []],
    ["in-label", ["2010-03-29"]],
    ["in-note", ["2010-03-29"]],
  ])("are Anywhere on Earth by a %s", async (where, others) => {
    const scratch = edition();
    await scratch.import("dates", file(`dates-aoe-${where}.csv`));
    expect(scratch.field("dates", "date")).toEqual(["2010-03-15 AoE", "2010-03-22 AoE", ...others]);
  });

  test("with no zone have the assumed one named", async () => {
    expect(await edition().import("dates", file("dates-no-zone.csv"))).toContain("are read in Europe/Paris");
    expect(await edition().import("dates", file("dates-aoe-footer.csv"))).not.toContain("are read in");
  });

  test("lose a dead link, and a former date that is the same", async () => {
    const scratch = edition();
    expect(await scratch.import("dates", file("dates-old-link-and-same-was.csv"))).toContain(
      '"/calls/sketches.html" is left out',
    );
    expect(scratch.json("dates").map(({ id, ...fields }) => fields)).toEqual([
      { label: "Sketches due", date: "2010-03-22", was: "2010-03-15" },
      { label: "Verdicts", date: "2010-04-12" },
      { label: "Final copy", date: "2010-05-03" },
    ]);
  });
});

test.each<[string, string, Options, string, object[]]>([
  [
    "yaml.yml",
    "committee",
    { set: { role: "Member" } },
    "committee",
    [{ name: "Ada Example" }, { name: "Ben Sample" }],
  ],
  [
    "calendar.ics",
    "schedule",
    { set: { minutes: "30" } },
    "schedule",
    [{ topic: "Counting owls", start: "2010-06-14 10:00" }],
  ],
  [
    "sessionize-grid.json",
    "sessionize",
    {},
    "schedule",
    [{ start: "2010-06-14 09:00", room: "Loft", speakers: ["ada-example"] }],
  ],
])("format-%s is told by its content", async (name, kind, options, list, entries) => {
  const scratch = edition();
  await scratch.import(kind, file(`format-${name}`), options);
  expect(scratch.json(list)).toMatchObject(entries);
});
