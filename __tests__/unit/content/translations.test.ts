import { describe, expect, test } from "@jest/globals";
import { listLaunchGaps } from "../../../src/content/launch";
import { markAsTranslationOf } from "../../../src/content/markdown-pages/page-text";
import { listTexts } from "../../../src/content/translations/texts";
import { translateContent } from "../../../src/content/translations/translate";
import { buildFeedFiles } from "../../../src/site/feeds";
import { createLanguageMarker } from "../../../src/site/untranslated";
import { pageOf, reading } from "../../fixtures/pages";
import { check, type Files, messages, SITE, SVG, TALK } from "./content-folder";

const toEntries = (pairs: Record<string, string>) =>
  Object.entries(pairs).map(([text, translation]) => ({ text, translation }));

const inSpanish = (pairs: Record<string, string>, files: Files = {}): Files => ({
  "site.json": { ...SITE, languages: ["es"] },
  "translations/es.json": toEntries(pairs),
  ...files,
});

async function open(files: Files, staticFiles: string[] = []) {
  const options = { staticFiles: new Map(staticFiles.map((file) => [file, 1])) };
  const { content, problems } = await check(files, undefined, options);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return content;
}

const linksInMain = (page) => page.all("a", page.all("main")).map(({ attribs }) => attribs.href);

const TALKS = [
  { ...TALK, room: "Main hall", track: "Rivers", abstract: "About **silt**." },
  { ...TALK, id: "other", topic: "Rivers", room: "Main hall", start: "2030-08-30 11:00" },
];

describe("a text", () => {
  test("is translated once, for every field that holds it", async () => {
    const content = await open(
      inSpanish({ Rivers: "Ríos", "Main hall": "Aula" }, { "2030/schedule.json": TALKS }),
    );
    expect(translateContent(content, "es").editions[0].schedule).toMatchObject([
      { topic: "A talk", room: "Aula", track: "Ríos" },
      { topic: "Ríos", room: "Aula" },
    ]);
    expect((await pageOf(content, "/2030/talks/other/")).title).toBe("Rivers | Congress 2030");
    expect((await pageOf(content, "/es/2030/talks/other/")).title).toBe("Ríos | Congress 2030");
  });

  test("that has changed shows as it is, and not as its old translation", async () => {
    const content = await open(inSpanish({ "A talk.": "Una charla" }, { "2030/schedule.json": [TALK] }));
    expect((await pageOf(content, "/es/2030/talks/talk/")).texts("h1")).toEqual(["A talk"]);
  });

  test("is found however its accents and line ends were saved", async () => {
    const files = { "2030/schedule.json": [{ ...TALK, abstract: "Café\nlife" }] };
    const content = await open(inSpanish({ " Cafe\u0301\r\nlife": "Vida de café" }, files));
    expect(translateContent(content, "es").editions[0].schedule[0].abstract).toBe("Vida de café");
  });

  test("never changes an id, a link, or whether a session is a break", async () => {
    const sessions = [
      { ...TALK, kind: "Pause", slidesUrl: "/contact/" },
      { ...TALK, id: "tea", kind: "break", start: "2030-08-30 11:00" },
    ];
    const pairs = { talk: "charla", "/contact/": "/x/", break: "pausa", Pause: "Break" };
    const content = await open(inSpanish(pairs, { "2030/schedule.json": sessions }));
    expect(translateContent(content, "es").editions[0].schedule).toEqual(content.editions[0].schedule);
  });

  test("is asked for unless it is a name or an amount, which take a translation all the same", async () => {
    const content = await open(
      inSpanish(
        { "Ada Example": "エイダ" },
        {
          "2030/speakers.json": [{ id: "ada", name: "Ada Example", title: "Dean" }],
          "2030/fees.json": [
            { category: "Student", price: "Free" },
            { category: "Dean", price: "EUR 20" },
          ],
        },
      ),
    );
    const asked = listTexts(content).filter(({ isOptional }) => !isOptional);
    expect(asked.map(({ text, places }) => [text, places.length])).toEqual([
      ["Dean", 2],
      ["Student", 1],
      ["Free", 1],
    ]);
    expect(translateContent(content, "es").editions[0].speakers[0].name).toBe("エイダ");
  });
});

