import { execFile } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import sharp from "sharp";
import { downloadPortraits, readImportFile } from "../../../src/cli/import-files";
import { flagTakenByNpm } from "../../../src/cli/npm-flags";
import { markedHeic, markedPhoto, redCorners, UPRIGHT } from "../../fixtures/pictures";
import { contentFiles, csv, fixture } from "../import/scratch";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "import-"));
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

/** A folder in which an editor stands, with the content folder and `files` in it. */
function desk(files: Record<string, string | Buffer>) {
  const home = fs.mkdtempSync(path.join(root, "case-"));
  const content = Object.entries(contentFiles()).map(([name, text]) => [`content/${name}`, text] as const);
  for (const [name, data] of [...content, ...Object.entries(files)]) {
    fs.mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    fs.writeFileSync(path.join(home, name), data);
  }
  const inContent = (file: string): string => path.join(home, "content", file);
  const run = (words: string[], settings: Record<string, string> = {}, command = "import") =>
    new Promise<{ status: unknown; output: string }>((resolve) => {
      const env = { ...process.env, CONTENT_DIR: inContent(""), INIT_CWD: home, ...settings };
      execFile(
        process.execPath,
        ["--import", "tsx", `src/cli/${command}.ts`, ...words],
        { env },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, output: stdout + stderr }),
      );
    });
  return { run, inContent };
}

const FORM = { "my form.csv": csv("Name,University,Student ID", "Ada,Uni,55") };

test("a file is found from where the editor stands, and goes into the edition that --year names", async () => {
  const { run, inContent } = desk({ ...FORM, "content/2029/event.json": '{ "name": "Earlier" }' });
  const { output } = await run([
    "ambassadors",
    "my form.csv",
    "--year",
    "2029",
    "--column",
    "id=Student ID",
    "--json",
  ]);
  expect(JSON.parse(output)).toMatchObject({
    written: ["2029/ambassadors.json", "2029/import-answers.json"],
    lists: [{ added: ["Ada (55)"] }],
  });
  expect(fs.readFileSync(inContent("2029/ambassadors.json"), "utf8")).toContain('"id": "55"');
  expect(fs.existsSync(inContent("2030/ambassadors.json"))).toBe(false);
});

test.each<[string[], Record<string, string>, number, string]>([
  [["ambassadors", "--dry-run"], {}, 0, "dry run"],
  [["ambassadors"], { npm_config_dry_run: "true" }, 0, "dry run"],
  [["ambassadors"], { npm_config_fetch_photos: "true" }, 1, "npm kept --fetch-photos"],
  [
    ["committee", "--year", "2030"],
    {},
    1,
    'run import -- committee "my form.csv" --year 2030 --answer column-',
  ],
])("%j with %j writes nothing and says why", async (words, settings, status, message) => {
  const { run, inContent } = desk(FORM);
  const result = await run([...words, "my form.csv"], settings);
  expect(result).toEqual({ status, output: expect.stringContaining(message) });
  expect(result.output).not.toMatch(/^\s+at /m);
  expect(fs.readdirSync(inContent("2030"))).toEqual(["event.json"]);
});

test.each<[Record<string, string>, string | undefined]>([
  [{ npm_config_replace_registry_host: "--dry-run" }, "--replace"],
  [{ npm_config_replace_registry_host: "talks.csv" }, "--replace"],
  [{ npm_config_replace_registry_host: "never" }, undefined],
  [{ npm_config_build: "" }, "--no-build"],
  [{ NPM_CONFIG_TIME_ZONE: "true" }, "--time-zone"],
])("npm's settings %j show that it took %s", (settings, flag) => {
  expect(flagTakenByNpm(["--time-zone", "--replace", "--no-build"], settings)).toBe(flag);
});

test("a question prints the command that answers it, and --json lists it", async () => {
  const { run, inContent } = desk({
    "all.csv": csv("Title,Authors,Decision", "A,Ada One,Accept", "B,Ben Two,Maybe"),
  });
  const { questions } = JSON.parse((await run(["papers", "all.csv", "--json"])).output) as {
    questions: object[];
  };
  expect(questions).toMatchObject([
    { id: expect.any(String), text: expect.any(String), options: ["out", "accept"] },
  ]);
  const { status, output } = await run(["papers", "all.csv"]);
  expect([status, fs.readdirSync(inContent("2030"))]).toEqual([1, ["event.json"]]);
  const printed = /run import -- (.*)\n$/.exec(output)?.[1]?.split(" ") ?? [];
  expect((await run(printed)).output).toContain("1 added");
  expect(await run(["papers", "all.csv", "--strict"])).toEqual({
    status: 0,
    output: expect.stringContaining("Nothing to change"),
  });
});

test("a list that is exported comes back unchanged", async () => {
  const { run } = desk({ "content/2030/sponsors.json": '[{ "name": "=Acme" }]' });
  expect((await run(["sponsors", "out.pdf"], {}, "export")).status).toBe(1);
  expect((await run(["sponsors", "out.xlsx"], {}, "export")).status).toBe(0);
  expect((await run(["sponsors", "out.xlsx"])).output).toMatch(/1 unchanged[^]*Nothing to change/);
});

