import { execFileSync } from "node:child_process";
import { checked, pageOf } from "../../fixtures/pages";
import { EVENT, inMemory, messages, SITE, TALK } from "../content/content-folder";

const MARKUP = `</script><img src=x onerror=alert(1)> & "100%" {open`;

const SESSIONS = [
  { ...TALK, id: "orals", topic: "Orals", room: "Hall", minutes: 60 },
  { ...TALK, id: "posters", topic: "Posters", room: "Foyer", start: "2030-08-30 14:00", minutes: 90 },
];
const paper = (id: string, more = {}) => ({ id, title: `Paper ${id}`, authors: ["Ada Example"], ...more });
const BOTH = paper("7", {
  title: "Reading Scans",
  authors: ["Zoë Muñoz", "Example, Jr., Ben"],
  abstract: "We *read* scans.",
  links: [
    { label: "Code", url: "https://example.org/code" },
    { label: "PDF", url: "https://example.org/7.pdf" },
  ],
  presentations: [
    { session: "posters", board: "B10" },
    { session: "orals", start: "10:30" },
  ],
});

const site = (papers: object[], files = {}) =>
  checked(inMemory({ "2030/schedule.json": SESSIONS, "2030/papers.json": papers, ...files }));
const hasClass = (name: string) => (element) => element.attribs.class?.split(" ").includes(name);

/** Jest cannot load the parser, so it runs in a process of its own. */
function bibtexOn(page) {
  const code = `import { parse } from "@retorquere/bibtex-parser";
    console.log(JSON.stringify(parse(process.argv[1], { sentenceCase: false })))`;
  const bibtex = page.all("pre")[0].children[0].data;
  return JSON.parse(String(execFileSync(process.execPath, ["--input-type=module", "-e", code, bibtex])));
}