describe("what follows the main language", () => {
  const PAPER = { id: "1", title: "Silt", authors: ["Ada Example"] };

  test("a group stays whole, however its name was typed in each entry", async () => {
    const sponsors = [
      { name: "A", tier: "Gold" },
      { name: "B", tier: "gold" },
    ];
    const content = await open(inSpanish({ Gold: "Oro" }, { "2030/sponsors.json": sponsors }));
    expect((await pageOf(content, "/es/2030/sponsors/")).main.match(/Oro|[Gg]old/g)).toEqual(["Oro"]);
    expect(
      listTexts(content)
        .filter(({ isOptional }) => !isOptional)
        .map(({ text }) => text),
    ).toEqual(["Gold"]);
  });

  test("a paper is cited, and shown to Google Scholar, under its own title", async () => {
    const content = await open(inSpanish({ Silt: "Limo" }, { "2030/papers.json": [PAPER] }));
    const [main, spanish] = [
      await pageOf(content, "/2030/papers/1/"),
      await pageOf(content, "/es/2030/papers/1/"),
    ];
    expect(spanish.texts("h1")).toEqual(["Limo"]);
    expect(spanish.texts("pre")).toEqual([expect.stringContaining("{{Silt}}")]);
    expect([main.meta("citation_title"), spanish.meta("citation_title")]).toEqual([["Silt"], []]);
  });

  test.each([
    ["shorter", "long ".repeat(900), "corto", "/es/2030/papers/abstracts/1/"],
    ["longer", "short", "largo ".repeat(900), "/es/2030/papers/"],
  ])(
    "abstracts stay on their page where the translation is much %s",
    async (_, abstract, translation, path) => {
      const papers = Array.from({ length: 50 }, (_, index) => ({ ...PAPER, id: String(index), abstract }));
      const content = await open(inSpanish({ [abstract]: translation }, { "2030/papers.json": papers }));
      expect((await pageOf(content, path)).main.includes(translation.trim())).toBe(true);
    },
  );

  test("a keynote goes across the grid, whatever its kind is called", async () => {
    const sessions = [
      { ...TALK, room: "A" },
      { ...TALK, id: "b", room: "B" },
      { ...TALK, id: "c", room: "A", kind: "Keynote", start: "2030-08-30 12:00" },
    ];
    const content = await open(
      inSpanish({ Keynote: "Conferencia invitada" }, { "2030/schedule.json": sessions }),
    );
    const listAreas = async (path) => (await pageOf(content, path)).html.match(/\b\d+\/\d+\/\d+\/-?\d+/g);
    expect(await listAreas("/schedule/")).toContainEqual(expect.stringMatching(/-1$/));
    expect(await listAreas("/es/schedule/")).toEqual(await listAreas("/schedule/"));
  });

  test("feeds say which language a talk is given in, and a post written in", async () => {
    const files = { "2030/schedule.json": [TALK], "2030/news/2029-01-01-hello.md": "# Hello" };
    const content = translateContent(await open(inSpanish({}, files)), "es");
    const settings = { content, editions: content.editions, pathPrefix: "", localise: (link) => link };
    const feeds = await buildFeedFiles(settings, async () => new Date(0));
    expect(feeds.get("/2030/schedule.xml")).toContain("<language>en</language>");
    expect(feeds.get("/news.xml")).toContain('<entry xml:lang="en">');
  });
});

