import { describe, expect, test } from "@jest/globals";
import { toBytes } from "../../../src/content/folder";
import { combineEntryFiles, isEntryFile } from "../../../src/import/input/entry-files";
import { PASTED } from "../../../src/import/input/formats";
import { csv, fixture, Scratch, sessionLines } from "./scratch";

async function paste(kind: string, source: string | Uint8Array, options = {}) {
  const scratch = new Scratch();
  await scratch.import(kind, source, { fileName: PASTED, ...options });
  return scratch;
}

const linesOf = (scratch: Scratch, kind: string) =>
  scratch.json(kind).map(({ id, links, ...entry }) => Object.values(entry).join(" | "));

describe("pasted text", () => {
  test("may be bullets, with a comma inside an affiliation", async () => {
    const scratch = await paste("committee", fixture("pasted/bullets.md"), { set: { role: "Member" } });
    expect(scratch.field("committee", "affiliation")).toEqual([
      "Sample University",
      "University of Trial, North Campus",
      "Acme Labs",
      "Institute of Tides",
    ]);
  });

  test.each([
    ["bullets under headings", fixture("pasted/bullets-with-headings.txt")],
    [
      "plain lines",
      "General Chairs:\r\nAda Example, Sample University\r\nBen Sample (Trial Institute)\r\n\r\nProgramme Committee:\r\nCy Trial – Acme Labs\r\nDi Model, University of Tides",
    ],
    [
      "a document's bullets",
      "General Chairs\n•\tAda Example, Sample University\n•\tBen Sample, Trial Institute\nProgramme Committee\n•\tCy Trial, Acme Labs\n•\tDi Model, University of Tides",
    ],
    [
      "plain lines beside bullets",
      "## General Chairs\nAda Example, Sample University\nBen Sample, Trial Institute\n## Programme Committee\n- Cy Trial, Acme Labs\n- Di Model, University of Tides\n## Thanks\nWe thank them all.",
    ],
    [
      "Word's bullets and dashes",
      "General Chairs\n\uF0B7\tAda Example, Sample University\n\uF0B7\tBen Sample, Trial Institute\nProgramme Committee\n– Cy Trial, Acme Labs\n– Di Model, University of Tides",
    ],
    [
      "names with their workplaces under them",
      "General Chairs:\nAda Example\nSample University\n\nBen Sample\nTrial Institute\n\nProgramme Committee:\nCy Trial\nAcme Labs\nDi Model\nUniversity of Tides",
    ],
    [
      "names that head their workplaces",
      "## General Chairs\n### Ada Example\nSample University\n### Ben Sample\nTrial Institute\n## Programme Committee\n### Cy Trial\nAcme Labs\n### Di Model\nUniversity of Tides",
    ],
    [
      "bullets of which one is struck through",
      "## General Chairs\n- Ada Example, Sample University\n- ~~Ed Gone, North University~~\n- Ben Sample, Trial Institute\n## Programme Committee\n- Cy Trial, ~~North University~~ Acme Labs\n- Di Model, University of Tides",
    ],
    [
      "a web page's lists",
      '<meta charset="utf-8"><p>We thank them all.</p><h2>General Chairs</h2><ul><li><a href="https://example.org">Ada Example</a>, Sample University<li><b>Ben Sample</b><br>Trial Institute</ul><p><b>Programme Committee</b></p><ul><li>Cy Trial (Acme Labs)</li><li><p>Di Model, University of Tides</p></li></ul>',
    ],
    [
      "a table with merged cells",
      "<table><tr><th>Group<th>Name<th>Affiliation<tr><td rowspan=2>General Chairs<td>Ada Example<td>Sample University<tr><td>Ben Sample<td>Trial Institute<tr><td rowspan=2>Programme Committee<td>Cy Trial<td>Acme Labs<tr><td>Di Model<td>University of Tides</table>",
    ],
    [
      "cells of a sheet",
      "Group\tName\tAffiliation\nGeneral Chairs\tAda Example\tSample University\nGeneral Chairs\tBen Sample\tTrial Institute\nProgramme Committee\tCy Trial\tAcme Labs\nProgramme Committee\tDi Model\tUniversity of Tides",
    ],
  ])("gives the same committee as %s", async (_, text) => {
    const people = (await paste("committee", text)).json("committee");
    expect(people.map(({ group, name, affiliation }) => [group, name, affiliation].join(" | "))).toEqual([
      "General Chairs | Ada Example | Sample University",
      "General Chairs | Ben Sample | Trial Institute",
      "Programme Committee | Cy Trial | Acme Labs",
      "Programme Committee | Di Model | University of Tides",
    ]);
  });

  test.each([
    [fixture("pasted/table.html"), ["30 09:00 | 60 | Tides from orbit"]],
    [
      fixture("pasted/table.md"),
      [
        "30 09:00 | 15 | Welcome",
        "30 09:15 | 45 | Tides from orbit | ada-example",
        "30 10:00 | 30 | Coffee break",
      ],
    ],
    [
      "## 31 August\n- 9:00 - 9:30 Welcome\n- **9:30–10:00**: Tides from orbit – Ada Example",
      ["31 09:00 | 30 | Welcome", "31 09:30 | 30 | Tides from orbit | ada-example"],
    ],
  ])("may be a programme (%#)", async (text, sessions) => {
    expect(sessionLines(await paste("schedule", text, { set: { date: "2030-08-30" } }))).toEqual(sessions);
  });

  test("may be dates, with the date before or after its label", async () => {
    const scratch = await paste(
      "dates",
      "- Submission: 15 June 2030\n- 1 July 2030 – Notification\n\nAll deadlines are AoE.",
    );
    expect(linesOf(scratch, "dates")).toEqual([
      "Submission | 2030-06-15 AoE",
      "Notification | 2030-07-01 AoE",
    ]);
  });

  test("keeps a struck date as the former one, and a day's number as part of its date", async () => {
    const moved = await paste("dates", "- Submission: ~~1 June 2030~~ 15 June 2030");
    expect(linesOf(moved, "dates")).toEqual([expect.stringMatching(/2030-06-15.*2030-06-01/)]);
    const numbered = await paste("dates", "1. June 2030 – Submission\n15. July 2030 – Notification");
    expect(numbered.field("dates", "date")).toEqual(["2030-06-01", "2030-07-15"]);
  });

  test.each([
    "### Ada Example\nSample University\n### Ben Sample\nTrial Institute",
    "- Ada Example\n  - Sample University\n- Ben Sample\n  - Trial Institute",
  ])("may have a name that heads its workplace: %j", async (text) => {
    expect(linesOf(await paste("speakers", text), "speakers")).toEqual([
      "Ada Example | Sample University",
      "Ben Sample | Trial Institute",
    ]);
  });

  test.each(["- Ada Example\n- Ben Sample\n\nCy Trial", "- Cy Trial\n\n| Name |\n| - |\n| Ada Example |"])(
    "has its unread lines named: %j",
    async (text) => {
      const { problems } = await new Scratch().plan("speakers", text, { fileName: PASTED });
      expect(problems.map(({ message }) => message)).toContainEqual(
        expect.stringMatching(/^Left out.*Cy Trial/),
      );
    },
  );

  test.each([
    "1. **Tides: a survey** Ada Example and Ben Sample\n2. Silt – Cy Trial",
    "Tides: a survey\nAda Example, Ben Sample\n\nSilt\nCy Trial",
  ])("may be papers: %j", async (text) => {
    expect(linesOf(await paste("papers", text), "papers")).toEqual([
      "Tides: a survey | Ada Example,Ben Sample",
      "Silt | Cy Trial",
    ]);
  });
});

