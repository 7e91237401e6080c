import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeSheet } from "../../../src/content/export/export-list";
import { listTranslatables } from "../../../src/import/translations/list";
import { readTranslationSheet, writeTranslationSheet } from "../../../src/import/translations/sheet";
import { readCsv } from "../../../src/import/input/csv";
import { readWorkbook } from "../../../src/import/input/xlsx";
import { unescapeFormula } from "../../../src/content/export/columns";
import { memoryStore } from "../../fixtures/memory-store";
import { contentFolder, type Files, inMemory, SITE, TALK } from "../content/content-folder";

const SPANISH = { main: "en", language: "es" };
const TEXTS = "translations/es.json";
const PAGE = "# Questions\n\n- Come early.";
const FILES = {
  "site.json": { ...SITE, languages: ["es"] },
  "2030/schedule.json": [
    { ...TALK, topic: "=mc², or so", room: "Main hall", abstract: 'Line one.\n\n"Line"; two.' },
  ],
  "pages/faq.md": `${PAGE}\n`,
};

const list = async (files: Files = {}) =>
  listTranslatables(await memoryStore(inMemory({ ...FILES, ...files })), "es");

/** The sheet as it comes back, with these translations typed beside their originals. */
function fillIn(bytes: Uint8Array, format: "csv" | "xlsx", typed: Record<string, string>) {
  const grid =
    format === "csv"
      ? readCsv(new TextDecoder().decode(bytes), ({ rows }) => rows[0]?.cells.length ?? 0)
      : readWorkbook(bytes, "")[0];
  const [headers, ...rows] = grid.rows.map(({ cells }) =>
    Array.from(cells, (cell = "") => unescapeFormula(cell)),
  );
  return writeSheet(
    "Sheet1",
    headers,
    rows.map((row) => row.with(2, typed[row[1]] ?? row[2])),
    format,
  );
}

function read(sheet: Uint8Array | string, items) {
  const { rows, clashes, problems } = readTranslationSheet(
    { fileName: "sheet", bytes: Buffer.from(sheet) },
    items,
    SPANISH,
  );
  const toPairs = (some) =>
    Object.fromEntries(some.map(({ item, translation }) => [item.original, translation]));
  const said = problems.map(({ severity, where, message }) => `${severity} ${where}: ${message}`);
  return { rows: toPairs(rows), clashes: toPairs(clashes), said };
}

describe.each(["csv", "xlsx"] as const)("a sheet as %s", (format) => {
  const sendOut = async (files: Files, typed: Record<string, string>) =>
    fillIn(await writeTranslationSheet(await list(files), SPANISH, format), format, typed);

  test("brings back texts, formulas as text, line breaks and pages", async () => {
    const typed = {
      "=mc², or so": "=mc², o así",
      'Line one.\n\n"Line"; two.': '- Una.\n\n"Dos".',
      [PAGE]: "# Preguntas\n\nVen.",
    };
    expect(read(await sendOut({}, typed), await list())).toEqual({ rows: typed, clashes: {}, said: [] });
  });

  test("erases nothing with an empty cell, and undoes nothing with an untouched one", async () => {
    const write = (hall: string) => ({
      [TEXTS]: [
        { text: "Main hall", translation: hall },
        { text: "Congress 2030", translation: "Congreso" },
      ],
    });
    const sheet = await sendOut(write("Aula"), { "Congress 2030": "" });
    expect(read(sheet, await list(write("Aula magna")))).toEqual({ rows: {}, clashes: {}, said: [] });
  });

  test("sets apart a row that has been translated on the site meanwhile", async () => {
    const items = await list({ [TEXTS]: [{ text: "Main hall", translation: "Aula" }] });
    expect(read(await sendOut({}, { "Main hall": "Sala" }), items)).toMatchObject({
      rows: {},
      clashes: { "Main hall": "Sala" },
    });
  });

  test("reports a row whose original has changed, and pairs it with nothing", async () => {
    const sheet = await sendOut({}, { "Main hall": "Aula", [PAGE]: "# Preguntas\n\nVen." });
    const items = await list({
      "2030/schedule.json": [{ ...TALK, room: "Main halls" }],
      "pages/faq.md": "# Questions\n\n- Come late.",
    });
    const { rows, said } = read(sheet, items);
    expect(rows).toEqual({});
    expect(said).toEqual([
      expect.stringContaining('no longer has the original "Main hall"'),
      expect.stringContaining("# Questions"),
    ]);
  });
});

test("a sheet carries what is typed and not saved, and brings it back if it was never saved", async () => {
  const items = await list();
  const sheet = await writeTranslationSheet(items, SPANISH, "csv", ({ original }) =>
    original === "Main hall" ? "Aula" : undefined,
  );
  expect(read(sheet, items).rows).toEqual({ "Main hall": "Aula" });
  const saved = await list({ [TEXTS]: [{ text: "Main hall", translation: "Aula" }] });
  expect(read(sheet, saved)).toEqual({ rows: {}, clashes: {}, said: [] });
});

test.each([2, 60])("a sheet whose header was sorted in after %i rows loses none", async (above) => {
  const papers = Array.from({ length: 70 }, (_, at) => ({
    id: `p${at}`,
    title: `Paper ${at}`,
    authors: ["A"],
  }));
  const items = await list({ "2030/papers.json": papers });
  const titles = items.filter(({ original }) => original.startsWith("Paper"));
  const [header, ...rows] = String(Buffer.from(await writeTranslationSheet(titles, SPANISH, "csv")))
    .trim()
    .replaceAll(",", ";")
    .replace(/;Paper (\d+);/g, "$&Ponencia, la $1")
    .split("\r\n");
  const sheet = read(rows.toSpliced(above, 0, header).join("\n"), items);
  expect(Object.keys(sheet.rows)).toHaveLength(70);
  expect(sheet.said).toEqual([]);
});

