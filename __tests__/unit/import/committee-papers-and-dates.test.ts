import { describe, expect, test } from "@jest/globals";
import { allLists } from "../../../src/content/lists";
import { getSheetRules, IMPORT_KINDS } from "../../../src/import/lists";
import { csv, type Options, Scratch } from "./scratch";
import { workbook } from "./workbook";

async function entriesOf(
  kind: string,
  source: string | Uint8Array,
  options?: Options,
): Promise<Record<string, unknown>[]> {
  const scratch = new Scratch();
  await scratch.import(kind, source, options);
  return scratch.json(kind);
}

test("every list that can be imported has a required column for each field that it needs", () => {
  const importable = allLists().filter(([name]) => IMPORT_KINDS.some(({ kind }) => kind === name));
  const lacking = importable.flatMap(([name, { entry }]) =>
    Object.entries(entry.shape).flatMap(([field, schema]) =>
      schema.safeParse(undefined).success || field === "id" || getSheetRules(name).columns[field]?.required
        ? []
        : `${name}.${field}`,
    ),
  );
  // A session's length may come from its end, or from the next start.
  expect(lacking).toEqual(["schedule.minutes"]);
});

describe("a committee", () => {
  const GROUPED = [
    { name: "Ada Example", group: "Advisory Board" },
    { name: "Ben Sample", group: "Program Committee" },
    { name: "Cy Trial", group: "Program Committee" },
  ];

  test.each([
    [
      "a column",
      csv(
        "Name,Committee",
        "Ada Example,Advisory Board",
        "Ben Sample,Program Committee",
        "Cy Trial,Program Committee",
      ),
    ],
    [
      "a column that has each once",
      csv("Group,Name", "Advisory Board,Ada Example", "Program Committee,Ben Sample", ",Cy Trial"),
    ],
    [
      "heading rows",
      csv(
        "Our committee,",
        "Name,Country",
        "Advisory Board,",
        "Ada Example,Peru",
        "Program Committee:,",
        "Ben Sample,Peru",
        "Cy Trial,",
      ),
    ],
    [
      "headings above repeated headers",
      csv(
        "Advisory Board",
        "Name,Country",
        "Ada Example,Peru",
        "Program Committee",
        "Name,Country",
        "Ben Sample,Peru",
        "Cy Trial,Peru",
      ),
    ],
    [
      "the sheets of a workbook",
      workbook([
        { name: "Advisory Board", rows: [["Name"], ["Ada Example"]] },
        { name: "Program Committee", rows: [["Name"], ["Ben Sample"], ["Cy Trial"]] },
      ]),
    ],
  ])("takes its groups from %s", async (_, source) => {
    expect(await entriesOf("committee", source)).toEqual(GROUPED);
  });

  test("gets links from columns of profiles, and loses those who declined", async () => {
    const header = "Name,Role,LinkedIn,Twitter,ORCID,Column F,Status";
    const ada = "Ada,Chair,linkedin.com/in/ada,@ada,0000-0001,https://scholar.google.com/c?user=1,confirmed";
    expect(await entriesOf("committee", csv(header, ada, "Ben,Chair,,,,,declined"))).toEqual([
      {
        name: "Ada",
        role: "Chair",
        links: [
          { label: "LinkedIn", url: "https://linkedin.com/in/ada" },
          { label: "X", url: "https://x.com/ada" },
          { label: "ORCID", url: "https://orcid.org/0000-0001" },
          { label: "Google Scholar", url: "https://scholar.google.com/c?user=1" },
        ],
      },
    ]);
  });

  test("without a header keeps its first member, and --header-row settles a doubt", async () => {
    const options = { columns: [{ field: "name", header: "A" }], set: { role: "Member" } };
    expect(
      await entriesOf("committee", csv("Ada Example,Sample University", "Ben Sample,Acme"), options),
    ).toHaveLength(2);
    const unclear = csv("Ada Example,Acme", "Ben Sample,Beta");
    expect(await new Scratch().import("committee", unclear, options)).toContain(
      "0 for none, use --header-row",
    );
    expect(await entriesOf("committee", unclear, { ...options, headerRow: 0 })).toHaveLength(2);
  });

  test("has no member called Treasurer", async () => {
    expect(
      await entriesOf(
        "committee",
        csv("Name,Country", "General Chair,", "Ada Example,Peru", "Treasurer,", "Ben Sample,Peru"),
      ),
    ).toEqual([
      { name: "Ada Example", group: "General Chair" },
      { name: "Ben Sample", group: "Treasurer" },
    ]);
  });

  test("with numbers under Name is refused", async () => {
    expect(await new Scratch().refusal("committee", csv("Name,Role", "4101,Chair"))).toContain(
      '"4101" is not a name',
    );
  });
});

