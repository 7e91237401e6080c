import { describe, expect, test } from "@jest/globals";
import { csv, fixture, Scratch } from "./scratch";
import { workbook } from "./workbook";

const SPEAKERS = fixture("faults/hidden-speakers.xlsx");
const struck = (text: string, rest = "") => ({
  xml: `<c t="inlineStr"><is><r><rPr><strike/></rPr><t>${text}</t></r><r><t>${rest}</t></r></is></c>`,
});

describe("what a workbook hides or strikes through", () => {
  test("is left out, and asked about", async () => {
    const scratch = new Scratch();
    const report = await scratch.import("speakers", SPEAKERS);
    expect(scratch.json("speakers")).toEqual([
      { id: "ilka-varnholt", name: "Ilka Varnholt", affiliation: "Heron Institute" },
      { id: "neva-tolland", name: "Neva Tolland", affiliation: "Heron Institute" },
    ]);
    expect(report).toMatch(/has hidden rows[^]*Column C \("Bio"\).* is hidden[^]*struck-through/);
  });

  test("stops a strict import", async () => {
    expect(await new Scratch().refusal("speakers", SPEAKERS, { strict: true })).toContain("3 problems");
  });

  test("comes in after a yes", async () => {
    const scratch = new Scratch();
    await scratch.answer("speakers", SPEAKERS, { "hidden rows": "import" });
    expect(scratch.field("speakers", "name")).toEqual(["Ilka Varnholt", "Osric Pellam", "Neva Tolland"]);
    expect(scratch.everything()).not.toMatch(/DRAFT|Declined|Tamsin/);
  });

  test("is not covered by a yes to what was hidden earlier", async () => {
    const scratch = new Scratch();
    const sheet = (name: string) => workbook([{ rows: [["Name"], ["Ada Example"], [name]], hiddenRow: 3 }]);
    await scratch.answer("speakers", sheet("Ben Sample"), { "hidden rows": "import" });
    await scratch.import("speakers", sheet("Cy Demo"));
    expect(scratch.field("speakers", "name")).toEqual(["Ada Example", "Ben Sample"]);
  });

  test("does not let --replace remove an entry whose row is only filtered out", async () => {
    expect(await new Scratch().refusal("speakers", SPEAKERS, { replace: true })).toContain("hidden rows");
  });

  test("still keeps a paper out, where it is the decision", async () => {
    const scratch = new Scratch();
    const rows = [
      ["Title", "Authors", "Decision"],
      ["Tides", "Ada Example", "Accept"],
      ["Reefs", "Ben Sample", "Reject"],
    ];
    await scratch.import("papers", workbook([{ rows, hiddenColumn: 3 }]));
    expect(scratch.field("papers", "title")).toEqual(["Tides"]);
  });

  test("takes its row along, where it is the name", async () => {
    const scratch = new Scratch();
    const rows = [
      ["Name", "University"],
      ["Ada Example", "North"],
      [struck("Ben Sample"), "South"],
    ];
    await scratch.import("ambassadors", workbook([{ rows }]));
    expect(scratch.field("ambassadors", "name")).toEqual(["Ada Example"]);
  });

  test.each([
    ["hidden-notes-dates", { date: "2025-06-01" }],
    ["struck-dates", { date: "2025-06-15", was: "2025-06-01" }],
  ])("gives only the dates that %s.xlsx shows", async (name, fields) => {
    const scratch = new Scratch();
    await scratch.import("dates", fixture(`faults/${name}.xlsx`));
    expect(scratch.json("dates")).toEqual([{ id: "papers-due", label: "Papers due", ...fields }]);
  });

  test("is left out of Excel's XML too", async () => {
    const row = (name: string, more = "", style = "") =>
      `<Row ${more}><Cell ${style}><Data>${name}</Data></Cell><Cell><Data>Secret notes</Data></Cell></Row>`;
    const head = "<Row><Cell><Data>Name</Data></Cell><Cell><Data>Bio</Data></Cell></Row>";
    const xml = `<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">
      <Styles><Style ss:ID="gone"><Font ss:StrikeThrough="1"/></Style></Styles>
      <Worksheet ss:Name="Old speakers"><Table>${head}${row("Secret Sheet")}</Table>
        <WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>
      <Worksheet ss:Name="Now"><Table><Column ss:Index="2" ss:Hidden="1"/>${head}
        ${row("<S>Secret Run</S> Ada Example")}${row("Secret Row", 'ss:Hidden="1"')}${row("Secret Style", "", 'ss:StyleID="gone"')}
      </Table></Worksheet></Workbook>`;
    const scratch = new Scratch();
    await scratch.import("speakers", xml);
    expect(scratch.json("speakers")).toEqual([{ id: "ada-example", name: "Ada Example" }]);
  });
});

test("a number of Excel 2003's XML reads as Excel shows it, and a text that looks like one stays", async () => {
  const row = (type: string, ...cells: string[]) =>
    cells.map((cell) => `<Cell><Data ss:Type="${type}">${cell}</Data></Cell>`).join("");
  const xml = `<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet><Table>
    <Row>${row("String", "Title", "Authors", "Paper ID")}</Row>
    <Row>${row("String", "1E5", "Ada Example")}${row("Number", "3.0E+01")}</Row></Table></Worksheet></Workbook>`;
  const scratch = new Scratch();
  await scratch.import("papers", xml);
  expect(scratch.json("papers")).toEqual([{ id: "30", title: "1E5", authors: ["Ada Example"] }]);
});