test("a CSV file runs no formula, and an earlier translation stands apart from the column that is read", async () => {
  const items = await list({ [TEXTS]: [{ text: "Main hal", translation: "Aula" }] });
  const sheet = Buffer.from(await writeTranslationSheet(items, SPANISH, "csv"));
  expect(String(sheet)).toContain(`"'=mc², or so"`);
  expect(String(sheet)).toContain("Main hall,,Changed. It was: Main hal,Aula,");
  expect(read(sheet, items).rows).toEqual({});
});

test.each([
  ["semicolons under a title", "For Marta\n\nOriginal;Translation\nMain hall;Salón\n;\n"],
  ["the languages' names, the other way round", "Español\tEnglish\nSalón\t Main  hall \n"],
  [
    "retyped headers",
    "Texto original,Traducción\nMain hall,Salón\nTexto original,Traducción\nMain hall,Salón\n",
  ],
  ["the keys of the file", "text,translation\nMain hall,Salón\n"],
])("a sheet with %s is read", async (_, sheet) => {
  expect(read(sheet, await list())).toEqual({ rows: { "Main hall": "Salón" }, clashes: {}, said: [] });
});

test.each([
  ["Main hall,#NAME?", "error Row 2: Its formula gives #NAME?."],
  ["Main hall,??? ????", 'error Row 2: "??? ????" has lost its letters.'],
  ["Main hall,Aula\nMain hall,Sala", 'error Row 3: Row 2 translates "Main hall" differently.'],
  [`"${PAGE}",Ven pronto`, "error Row 2: This page has no title."],
  [`"${PAGE}",# Preguntas`, "error Row 2: This page has a title, but no text."],
])("the rows %j are refused", async (rows, message) => {
  expect(read(`Original,Translation\n${rows}\n`, await list()).said).toEqual([message]);
});

test("a sheet for another language, or for something else, is refused", async () => {
  const items = await list();
  const french = await writeTranslationSheet(items, { main: "en", language: "fr" }, "xlsx");
  expect(() => read(french, items)).toThrow("is a sheet for French, not for Spanish");
  expect(() => read("Name,Role\nAda,Chair\n", items)).toThrow(
    'no columns headed "Original" and "Translation"',
  );
});

describe("the commands", () => {
  function openFolder(files: Files) {
    const dir = contentFolder({ ...FILES, ...files });
    const home = fs.mkdtempSync(`${dir}-desk`);
    const run = (...words: string[]) =>
      new Promise<string>((resolve) => {
        const env = { ...process.env, CONTENT_DIR: dir, INIT_CWD: home };
        execFile(
          process.execPath,
          [path.resolve("src/cli/congress.js"), ...words],
          { env, cwd: home },
          (error, stdout, stderr) => resolve(`${error?.code ?? 0} ${stdout}${stderr}`),
        );
      });
    return { run, home, readTexts: () => JSON.parse(fs.readFileSync(path.join(dir, TEXTS), "utf8")) };
  }

  test("send out what is left, and take it back once", async () => {
    const done = { text: "Congress 2030", translation: "Congreso 2030" };
    const { run, home, readTexts } = openFolder({ [TEXTS]: [done] });
    expect(await run("export", "translations")).toMatch(/^0 Wrote translations-es.xlsx, with 4 texts/);
    const sent = fs.readFileSync(path.join(home, "translations-es.xlsx"));
    const bringBack = async (hall: string, ...flags: string[]) => {
      fs.writeFileSync(
        path.join(home, "back.xlsx"),
        await fillIn(sent, "xlsx", { "Main hall": hall, [PAGE]: "# Preguntas\n\nVen." }),
      );
      return run("import", "translations", "back.xlsx", "--language", "es", ...flags);
    };
    expect(await bringBack("Aula", "--dry-run")).toContain("nothing was written");
    expect(await bringBack("Aula", "--year", "2030")).toMatch(/^1 .*take only --language/);
    expect(await bringBack("#NAME?")).toMatch(/^1 [^]*Nothing was written/);
    expect(readTexts()).toEqual([done]);
    expect(await bringBack("Aula")).toMatch(
      /^0 Wrote 2 translations into Spanish.*Left to translate: 2 texts/,
    );
    expect(await bringBack("Aula")).toBe("0 Nothing to change.\n");
    expect(await bringBack("Sala")).toContain("add --replace");
    expect(readTexts()).toEqual([done, { text: "Main hall", translation: "Aula" }]);
    await bringBack("Sala", "--replace");
    expect(readTexts()[1].translation).toBe("Sala");
  }, 120_000);

  test("ask for the language where there are several", async () => {
    const { run } = openFolder({ "site.json": { ...SITE, languages: ["es", "fr"] } });
    expect(await run("export", "translations", "a.csv")).toMatch(/^1 .*Give --language es or --language fr/);
    expect(await run("export", "translations", "a.csv", "--language", "de")).toContain(
      'not translated into "de"',
    );
    expect(await run("export", "translations", "a.csv", "--language", "French")).toMatch(
      /^0 .*--language fr/,
    );
  }, 120_000);
});