describe("a page in another language", () => {
  test("has that language's words, dates and direction, with its own words over them", async () => {
    const content = await open({
      "site.json": { ...SITE, languages: ["en", "AR", "es"] },
      "words.es.json": { "schedule.title": "Agenda" },
    });
    const [arabic, spanish] = [await pageOf(content, "/ar/"), await pageOf(content, "/es/schedule/")];
    expect(arabic.all("html")[0].attribs).toMatchObject({ lang: "ar", dir: "rtl" });
    expect(arabic.main).toContain("أغسطس");
    expect(spanish.texts("h1")).toEqual(["Agenda"]);
    expect((await pageOf(content, "/schedule/")).texts("h1")).not.toEqual(["Agenda"]);
  });

  test("leaves room for the letters of the main language, which it may still show", async () => {
    const isJoined = async (language) => {
      const content = await open({ "site.json": { ...SITE, language, languages: ["en"] } });
      return "data-joined-script" in (await pageOf(content, "/en/")).all("html")[0].attribs;
    };
    expect([await isJoined("ar"), await isJoined("es")]).toEqual([true, false]);
  });

  test("has a switch to the same page in each language, and a site in one language has none", async () => {
    const listChoices = (page) =>
      page.all(({ attribs }) => attribs.hreflang).map((link) => [link.attribs.href, link.children[0].data]);
    expect(listChoices(await pageOf(await open(inSpanish({})), "/es/contact/"))).toEqual([
      ["/contact/", "English"],
      ["/es/contact/", "Español"],
    ]);
    expect(listChoices(await pageOf(await open({}), "/contact/"))).toEqual([]);
  });

  test("links to pages and feeds in its language, and to files where they are published once", async () => {
    const targets = [
      "/schedule",
      "/2030/schedule.ics",
      "/es/contact/",
      "/2030/files/a.ics",
      "/old/",
      "/b.json",
      "/c.pdf",
    ];
    const files = {
      "2030/schedule.json": [TALK],
      "2030/files/a.ics": "",
      "pages/links.md": `# Links\n\n${targets.map((target) => `[x](${target})`).join(" and ")}`,
    };
    const content = await open(inSpanish({}, files), ["old/index.html", "b.json", "c.pdf"]);
    expect(linksInMain(await pageOf(content, "/es/links/"))).toEqual([
      "/es/schedule/",
      "/es/2030/schedule.ics",
      ...targets.slice(2),
    ]);
  });

  test("keeps the addresses of rooms and the anchors of the home page", async () => {
    const files = {
      "2030/schedule.json": TALKS,
      "2030/home.json": { sections: [{ heading: "Getting here", text: "By boat." }] },
    };
    const content = await open(inSpanish({ "Main hall": "Aula", "Getting here": "Cómo llegar" }, files));
    const door = await pageOf(content, "/es/2030/rooms/main-hall/");
    expect([door.texts("h1")[0], door.main]).toEqual(["Aula", expect.stringContaining("A talk")]);
    expect(linksInMain(await pageOf(content, "/es/2030/rooms/"))).toContain("/es/2030/rooms/main-hall/");
    const home = await pageOf(content, "/es/");
    expect(home.texts(({ attribs }) => attribs.id === "getting-here")[0]).toContain("Cómo llegar");
  });

  test("is counted by the checklist while its language's words are missing", async () => {
    const content = await open({ "site.json": { ...SITE, languages: ["es", "it"] } });
    const gaps = listLaunchGaps(content).filter(({ code }) => code === "english-words");
    expect(gaps.map(({ file }) => file)).toEqual(["words.it.json"]);
  });
});

describe("the site's English", () => {
  test("is neutral as a second language, as it is in a new English site", async () => {
    const content = await open({ "site.json": { ...SITE, language: "es", languages: ["en"] } });
    expect((await pageOf(content, "/en/speakers/")).texts("h1")).toEqual(["Speakers"]);
  });

  test("stands in as it was reworded for a language that lacks the phrase, which is still counted", async () => {
    const files = { "site.json": { ...SITE, languages: ["es", "it"] } };
    const content = await open({ ...files, "words.json": { "speakers.title": "Guests" } });
    expect((await pageOf(content, "/it/speakers/")).texts("h1")).toEqual(["Guests"]);
    expect((await pageOf(content, "/es/speakers/")).texts("h1")).toEqual(["Ponentes"]);
    const describeGap = (each) => listLaunchGaps(each).find(({ code }) => code === "english-words").message;
    expect(describeGap(content)).toBe(describeGap(await open(files)));
  });
});