test("a line with a title and authors is one paper, in a paragraph too", async () => {
  const scratch = await paste(
    "papers",
    "Tides – Ada Example\nSilt – Ben Sample\n\n*Reefs* in peril – Cy Trial",
  );
  expect(scratch.field("papers", "title")).toEqual(["Tides", "Silt", "Reefs in peril"]);
});

test("a folder gives an entry for each file, without its drafts", async () => {
  const files = Object.entries({
    "_index.md": "---\ntitle: Speakers\n---",
    "ada/_index.md": "---\r\ntitle: Ada Example\r\ncompany: Acme Labs\r\n---\r\nAda maps **tides**.",
    "ben.md": '+++\nname = "Ben Sample"\ntitle = "Lecturer"\n+++',
    "cy.yml": "name: Cy Trial\nemail: cy@example.org",
    "_drafts/ed.md": "---\nname: Ed Gone\n---",
    "ed.md": "---\nname: Ed Gone\ndraft: True\n---",
    "flo.md": '+++\nname = "Flo Test"\ntitle = "Lecturer"\n[params]\n  bio = "Short."\n+++\nLong.',
    "di.md": "---\nname: Di Model\ndraft: true\n---",
  }).flatMap(([name, text]) => (isEntryFile(name) ? { name, bytes: toBytes(text) } : []));
  const scratch = await paste("speakers", combineEntryFiles(files, "speakers", "people"));
  expect(linesOf(scratch, "speakers")).toEqual([
    "Ada Example | Acme Labs | Ada maps **tides**.",
    "Ben Sample | Lecturer",
    "Cy Trial",
    "Flo Test | Lecturer | Short.\n\nLong.",
  ]);
});