describe("papers", () => {
  const decided = (...decisions: string[]): string =>
    csv(
      "#,Title,Authors,Decision",
      ...decisions.map((decision, at) => `${at + 1},Paper ${at + 1},Ada Example,${decision}`),
    );

  test("come from every track's sheet of CMT's XML workbook, with nothing private", async () => {
    const row = (...cells: string[]): string =>
      `<Row>${cells.map((cell) => `<Cell><Data ss:Type="String">${cell}</Data></Cell>`).join("")}</Row>`;
    const header = row(
      "Paper ID",
      "Paper Title",
      "Primary Contact Author Email",
      "Author Names",
      "Track Name",
      "Average score",
      "Status",
    );
    const sheet = (track: string, ...rows: string[]): string =>
      `<Worksheet ss:Name="${track}"><Table>${row("Trial 2030")}${header}${rows.join("")}</Table></Worksheet>`;
    const xml = `<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">
      ${sheet("Main", row("12", "R&amp;D", "a@example.org", "Example, Ada*; van Sample, Ben", "Main", "4.5", "Accept (Oral)"), row("13", "Secret", "c@example.org", "Trial, Cy*", "Main", "1", "Desk Reject"))}
      ${sheet("Demos", row("14", "Boats", "d@example.org", "Mock, Dee*", "Demos", "4", "Accept"), row("15", "Later", "e@example.org", "Dummy, Eli*", "Demos", "3", "Awaiting Decision"))}</Workbook>`;
    expect(await entriesOf("papers", xml)).toEqual([
      { id: "12", title: "R&D", authors: ["Ada Example", "Ben van Sample"], track: "Main" },
      { id: "14", title: "Boats", authors: ["Dee Mock"], track: "Demos" },
    ]);
  });

  test.each([
    "Ada Example (Sample Univ. (SU), Peru)*; Ben Sample (MIT)",
    "Ada Example, MIT; Ben Sample, Acme",
    "Ada Example: MIT; Ben Sample: Sample University",
    "Ada Example1, Ben Sample2,3",
    "Ada Example <ada@example.org> and Ben Sample",
  ])("have two authors in %s", async (authors) => {
    expect(await entriesOf("papers", csv("Title,Authors", `A,"${authors}"`))).toEqual([
      { id: "a", title: "A", authors: ["Ada Example", "Ben Sample"] },
    ]);
  });

  test.each([
    "accept?",
    "weak accept",
    "conditionally accepted",
    "accept with major revision",
    "3",
    "Poster declined",
    "Accept - author cancelled",
    "Selected for second round",
  ])("with the decision %s are refused", async (decision) => {
    expect(await new Scratch().refusal("papers", decided("accept", decision))).toMatch(
      /mean accepted\?.*--answer/,
    );
  });

  test("stay out with an empty decision, under a heading that rejects them, or with a decision under any header", async () => {
    expect(await entriesOf("papers", decided("Accepted", "", "not accepted"))).toHaveLength(1);
    expect(
      await entriesOf(
        "papers",
        csv("Title,Authors", "Accepted papers,", "A,Ada Example", "Rejected,", "B,Ben Sample"),
      ),
    ).toEqual([{ id: "a", title: "A", authors: ["Ada Example"] }]);
    expect(
      await entriesOf("papers", csv("Title,Authors,Verdict", "A,Ada Example,accept", "B,Ben Sample,reject")),
    ).toHaveLength(1);
  });

  test("from a review without decisions come in only when the editor says that all are accepted", async () => {
    const source = csv("Title,Authors,Average score", "A,Ada Example,1");
    expect(await new Scratch().refusal("papers", source)).toContain("--set decision=accept");
    expect(await entriesOf("papers", source, { set: { decision: "accept" } })).toHaveLength(1);
  });

  test("go again when they are withdrawn, and are not overwritten by another track's numbers", async () => {
    const scratch = new Scratch();
    await scratch.import("papers", decided("accept", "accept"));
    await scratch.import("papers", decided("accept", "withdrawn"));
    expect(scratch.field("papers", "id")).toEqual(["1"]);
    expect(await scratch.refusal("papers", csv("#,Title,Authors", "1,Other,Ben Sample"))).toContain(
      "--column id=",
    );
  });

  test("find their session by its id or title", async () => {
    const scratch = new Scratch({
      schedule: [{ id: "s1", topic: "Vision", start: "2030-08-30 10:00", minutes: 30 }],
    });
    const report = await scratch.import(
      "papers",
      csv(
        "Title,Authors,Session,DOI",
        "A,Ada Example,S1,10.1000/a",
        "B,Ada Example,vision,",
        "C,Ada Example,Other,",
      ),
    );
    expect(scratch.json("papers")).toMatchObject([
      { session: "s1", url: "https://doi.org/10.1000/a" },
      { session: "s1" },
      { title: "C" },
    ]);
    expect(report).toContain('Row 4: The session "Other" is left out');
  });
});