test("a paper with an oral and a poster is listed once, with its number and both, the earlier first", async () => {
  const page = await pageOf(await site([BOTH]), "/2030/papers/");
  expect(page.texts(hasClass("paper"))).toEqual([
    expect.stringMatching(/^Reading Scans#7 · Zoë Muñoz.*10:30.*Hall.*14:00.*Foyer.*Board B10/),
  ]);
  expect(page.values("id")).toContain("paper-7");
  expect(page.values("href")).toEqual(
    expect.arrayContaining(["/2030/papers/7/", "/2030/talks/orals/#paper-7", "/2030/talks/posters/#paper-7"]),
  );
});

test("a session lists its papers by time or by board, and each has the anchor that leads to it", async () => {
  const content = await site([
    BOTH,
    paper("1", { session: "orals" }),
    paper("2", {
      presentations: [
        { session: "orals", start: "10:05" },
        { session: "posters", board: "B9" },
      ],
    }),
  ]);
  const anchorsOn = async (id: string) =>
    (await pageOf(content, `/2030/talks/${id}/`)).values("id").filter((each) => each.startsWith("paper-"));
  expect(await anchorsOn("orals")).toEqual(["paper-2", "paper-7", "paper-1"]);
  expect(await anchorsOn("posters")).toEqual(["paper-2", "paper-7"]);
});

describe("a paper's page", () => {
  test("has its abstract, its links and the tags that Google Scholar reads", async () => {
    const page = await pageOf(await site([BOTH]), "/2030/papers/7/");
    expect(page.main).toMatch(/Reading Scans.*Code.*PDF.*Orals.*Posters.*We read scans\./);
    const tags = ["title", "author", "publication_date", "conference_title", "pdf_url"];
    expect(tags.map((name) => page.meta(`citation_${name}`))).toEqual([
      ["Reading Scans"],
      BOTH.authors,
      ["2030/08/30"],
      [EVENT.name],
      ["https://example.org/7.pdf"],
    ]);
  });

  test("has BibTeX that a parser reads back, whatever the title and the names hold", async () => {
    const page = await pageOf(await site([{ ...BOTH, title: MARKUP }]), "/2030/papers/7/");
    const { entries, errors } = bibtexOn(page);
    expect([errors, entries.map(({ key }) => key)]).toEqual([[], ["munoz2030-7"]]);
    expect(entries[0].fields.title).toContain('& "100%" {open');
    expect(entries[0].fields.author).toHaveLength(2);
    expect([page.all("img").filter(({ attribs }) => attribs.onerror), page.texts("h1")]).toEqual([
      [],
      [MARKUP],
    ]);
  });

  test("has an address of its own, though ids differ only in case or punctuation", async () => {
    const ids = ["A 1", "a-1", "A/1", "..", "abstracts", "১২"];
    const content = await site(ids.map((id) => paper(id)));
    const paths = content.siteMap.routes
      .filter(({ template }) => template === "paper")
      .map(({ path }) => path);
    expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(ids.length);
    for (const [index, path] of paths.entries())
      expect((await pageOf(content, path)).texts("h1")).toEqual([`Paper ${ids[index]}`]);
  });

  test("gives way to a page of the content, and links follow it", async () => {
    const files = { "2030/pages/papers/7.md": "# Our own page" };
    const content = await site([BOTH], files);
    expect((await pageOf(content, "/2030/papers/7/")).texts("h1")).toEqual(["Our own page"]);
    expect((await pageOf(content, "/2030/papers/7-2/")).texts("h1")).toEqual(["Reading Scans"]);
    expect((await pageOf(content, "/2030/papers/")).values("href")).toContain("/2030/papers/7-2/");
  });
});

describe("with maths", () => {
  const MATHS = { "site.json": { ...SITE, maths: true } };
  const pageWith = async (title: string, abstract = "None.", files = MATHS) =>
    pageOf(await site([paper("1", { title, abstract })], files), "/2030/papers/1/");

  test("TeX is typeset in a title and an abstract, and the browser's tab gets plain text", async () => {
    const page = await pageWith("An $\\alpha^2$ bound", "So $a_i * b_i * c$ holds.\n\n$$\\frac{1}{2}$$");
    expect(page.all("math").map(({ attribs }) => attribs.display)).toEqual([undefined, undefined, "block"]);
    expect([page.all("em"), page.title]).toEqual([[], expect.stringMatching(/^An α\^2 bound/)]);
  });

  test("TeX is typeset in a page", async () => {
    const content = await site([], { ...MATHS, "pages/rules.md": "# Rules\n\nAt most $2^n$ pages." });
    expect((await pageOf(content, "/rules/")).all("msup")).toHaveLength(1);
  });

  test.each(["It costs $5 and $10", "US$5, or US$10", "From $5-$10", "Typed \\$x\\$", "In `$x$` code"])(
    "%s stays text",
    async (text) => expect((await pageWith("Prices", text)).all("math")).toEqual([]),
  );

  test.each([
    "\\href{javascript:alert(1)}{x}",
    "\\text{<img src=x onerror=alert(1)>}",
    "\\includegraphics{/x.png}",
    "\\style{position:fixed}{x}",
    '\\color{"><script>}x',
    "\\def\\a{\\a\\a}\\a",
  ])("%s cannot become markup", async (tex) => {
    const page = await pageWith("Title", `$${tex}$`);
    const [abstract] = page.all(hasClass("rich-text"));
    const names = page
      .all(() => true, abstract.children)
      .flatMap(({ name, attribs }) => [name, ...Object.keys(attribs)]);
    expect(names.filter((name) => /^(a|img|script|href|src|style|on.*)$/.test(name))).toEqual([]);
  });

  test("TeX that fails stays as typed, with a warning", async () => {
    const title = "A $\\frac{1}$ bound";
    expect((await pageWith(title)).texts("h1")).toEqual([title]);
    expect(await messages({ ...MATHS, "2030/papers.json": [paper("1", { title })] })).toEqual([
      expect.stringMatching(/^warning: .*frac.* cannot be typeset/),
    ]);
  });

  test("left out, TeX stays as typed and check suggests it, but not for prices", async () => {
    expect((await pageWith("An $\\alpha$ bound", "None.", {} as never)).texts("h1")).toEqual([
      "An $\\alpha$ bound",
    ]);
    const said = (title: string) => messages({ "2030/papers.json": [paper("1", { title })] });
    expect(await said("An $\\alpha$ bound")).toEqual([expect.stringContaining('set "maths" to true')]);
    expect(await said("From $5 to $10")).toEqual([]);
  });
});