// The parser runs only as an ES module, which Jest cannot load, so these go through the command.
describe("BibTeX", () => {
  test("gives names in order, and no paper for the volume", async () => {
    const { run, inContent } = desk({
      ours: csv(
        '% Ours\n@string{base = "https://example.org/"}\n@proceedings{all, title={All}}',
        '@article{a, number=3, title={{BERT} and $a_i$}, url=base # "a_b",',
        '  author={M{\\"u}ller, Ada and Ben van Sample and Trial, Jr., Cy and others}}',
        String(fixture("guesses/format-bibtex.bib")),
      ),
    });
    await run(["papers", "ours"]);
    expect(JSON.parse(fs.readFileSync(inContent("2030/papers.json"), "utf8"))).toMatchObject([
      {
        id: "bert-and-a-i",
        title: "BERT and $a_i$",
        authors: ["Ada Müller", "Ben van Sample", "Cy Trial, Jr.", "et al."],
        url: "https://example.org/a_b",
      },
      { title: "Counting Owls", authors: ["Ada Example", "Ben Sample"] },
    ]);
  });

  test("keeps suffixes, double surnames and organisations, and asks about a mistyped accent", async () => {
    const { run, inContent } = desk({
      ours: csv(...["names", "tex-left-in-name"].map((name) => String(fixture(`faults/${name}.bib`)))),
    });
    expect(JSON.stringify(await run(["papers", "ours"]))).toContain("has markup in it");
    expect(
      JSON.parse(fs.readFileSync(inContent("2030/papers.json"), "utf8")).map(({ authors }) => authors),
    ).toEqual([
      ["Osric Pellam, Jr.", "Ilka van der Quill", "Sunarti"],
      ["Neva {Orrow Tolland}", "Heron Survey Consortium"],
      ["Bram Quillon", "et al."],
      ["Ada Example", "Jürgen Möller"],
    ]);
  });

  test.each([
    ["@a{x, title={A}\n@b{y, title={B}}", "is broken"],
    [
      csv(
        '@string{a0 = "xxxxxxxx"}',
        ...Array.from({ length: 30 }, (_, at) => `@string{a${at + 1} = a${at} # a${at}}`),
      ),
      "too long",
    ],
  ])("%#: is refused, naming the entry", async (text, message) => {
    expect(await desk({ ours: text }).run(["papers", "ours"])).toEqual({
      status: 1,
      output: expect.stringContaining(message),
    });
  });
});

test("a missing file and a folder are named", () => {
  expect(() => readImportFile(path.join(root, "lost.csv"))).toThrow(/no file .*lost\.csv/);
  expect(() => readImportFile(root)).toThrow("is a folder");
});

describe("portraits", () => {
  const asked: unknown[] = [];
  const server = http.createServer(async (request, response) => {
    asked.push(request.url);
    if (request.url === "/ada") response.end(await markedPhoto(6));
    else if (request.url === "/page") response.end("<p>Sign in</p>");
    else if (request.url === "/large") response.end(Buffer.alloc(2_000_000));
    else if (request.url === "/slow") response.write("a");
    else response.writeHead(404).end();
  });
  const address = (name: string): string =>
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`;
  beforeAll(() => new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve)));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  test("come upright and without their position, and from the network only with --fetch-photos", async () => {
    const { run, inContent } = desk({
      "speakers.csv": csv("Name,Photo", `Ada Example,${address("ada")}`, "Ben Sample,"),
      "uploads/IMG_1 - Ben Sample.HEIC": markedHeic(),
    });
    await run(["speakers", "speakers.csv", "--photos", "uploads"]);
    expect(asked).toEqual([]);
    expect((await run(["speakers", "speakers.csv", "--fetch-photos"])).output).toContain("Photo 1 of 1");
    for (const name of ["ada-example", "ben-sample"]) {
      const photo = fs.readFileSync(inContent(`2030/people/${name}.jpg`));
      expect([await redCorners(photo), (await sharp(photo).metadata()).exif]).toEqual([UPRIGHT, undefined]);
    }
  });

  test("that are missing, too large, too slow or no picture each fail with their reason", async () => {
    const within = (seconds: number, ...names: string[]) =>
      downloadPortraits(names.map(address), () => undefined, { seconds, bytes: 1024 * 1024 });
    const outcomes = await Promise.allSettled([
      ...within(60, "lost", "large", "page"),
      ...within(0.2, "slow"),
    ]);
    expect(outcomes.map((outcome) => outcome.status === "rejected" && String(outcome.reason))).toEqual(
      ["status 404", "limit of 1 MB", "no picture", "more than 0.2 s"].map((reason) =>
        expect.stringContaining(reason),
      ),
    );
  });
});

test("a correction that was assumed and written says that it must be undone before it can be answered", async () => {
  const { run } = desk({
    "1.csv": csv("Name,University", "Ada Example,Uni", "Ben Sample,KTH"),
    "2.csv": csv("Name,University", "Ada Example,Uni", "Ben Sample,KTH Stockholm"),
  });
  await run(["ambassadors", "1.csv"]);
  expect((await run(["ambassadors", "2.csv", "--dry-run"])).output).not.toContain("first undo");
  expect((await run(["ambassadors", "2.csv"])).output).toContain("first undo this import");
});