test("sponsors take their tier from a heading, and a logo that is in the edition's folder", async () => {
  const scratch = new Scratch({
    "logos/acme.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  });
  const report = await scratch.import(
    "sponsors",
    csv("Company,Website,Logo", "Platinum,,", "Acme,acme.example.org,acme.svg", "Gold,,", "3B,,lost.png"),
  );
  expect(scratch.json("sponsors")).toEqual([
    { name: "Acme", tier: "Platinum", logo: "logos/acme.svg", url: "https://acme.example.org" },
    { name: "3B", tier: "Gold" },
  ]);
  expect(report).toContain('"lost.png" is left out');
});

describe("important dates", () => {
  test.each<[string, object]>([
    ["1st July 2030", { date: "2030-07-01" }],
    ["25/07/2030", { date: "2030-07-25" }],
    ["June 15, 2030 (AoE)", { date: "2030-06-15 AoE" }],
    ["June 15, 2030, 23:59 Anywhere on Earth", { date: "2030-06-15 AoE" }],
    ["11:59 PM UTC-12 on June 15, 2030", { date: "2030-06-15 AoE" }],
    ["Friday, 14 June 2030 17:00 CEST", { date: "2030-06-14T17:00:00+02:00" }],
    ["2030-06-15 5 pm", { date: "2030-06-15 17:00" }],
    ["30–31 August 2030", { date: "2030-08-30", until: "2030-08-31" }],
    ["Aug 30 - Sep 1, 2030", { date: "2030-08-30", until: "2030-09-01" }],
    ["~~1 June~~ 15 June 2030 (extended)", { date: "2030-06-15", was: "2030-06-01" }],
  ])("%s is read", async (typed, fields) => {
    expect(await entriesOf("dates", csv("Event,Date", `Due,"${typed}"`))).toEqual([
      { id: "due", label: "Due", ...fields },
    ]);
  });

  test.each(["1 June 15 June 2030", "15 June 2030 17:00 Narnia", "31/02/2030"])(
    "%s is refused",
    async (typed) => {
      expect(await new Scratch().refusal("dates", csv("Event,Date", `Due,"${typed}"`))).toContain("Row 2");
    },
  );

  test("that read both ways are settled by the others, or by --date-order", async () => {
    const unclear = csv("Event,Date", "A,03/04/2030");
    expect(await new Scratch().refusal("dates", unclear)).toContain("--date-order");
    expect(await entriesOf("dates", unclear, { dateOrder: "mdy" })).toMatchObject([{ date: "2030-03-04" }]);
    expect(await entriesOf("dates", `${unclear}B,25/04/2030`)).toMatchObject([
      { date: "2030-04-03" },
      { date: "2030-04-25" },
    ]);
  });

  test("keep their id when they move, and show the old date where the sheet has both", async () => {
    const scratch = new Scratch({ dates: [{ id: "x", label: "Papers", date: "2030-06-01 AoE" }] });
    await scratch.import(
      "dates",
      csv(
        "Milestone,Deadline (AoE),Extended deadline",
        "Papers,1 June 2030,15 June 2030",
        "Final,1 July 2030,",
        "Party,TBA,",
      ),
    );
    expect(scratch.json("dates")).toEqual([
      { id: "x", label: "Papers", date: "2030-06-15 AoE", was: "2030-06-01 AoE" },
      { id: "final", label: "Final", date: "2030-07-01 AoE" },
    ]);
  });
});

test.each([
  [
    "a row for each price",
    csv("Category,Fee (USD),Period,Deadline", "Student,10,Early,15 June 2030", "Student,Free,Late,"),
  ],
  ["a column for each period", csv(",Early (until 15 June 2030),Late,On site", "Student,USD 10,Free,-")],
])("fees are read from %s", async (_, sheet) => {
  expect(await entriesOf("fees", sheet)).toEqual([
    { category: "Student", price: "USD 10", period: "Early", until: "2030-06-15" },
    { category: "Student", price: "Free", period: "Late" },
  ]);
});

test("fees may have their periods as headings, and their currency from --set", async () => {
  const sheet = csv(
    "Category,Member,Guest",
    "Early (by 1 June 2030),,",
    "Student,10,15",
    "Late,,",
    "Student,20,-",
  );
  expect(await entriesOf("fees", sheet, { set: { currency: "EUR" } })).toEqual([
    { category: "Student, Member", price: "EUR 10", period: "Early", until: "2030-06-01" },
    { category: "Student, Guest", price: "EUR 15", period: "Early", until: "2030-06-01" },
    { category: "Student, Member", price: "EUR 20", period: "Late" },
  ]);
});

test("important dates need no header", async () => {
  expect(await entriesOf("dates", csv("Important dates,", "Papers,15 June 2030"))).toMatchObject([
    { label: "Papers", date: "2030-06-15" },
  ]);
});

test("one mistake in thousands of rows is said once, with its count and first places", async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => `Person ${at},`);
  const message = await new Scratch().refusal("ambassadors", csv("Name,University", ...rows));
  expect(message.split("\n")).toEqual([
    "3,000 problems to fix:",
    expect.stringMatching(/^ {2}Row 2, .*Row 6 and 2,995 more like it: "University" is empty/),
  ]);
});