test.each(["", 's="9"'])("an .xlsx cell <c %s> of 3.0E+01 is 30", async (style) => {
  const rows = [
    ["Title", "Authors", "Paper ID"],
    ["Tides", "Ada Example", { xml: `<c ${style}><v>3.0E+01</v></c>` }],
  ];
  const scratch = new Scratch();
  await scratch.import("papers", workbook([{ rows }]));
  expect(scratch.field("papers", "id")).toEqual(["30"]);
});

describe("an e-mail address or a phone number in a biography", () => {
  const sheet = (bio: string) => csv("Name,Bio", `Ada Example,"${bio}"`);

  test.each([
    ["She maps tides. Contact her at ada@example.org. She sails.", "She maps tides. She sails."],
    ["Ada (ada.e@mail.example.org) maps tides.", "Ada maps tides."],
    ["She maps tides.\nE-mail: ada [at] example [dot] org\nTel. 912 345 678", "She maps tides."],
    ["She maps tides. Call +351 912 345 678.", "She maps tides."],
    ["She maps tides. 01712-345678", "She maps tides."],
    ["She maps tides, (617) 555-0123, and sails.", "She maps tides, …, and sails."],
    ["<p>Meet <a href='mailto:ada@example.org'>Ada</a>, who maps tides.</p>", "Meet Ada, who maps tides."],
    ["ada@example.org", undefined],
    [
      "Ada is a writer who typically describes tides, ada@example.org",
      "Ada is a writer who typically describes tides, …",
    ],
    ["她研究潮汐ada@example.org，电话13812345678。", "她研究潮汐…，…。"],
    ...[
      "Mob: 9876543210",
      "Contact: 9876543210",
      "Ph: 612 345 678",
      "Reach her on 98765 43210.",
      "Tel. 030/12345678",
      "Celular: 11 91234-5678",
      "Cell: 415 555 0132",
      "https://wa.me/8801712345678",
    ].map((contact) => [`She maps tides. ${contact}`, "She maps tides."]),
  ])("is taken out of %j, with a question that does not show it", async (bio, published) => {
    const scratch = new Scratch();
    const report = await scratch.import("speakers", sheet(bio));
    expect(scratch.field("speakers", "bio")).toEqual([published]);
    expect(report).toContain("Should that be published?");
    expect(report).not.toMatch(/example\.org|345|0123/);
  });

  test.each([
    "Dean from 2019-2023, with grants of 1 200 000 000 euros.",
    "ORCID 0000-0002-1825-0097, ISBN 978-0-306-40615-7, doi 10.1000/0123456789.",
    "She is @ada@example.social, and writes at https://example.org/@ada.example about pass@10.",
    "She studied the cell 2010-2015, from 01.02.2010 10:00 on.",
    "See Cell 2019 177 1888, doi 10.1016/j.cell.2019.05.031, on single-cell 1000000 reads.",
    "It lifts mAP@0.5.The gain in Recall@10.This holds for +1 000 000 000 tokens.",
    "She speaks on 01-02-2030 10:00, and the call closes 01/02/2030.",
  ])("is not seen in %j", async (bio) => {
    const scratch = new Scratch();
    await scratch.import("speakers", sheet(bio), { strict: true });
    expect(scratch.field("speakers", "bio")).toEqual([bio]);
  });

  test("is published after a yes", async () => {
    const scratch = new Scratch();
    await scratch.answer("speakers", sheet("Write to ada@example.org."), { "e-mail address": "publish" });
    expect(scratch.field("speakers", "bio")).toEqual(["Write to ada@example.org."]);
  });

  const TEXT = "On tides. Write to ada@example.org.";
  const talk = {
    title: "Tides",
    date: "2030-08-30T10:00:00+06:00",
    duration: "00:30",
    abstract: TEXT,
    persons: [{ name: "Ada Example", biography: TEXT }],
  };
  test.each([
    [
      "schedule",
      csv("Date,Time,Title,Speaker,Bio,Abstract", `2030-08-30,10:00-11:00,Tides,Ada Example,${TEXT},${TEXT}`),
    ],
    [
      "pretalx",
      JSON.stringify({
        schedule: { conference: { days: [{ date: "2030-08-30", rooms: { Hall: [talk] } }] } },
      }),
    ],
    [
      "sessionize",
      JSON.stringify({
        sessions: [
          {
            id: "1",
            title: "Tides",
            description: TEXT,
            startsAt: "2030-08-30T10:00:00",
            endsAt: "2030-08-30T11:00:00",
            speakers: ["a"],
          },
        ],
        speakers: [{ id: "a", fullName: "Ada Example", bio: TEXT, tagLine: TEXT }],
      }),
    ],
  ])("is kept out of what %s brings", async (kind, source) => {
    const scratch = new Scratch();
    await scratch.import(kind, source);
    expect(scratch.field("speakers", "bio")).toEqual(["On tides."]);
    expect(scratch.everything()).not.toContain("@");
  });
});
