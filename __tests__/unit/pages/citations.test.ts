import { joinName, splitName } from "../../../src/lib/text/names";
import { formatBibtex } from "../../../src/site/bibtex";
import { listPaperCopies } from "../../../src/site/papers";
import { checked, pageOf } from "../../fixtures/pages";
import { inMemory, TALK } from "../content/content-folder";

const cite = (authors: string[], title = "Tides") =>
  formatBibtex({ id: "1", title, authors, congress: "Trial", year: 2030 });
const paper = (id: string, more = {}) => ({ id, title: "Tides", authors: ["Ada Example"], ...more });
const site = (papers: object[], files = {}) => checked(inMemory({ "2030/papers.json": papers, ...files }));

test.each([
  ["Osric Pellam, Jr.", "Pellam, Jr., Osric", "pellam"],
  ["Pellam, Jr., Osric", "Pellam, Jr., Osric", "pellam"],
  ["Corvin Ashby III", "Ashby, III, Corvin", "ashby"],
  ["Prof. Dr. Ilka Varnholt, PhD", "Varnholt, Ilka", "varnholt"],
  ["Ilka van der Quill", "van der Quill, Ilka", "vanderquill"],
  ["Neva {Orrow Tolland}", "Orrow Tolland, Neva", "orrowtolland"],
  ["Orrow Tolland, Neva", "Orrow Tolland, Neva", "orrowtolland"],
  ["Ana Ejemplo y Muestra", "Ejemplo y Muestra, Ana", "ejemploymuestra"],
  ["María del Mar {Ejemplo Muestra}", "Ejemplo Muestra, María del Mar", "ejemplomuestra"],
  ["Ejemplo, María del Mar", "Ejemplo, María del Mar", "ejemplo"],
  ["Prof. Dr. rer. nat. Ilka Varnholt, PhD, FRS", "Varnholt, Ilka", "varnholt"],
  ["Md. Drew Example", "Example, Md. Drew", "example"],
  ["Sunarti", "Sunarti", "sunarti"],
  ["Heron Survey Consortium", "{Heron Survey Consortium}", "heronsurveyconsortium"],
  ["{Blue Heron}", "{Blue Heron}", "blueheron"],
  ["Salt & Silt", "{Salt \\& Silt}", "saltsilt"],
])("%s is cited as %s", (name, cited, key) => {
  expect(cite([name, "et al."])).toContain(`author = {${cited} and others}`);
  expect(cite([name])).toContain(`@inproceedings{${key}2030-1,`);
  expect(splitName(joinName(splitName(name)))).toEqual(splitName(name));
});

test.each([
  ["Gains of $95% on average$ at sea", "95\\% on average"],
  ["Save $5&10% or A$ now", "5\\&10\\% or A"],
  ["At $95\\%$ or $\\begin{matrix}a&b\\end{matrix}$", "$95\\%$ or $\\begin{matrix}a&b\\end{matrix}$"],
])("BibTeX has no bare %% or & for %s", (title, written) => expect(cite([], title)).toContain(written));

test("a paper's page shows no braces, and gives Scholar no titles", async () => {
  const authors = ["Dr. Ilka Varnholt", "Neva {Orrow Tolland}", "{Blue Heron}", "et al."];
  const page = await pageOf(await site([paper("1", { authors })]), "/2030/papers/1/");
  expect(page.main).toContain("Dr. Ilka Varnholt, Neva Orrow Tolland, Blue Heron, et al.");
  expect(page.meta("citation_author")).toEqual(["Ilka Varnholt", "Orrow Tolland, Neva", "Blue Heron"]);
});

test("a person's initial is not that of their title", async () => {
  const content = await site([], { "2030/speakers.json": [{ id: "ilka", name: "Dr. Ilka Varnholt" }] });
  const page = await pageOf(content, "/2030/speakers/ilka/");
  expect(page.texts(({ attribs }) => attribs["aria-hidden"] === "true")).toContain("I");
});

test("a paper without a number shows none", async () => {
  const content = await site([paper("tides-from-orbit"), paper("poster-3")]);
  const { main } = await pageOf(content, "/2030/papers/");
  expect(main.match(/#[\w-]+/g)).toEqual(["#poster-3"]);
  expect((await pageOf(content, "/2030/papers/tides-from-orbit/")).main).not.toContain("#");
});

test("a PDF in files/ gets a copy beside its paper's page", async () => {
  const papers = [
    paper("1", { url: "/2030/files/On%20tides.pdf#page=2" }),
    paper("2", { url: "https://example.org/2.pdf" }),
  ];
  const { editions, siteMap } = await site(papers, { "2030/files/On tides.pdf": "%PDF-1.4" });
  expect([...listPaperCopies(editions, siteMap.routes)]).toMatchObject([
    ["/2030/files/On tides.pdf", [{ path: "/2030/papers/1/paper.pdf" }]],
  ]);
});

test("a talk's page names its language", async () => {
  const content = await site([], { "2030/schedule.json": [{ ...TALK, id: "tides", language: "de" }] });
  expect((await pageOf(content, "/2030/talks/tides/")).main).toMatch(/Language\s*German/);
});
