import { describe, expect, test } from "@jest/globals";
import { LIMITS } from "../../../src/content/limits";
import { csv, Scratch } from "./scratch";

const PLAIN = csv("ID,Name,University", "007,Zoë Example,Example College", "8,Ben Sample,Sample Institute");
const ENTRIES = [
  { id: "007", name: "Zoë Example", university: "Example College" },
  { id: "8", name: "Ben Sample", university: "Sample Institute" },
];

describe("a sheet reads the same", () => {
  test.each<[string, string | Uint8Array]>([
    ["with semicolons in Windows-1252", Buffer.from(PLAIN.replaceAll(",", ";"), "latin1")],
    ["with tabs in UTF-16", Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t")}`, "utf16le")],
    ["with bars and a sep line", `sep=|\n${PLAIN.replaceAll(",", "|")}`],
    ["with a byte-order mark and CRLF", `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`],
    ["with old Mac line ends and accents", PLAIN.replaceAll("\n", "\r").normalize("NFD")],
    [
      "with a title and empty rows",
      `Ambassadors\n\nName,Spring list\n${PLAIN.replace("\n8", "\n,,\n  \n8")}`,
    ],
    ["with spaces round quoted cells", PLAIN.replace(/[^,\n]+/g, ' "$&" ')],
    ["with a zero byte and no-break spaces", PLAIN.replace("Ben Sample", "Ben\u00A0Sample\0")],
    ["with its header repeated", PLAIN.replace("\n8", "\nID,Name,University\n8")],
    ["with its header repeated in capitals", PLAIN.replace("\n8", "\nID,NAME,UNIVERSITY\n8")],
    ["with a remark on an empty row", PLAIN.replace("University", "University,Remarks") + ",,,seen\n"],
    ["in a code fence", `\`\`\`csv\n${PLAIN}\`\`\`\n`],
    [
      "with first and last names",
      csv(
        "id,First name,Surname,College",
        "007,Zoë,Example,Example College",
        "8,Ben,Sample,Sample Institute",
      ),
    ],
    [
      "with a form's headers in any case and order",
      csv(
        "NAME OF YOUR UNIVERSITY,Father's name,2. What is your full name? *,ambassador_id,Why your university?",
        "Example College,A,Zoë Example,007,B",
        "Sample Institute,A,Ben Sample,8,B",
      ),
    ],
  ])("%s", async (_, source) => {
    const scratch = new Scratch();
    await scratch.import("ambassadors", source);
    expect(scratch.json("ambassadors")).toEqual(ENTRIES);
  });
});

describe("two tables in one sheet", () => {
  test("are refused when the lower has the fuller header", async () => {
    const source = csv("Name,University", "Ada,Uni", "", "ID,Name,University", "9,Ben,Uni");
    expect(await new Scratch().refusal("ambassadors", source)).toContain("Rows 1 and 4 each head a table");
  });

  test("are refused when their columns differ in order", async () => {
    const source = csv("Name,University", "Ada,Uni", "University,Name", "Uni,Ben");
    expect(await new Scratch().refusal("ambassadors", source)).toContain("Row 3: It heads a second table");
  });

  test("get a note when the upper is worded otherwise", async () => {
    const source = csv("Student,College", "Ada,Uni", "ID,Name,University", "9,Ben,Uni");
    expect(await new Scratch().import("ambassadors", source)).toContain("Row 3 is taken as the header");
  });
});

test("a phone number without a country code is no university, but may be an id", async () => {
  const scratch = new Scratch();
  const slipped = csv("Name,University", "Ada,01700-000000");
  expect(await scratch.refusal("ambassadors", slipped)).toMatch(/Row 2.*phone number/);
  await scratch.import("ambassadors", csv("ID,Name,University", "01700000000,Ada,Uni"));
  expect(scratch.field("ambassadors", "id")).toEqual(["01700000000"]);
});

describe("columns", () => {
  const FORM = csv(
    "Timestamp,Email,Name,University,Phone,Student ID",
    "1/1/2030,a@example.org,Ada,Uni,+10000000000,555",
  );

  test("the report says which became which, and private ones are written nowhere", async () => {
    const scratch = new Scratch();
    const report = await scratch.import("ambassadors", FORM);
    expect(report).toContain('"University" (column D) → university');
    expect(report).toMatch(
      /Not imported:\s+"Timestamp".*\s+"Email".*private\s+"Phone".*private\s+"Student ID"/,
    );
    expect(scratch.json("ambassadors")).toEqual([{ id: "1", name: "Ada", university: "Uni" }]);
  });

  test.each(["Student ID", "ID (student)", "ID Number"])(
    "%s becomes the id only when asked",
    async (header) => {
      const [unasked, asked] = [new Scratch(), new Scratch()];
      await unasked.import("ambassadors", FORM.replace("Student ID", header));
      await asked.import("ambassadors", FORM.replace("Student ID", header), {
        columns: [{ field: "id", header }],
      });
      expect([unasked, asked].flatMap((scratch) => scratch.field("ambassadors", "id"))).toEqual(["1", "555"]);
    },
  );

  test("an e-mail column is refused even when asked for, and so is an address in another column", async () => {
    expect(
      await new Scratch().refusal("ambassadors", FORM, { columns: [{ field: "id", header: "email" }] }),
    ).toContain("never published");
    expect(await new Scratch().refusal("ambassadors", csv("Name,University", "a@example.org,Uni"))).toMatch(
      /Row 2: .*e-mail/,
    );
  });

  test("two that could be one field stop the import until one is chosen", async () => {
    const scratch = new Scratch();
    const sheet = csv("Name (English),Name (Bangla),University", "Sample,নমুনা,Uni");
    expect(await scratch.refusal("ambassadors", sheet)).toMatch(
      /could each be "name". Which is it\?.* --column name=A/,
    );
    await scratch.import("ambassadors", sheet, { columns: [{ field: "name", header: "B" }] });
    expect(scratch.field("ambassadors", "name")).toEqual(["নমুনা"]);
  });

  test("a missing one is named, and a header in another language can be chosen", async () => {
    const scratch = new Scratch();
    const sheet = csv("Liste;", "Nazwisko;Rôle au comité", "Ada;Chair");
    expect(await scratch.refusal("committee", sheet)).toContain('No column gives "name"');
    await scratch.import("committee", sheet, { columns: [{ field: "name", header: "Nazwisko" }] });
    expect(scratch.json("committee")).toEqual([{ name: "Ada", role: "Chair" }]);
  });

  test.each([
    ["nme", "Name", "no field"],
    ["name", "Nome", "No column is headed"],
  ])("--column %s=%s is refused", async (field, header, message) => {
    expect(await new Scratch().refusal("ambassadors", PLAIN, { columns: [{ field, header }] })).toContain(
      message,
    );
  });
});

describe("bad input", () => {
  test("every bad row is named by the number that a spreadsheet shows", async () => {
    const sheet = csv(
      "Title",
      "",
      "ID,Name,University",
      '1,"Ada\nOne",Uni',
      "2,,Uni",
      "3,Cy,Uni,Oslo",
      "1,Di,Uni",
      "5,#N/A,Uni",
    );
    const message = await new Scratch().refusal("ambassadors", sheet);
    expect(message.match(/Row \d+(?=:)/g)).toEqual(["Row 5", "Row 6", "Row 7", "Row 8"]);
  });

  test.each<[string, string | Uint8Array, string]>([
    ["an open quote", csv("Name,University", '"Ada,Uni', "Ben,Uni"), "Row 2: a quotation mark"],
    [
      "a quote that swallows a row",
      csv("Name,University", '"Ada,Uni', '"Ben",Uni'),
      "Row 2: a quotation mark",
    ],
    ["an empty file", "", "is empty"],
    ["a header alone", "Name,University\n", "no rows"],
    ["a PDF", "%PDF-1.7", "is a PDF"],
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), ".xls"],
    ["a web page", "<!DOCTYPE html><p>Sign in", "web page"],
    ["JSON", '{ "schedule": { "conference": {} } }', "pretalx"],
    ["a file over the limit", "a".repeat(LIMITS.textFileBytes + 1), "10 MB"],
    ["too many rows", `Name,University\n${"a,b\n".repeat(LIMITS.listEntries + 1)}`, "20,000"],
  ])("%s gets a plain message", async (_, source, message) => {
    expect(await new Scratch().refusal("ambassadors", source, { replace: true })).toContain(message);
  });

  test("a missing edition is named", async () => {
    expect(await new Scratch().refusal("ambassadors", PLAIN, { year: 2031 })).toContain(
      "new-edition -- 2031",
    );
  });
});