describe("a Markdown page", () => {
  const PAGES = {
    "pages/faq.md": "# Questions\n\n## Visas\n\nAsk us.",
    "pages/faq.es.md":
      "# Preguntas\n\n## Visados\n\n[Arriba](#visados), [normas](rules.md), ![Mapa](map.svg)",
    "pages/rules.md": "# Rules\n\n[Visas](faq.md#visas)",
    "pages/map.svg": SVG,
  };

  test("is read from the file beside it, which is no page of its own", async () => {
    const content = await open(inSpanish({}, PAGES));
    const page = await pageOf(content, "/es/faq/");
    expect(page.texts("h1")).toEqual(["Preguntas"]);
    expect(linksInMain(page)).toEqual(["#visados", "/es/rules/"]);
    expect(page.values("alt")).toContain("Mapa");
    expect(content.pages.map(({ path }) => path)).toEqual(["/faq/", "/rules/"]);
  });

  test("still has the original's anchors, which other pages link to", async () => {
    const content = await open(inSpanish({}, PAGES));
    expect(linksInMain(await pageOf(content, "/es/rules/"))).toEqual(["/es/faq/#visas"]);
    expect((await pageOf(content, "/es/faq/")).values("id")).toEqual(
      expect.arrayContaining(["visas", "visados"]),
    );
  });

  test("can be linked to by an anchor of its translation, in that language alone", async () => {
    const linkTo = (target) =>
      messages(inSpanish({}, { ...PAGES, "pages/rules.md": `# Rules\n\n[x](${target})` }));
    expect(await linkTo("/es/faq/#visados")).toEqual([]);
    expect(await linkTo("/faq/#visados")).toEqual([expect.stringMatching(/^error: .*has no "#visados"/)]);
  });

  test("without a translation shows in the main language, and says so", async () => {
    const page = await pageOf(await open(inSpanish({}, PAGES)), "/es/rules/");
    expect(page.texts(({ name, attribs }) => attribs.lang === "en" && name !== "a")).toEqual([
      "Rules",
      "Visas",
    ]);
  });

  test("that has changed since its translation shows as it is, until the translation names the new version", async () => {
    const translation = markAsTranslationOf("# Plazo\n\n1 de mayo", "# Deadline\n\n1 May");
    const files = inSpanish({}, { "pages/call.md": "# Deadline\n\n9 May", "pages/call.es.md": translation });
    const outdated = await pageOf(await open(files), "/es/call/");
    expect(outdated.texts(({ name, attribs }) => attribs.lang === "en" && name !== "a")).toEqual([
      "Deadline",
      "9 May",
    ]);

    const { problems } = await check(files);
    const { fix } = problems.find(({ code }) => code === "outdated-translation");
    const [, version] = /to "(\w+)"/.exec(fix);
    const updated = { ...files, "pages/call.es.md": `---\noriginal: ${version}\n---\n# Plazo\n\n9 de mayo` };
    expect((await pageOf(await open(updated), "/es/call/")).main).toContain("9 de mayo");
  });

  const outdate = (translation: string) => markAsTranslationOf(translation, "# An earlier version");

  test("may lose what only its outdated translation names, and then does not use that one's pictures", async () => {
    const { problems, images } = await check(
      inSpanish(
        {},
        {
          ...PAGES,
          "pages/faq.es.md": outdate("# P\n\n[a](gone.md) [b](/gone/) ![c](gone.svg) ![d](map.svg)"),
        },
      ),
    );
    expect(problems.filter(({ file }) => file === "pages/faq.es.md").map(({ code }) => code)).toEqual([
      "outdated-translation",
    ]);
    expect(images.has("pages/map.svg")).toBe(false);
  });

  test("still has the anchors of its outdated translation, which other translations link to", async () => {
    const files = {
      ...PAGES,
      "pages/faq.es.md": outdate(PAGES["pages/faq.es.md"]),
      "pages/rules.es.md": "# Normas\n\n[a](faq.md#visados) [b](/faq/#visados)",
    };
    const page = await pageOf(await open(inSpanish({}, files)), "/es/faq/");
    expect(page.values("id")).toEqual(expect.arrayContaining(["visas", "visados"]));
  });

  test("keeps its address under /es/, and the language moves", async () => {
    const files = inSpanish({}, { "pages/es/faq.md": "# Preguntas" });
    expect(await messages(files)).toEqual([
      expect.stringMatching(/^warning: \/es\/faq\/ keeps .* at \/es-2\//),
    ]);
    const content = await open(files);
    expect((await pageOf(content, "/es/faq/")).texts("h1")).toEqual(["Preguntas"]);
    expect((await pageOf(content, "/es-2/contact/")).texts("h1")).toEqual(["Contacto"]);
  });
});

describe("the check", () => {
  const rooms = [
    { ...TALK, room: "Hall" },
    { ...TALK, id: "other", room: "Room" },
  ];
  const withAbstract = { "2030/schedule.json": [{ ...TALK, abstract: "Text" }] };

  test.each([
    [
      "two rooms with one name",
      inSpanish({ Hall: "Sala", Room: "sala" }, { "2030/schedule.json": rooms }),
      /^error: "Hall" and "Room" would both read/,
    ],
    [
      "a broken link in a translated text",
      inSpanish({ Text: "[x](/nada/)" }, withAbstract),
      /^error: .*\/nada\//,
    ],
    [
      "a broken link in a translated page",
      inSpanish({}, { "pages/a.md": "# A", "pages/a.es.md": "# A\n\n[x](/nada/)" }),
      /^error: .*\/nada\//,
    ],
    [
      "two translations of a text",
      inSpanish({}, { "translations/es.json": [...toEntries({ A: "B" }), ...toEntries({ A: "C" })] }),
      /^error: "A" has another translation on line/,
    ],
    [
      "a wrong placeholder",
      inSpanish({}, { "words.es.json": { "bar.menu": "{x}" } }),
      /^error: "bar.menu" holds \{x\}/,
    ],
    [
      "a translation of no page",
      inSpanish({}, { "pages/a.es.md": "# A" }),
      /^warning: This translates pages\/a.md, which is not there/,
    ],
    [
      "a language that is not listed",
      { "pages/a.md": "# A", "pages/a.fr.md": "# A" },
      /^warning: This is in French, which is not among/,
    ],
    [
      "two files for one language",
      inSpanish({ A: "B" }, { "translations/ES.json": [] }),
      /^error: This is a second file for what translations\/es.json translates/i,
    ],
    [
      "two translations of a page",
      inSpanish({}, { "pages/a.md": "# A", "pages/a.es.md": "# B", "pages/A.ES.md": "# C" }),
      /^error: This is a second file/,
    ],
    [
      "a country's code",
      { "site.json": { ...SITE, languages: ["jp"] } },
      /^warning: "jp" .* Did you mean "ja"/,
    ],
    [
      "a code of nothing",
      { "site.json": { ...SITE, languages: ["sp"] } },
      /^warning: "sp" .* Use a code such as/,
    ],
    ["an ending that is no language", { "pages/a.old.md": "# A" }, /^error: A page's file name/],
    [
      "too many languages",
      { "site.json": { ...SITE, languages: "ar bn de es fr it ja ko nl pt zh".split(" ") } },
      /^error: .*at most 10 languages/,
    ],
  ])("names %s", async (_, files, expected) => {
    expect(await messages(files)).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ["es.json", "translations/es.json"],
    ["translation/es.json", "translations/es.json"],
    ["2030/translations/es.json", "translations/es.json"],
    ["translations/Spanish.json", "translations/es.json"],
    ["translations/es.json.txt", "translations/es.json"],
    ["translations/words.es.json", "words.es.json"],
  ])("says where %s belongs", async (file, meant) => {
    expect(await messages({ "site.json": { ...SITE, languages: ["es"] }, [file]: [] })).toEqual([
      expect.stringContaining(`Save it as ${meant},`),
    ]);
  });

  test.each([
    ["pt-BR", "pt_BR", "café"],
    ["tl", "tl", "café"],
    ["es", "ES", "Cafe\u0301"],
  ])("finds the files of %s as they are spelt: %s, %s", async (code, typed, name) => {
    const content = await open({
      "site.json": { ...SITE, languages: [code] },
      [`translations/${typed}.json`]: toEntries({ A: "B" }),
      [`words.${typed}.json`]: { "bar.menu": "C" },
      "pages/café.md": "# A",
      [`pages/${name}.${typed}.md`]: "# D",
    });
    const [{ texts, words, pages }] = content.languages;
    expect([texts.get("A"), words["bar.menu"], pages.get("pages/café.md")?.title]).toEqual(["B", "C", "D"]);
  });

  test("passes over the translation of a text that has gone", async () => {
    expect(await messages(inSpanish({ Gone: "[x](/nada/)" }))).toEqual([]);
  });

  test("opens an older folder that used these names for something else", async () => {
    const content = await open({
      "site.json": { ...SITE, format: 3, languages: ["es"] },
      "translations/es.json": { hello: "hola" },
      "translations.json": {},
    });
    expect(content.languages[0].texts.size).toBe(0);
  });
});

describe("what has no translation", () => {
  async function markPage(path: string) {
    const files = { "2030/schedule.json": TALKS, "2030/news/2029-01-01-hello.md": "# Hello\n\nFirst post." };
    const content = await open(inSpanish({ Rivers: "Ríos" }, files));
    const mark = createLanguageMarker(content, content.languages[0]);
    const html = mark((await pageOf(content, path)).html);
    return {
      mark,
      html,
      marked: reading(html).texts(({ attribs }) => "data-untranslated" in attribs && attribs.lang === "en"),
    };
  }

  test.each([
    ["/es/2030/talks/talk/", ["A talk", "About silt.", "Main hall"]],
    ["/es/news/", ["Hello", "First post."]],
  ])("is marked with the main language on %s", async (path, expected) => {
    const { marked } = await markPage(path);
    expect(marked).toEqual(expect.arrayContaining(expected));
    expect(marked.join()).not.toMatch(/Ríos|Noticias|Programa/);
  });

  async function listMarked(code: string, path: string) {
    const content = await open({
      "site.json": { ...SITE, languages: [code] },
      "2030/home.json": {
        sections: [{ heading: "Venue", text: "By boat.", image: "a.svg", imageAlt: "A river" }],
      },
      "2030/a.svg": SVG,
      "2030/committee.json": [
        { name: "Ada Example", role: "Chair", links: [{ label: "Website", url: "/contact/" }] },
      ],
    });
    const html = createLanguageMarker(content, content.languages[0])((await pageOf(content, path)).html);
    const isMarked = ({ attribs }) => "data-untranslated" in attribs;
    return [
      ...reading(html).texts(isMarked),
      ...reading(html)
        .all(isMarked)
        .map(({ attribs }) => attribs.alt),
    ];
  }

  test("is marked in a picture's description, and beside a name", async () => {
    expect(await listMarked("es", "/es/")).toContain("A river");
    expect(await listMarked("es", "/es/committee/")).toContain("Website: Ada Example");
  });

  test("includes names only on a page in another script", async () => {
    expect(await listMarked("es", "/es/committee/")).not.toContain("Ada Example");
    expect(await listMarked("ja", "/ja/committee/")).toContain("Ada Example");
  });

  test("is marked once, however often the site is built", async () => {
    const { mark, html } = await markPage("/es/2030/talks/talk/");
    expect(mark(html)).toBe(html);
  });
});