test("a file's title is not the name where it gives the name in parts", async () => {
  const bytes = toBytes("---\nfirst_name: Flo\nlast_name: Test\ntitle: Lecturer\n---");
  const scratch = await paste(
    "speakers",
    combineEntryFiles([{ name: "flo.md", bytes }], "speakers", "people"),
  );
  expect(linesOf(scratch, "speakers")).toEqual(["Flo Test | Lecturer"]);
});

describe("the grid", () => {
  const SHEET = ["Label,Date", "Submission,31 June 2030", "Notification,1 July 2030"];

  async function fixFirstDate(scratch: Scratch) {
    const [{ cells }] = (await scratch.plan("dates", csv(...SHEET), { showsRows: true })).rows;
    await scratch.import("dates", csv(...SHEET), { fixes: { [cells[1].key]: "30 June 2030" } });
  }

  test("marks the refused cell, and shows what the other rows give", async () => {
    const { rows } = await new Scratch().plan("dates", csv(...SHEET), { showsRows: true });
    expect(rows.map(({ cells }) => cells.map(({ mark }) => mark))).toEqual([
      [undefined, "refused"],
      [undefined, undefined],
    ]);
    expect(rows[1].results).toEqual([expect.stringContaining("2030-07-01")]);
  });

  test("remembers a fix for a sheet that has grown and been sorted, until the cell itself changes", async () => {
    const scratch = new Scratch();
    await fixFirstDate(scratch);
    await scratch.import("dates", csv(SHEET[0], "Camera-ready,1 August 2030", SHEET[2], SHEET[1]));
    expect(scratch.field("dates", "date")).toEqual(["2030-06-30", "2030-07-01", "2030-08-01"]);
    await scratch.import("dates", csv(SHEET[0], "Submission,29 June 2030"));
    expect(scratch.field("dates", "date")[0]).toBe("2030-06-29");
  });

  test("fills an empty cell of one row only, and marks a doubtful one", async () => {
    const scratch = new Scratch();
    const sheet = csv(
      "Time,Title,Speakers",
      "30 August 10:00-11:00,,Ada Example",
      '30 August 11:00-12:00,Silt,"Ben Sample, Blue Heron"',
    );
    const { rows } = await scratch.plan("schedule", sheet, { showsRows: true });
    const marked = rows.flatMap(({ cells }) => cells.filter(({ mark }) => mark));
    expect(marked.map(({ field, mark }) => `${field} ${mark}`)).toEqual([
      "topic refused",
      "speakers doubtful",
    ]);
    await scratch.import("schedule", sheet, { fixes: { [marked[0].key]: "Tides" } });
    expect(scratch.field("schedule", "topic")).toEqual(["Tides", "Silt"]);
  });

  test("does not show a row that must not be published", async () => {
    const sheet = csv("Title,Authors,Decision", "Tides,Ada Example,accept", "Silt,Ben Sample,reject");
    expect(
      JSON.stringify((await new Scratch().plan("papers", sheet, { showsRows: true })).rows),
    ).not.toContain("Silt");
  });
});

test("several names on one pasted line are several people", async () => {
  const scratch = await paste("committee", "- Chairs: Ada Example, Ben Sample, Cy Trial");
  expect(scratch.field("committee", "name")).toEqual(["Ada Example", "Ben Sample", "Cy Trial"]);
});