test("a text in the 1,001st column is refused, and empty cells there are not", async () => {
  const row = (last: string): string[] => ["Ada", ...Array<string>(999).fill(""), last];
  for (const sheet of [
    csv("Name,Bio", row("Lost").join()),
    workbook([{ name: "A", rows: [["Name"], row("Lost")] }]),
  ])
    expect(await new Scratch().refusal("speakers", sheet)).toContain("Row 2 has too many columns");
  expect(await entriesOf("speakers", csv("Name,Bio", row("").join()))).toHaveLength(1);
});

test.each(["label", "title"])("a person's link in an export may have its text under %j", async (key) => {
  const persons = [{ name: "Ada", slug: "ada", links: [{ [key]: "Blog", url: "https://example.org/" }] }];
  const talk = { guid: "g", title: "Owls", date: "2030-08-30T10:00:00+06:00", duration: "00:30", persons };
  for (const extras of [undefined, { g: { id: "owls", topic: "Owls" } }]) {
    const scratch = new Scratch();
    const conference = { days: [{ date: "2030-08-30", rooms: { Loft: [talk] } }] };
    await scratch.import("pretalx", JSON.stringify({ schedule: { conference, extras } }));
    expect(scratch.field("speakers", "links")).toEqual([[{ label: "Blog", url: "https://example.org/" }]]);
  }
});

test("a paper's author may come in parts, and its links are named after their columns", async () => {
  const scratch = new Scratch();
  await scratch.import(
    "papers",
    csv(
      "CMT_Paper_ID,Title,First Name,Last Name,Link_to_Video,Camera Ready (Drive)",
      "7,Owls,Ada,Example,https://example.org/v,https://example.org/p",
    ),
  );
  expect(scratch.json("papers")).toMatchObject([
    { id: "7", authors: ["Ada Example"], links: [{ label: "Video" }, { label: "Camera Ready" }] },
  ]);
});

test("the parts of a contact's name do not replace the authors", async () => {
  const scratch = new Scratch();
  await scratch.import("papers", csv("Title,Authors,First Name,Last Name", "Owls,Ada Example,Ben,Sample"));
  expect(scratch.field("papers", "authors")).toEqual([["Ada Example"]]);
});

test("a paragraph that names a university is not offered as an affiliation", async () => {
  const prose = "Ada is a professor at Sample University. ".repeat(6);
  const { questions } = await new Scratch().plan("speakers", csv("Name,Remarks", `Ada Example,${prose}`));
  expect(questions).toEqual([]);
});
