import { createHash } from "node:crypto";
import { translateContent } from "../../../src/content/translations/translate";
import { buildExcerpt, markTerms } from "../../../src/lib/search/excerpt";
import { listQueries } from "../../../src/lib/search/query";
import { createSiteSearch } from "../../../src/lib/search/site-index";
import { buildIndexFiles } from "../../../src/site/search/index-files";
import { listSearchRecords } from "../../../src/site/search/records";
import { generatePapers } from "../../../tools/bench/large-edition";
import { check, EVENT, messages, SITE, TALK } from "../content/content-folder";

const SEARCHABLE = { "site.json": { ...SITE, search: true } };

async function listRecords(files, language?: string) {
  const { content, problems } = await check({ ...SEARCHABLE, ...files });
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return listSearchRecords(translateContent(content, language));
}

const buildFiles = (records) =>
  buildIndexFiles(records, 2030, (text) => createHash("sha256").update(text).digest("hex"));

/** Searches the records through their files, as a browser does. */
function openSearch(records) {
  const files = buildFiles(records);
  return createSiteSearch(async (name) => JSON.parse(files.get(name)));
}

function openIndex(records) {
  const search = openSearch(records);
  return async (query: string) => (await search(query, Infinity)).records;
}

async function findPaths(files, query: string) {
  return (await openIndex(await listRecords(files))(query)).map(({ path }) => path);
}

const member = (name: string, group?: string) => ({ name, role: "Chair", group });

describe("the records", () => {
  test("a name is found as a speaker, in a talk, as an author, on the committee and among the ambassadors", async () => {
    const search = openIndex(
      await listRecords({
        "2030/speakers.json": [{ id: "zoe", name: "Zoë Muñoz" }],
        "2030/schedule.json": [{ ...TALK, speakers: ["zoe"] }],
        "2030/papers.json": [{ id: "7", title: "Tides", authors: ["Zoë {Muñoz Vega}"] }],
        // Members without a group are shown first, so she is the third on the page.
        "2030/committee.json": [member("Al", "Advisers"), member("Zoë Muñoz", "Advisers"), member("Bo")],
        "2030/ambassadors.json": [{ id: "A&1", name: "Zoë Muñoz", university: "Example" }],
      }),
    );
    expect(Object.fromEntries((await search("munoz zoe")).map(({ kind, path }) => [kind, path]))).toEqual({
      speaker: "/2030/speakers/zoe/",
      talk: "/2030/talks/talk/",
      paper: "/2030/papers/7/",
      member: "/committee/#member:3",
      ambassador: "/ambassadors/?q=A%261",
    });
  });

  test("a page is found by its headings and its questions, however they are nested", async () => {
    const question = (title: string, answer: string) =>
      `<details>\n<summary>${title}</summary>\n\n${answer}\n\n</details>\n\n`;
    const page = `# Help\n\nWelcome.\n\n## Travel\n\nBy train.\n\n${question("Visa?", `### Letters\n\nAsk early.\n\n${question("Cost?", "Free.")}`)}Or by boat.\n\n> ${question("Food?", "Rice.").replaceAll("\n", "\n> ")}`;
    const records = await listRecords({ "pages/help.md": page });
    expect(records.filter(({ path }) => path.startsWith("/help/"))).toEqual([
      { kind: "page", path: "/help/", title: "Help", text: "Welcome." },
      { kind: "page", path: "/help/#travel", title: "Travel", within: "Help", text: "By train. Or by boat." },
      { kind: "page", path: "/help/#question:1", title: "Visa?", within: "Help", text: "Letters Ask early." },
      { kind: "page", path: "/help/#question:2", title: "Cost?", within: "Help", text: "Free." },
      { kind: "page", path: "/help/#question:3", title: "Food?", within: "Help", text: "Rice." },
    ]);
  });

  test("of the home page, only the sections that are shown are found", async () => {
    const home = {
      about: { heading: "About", text: "Walrus" },
      sections: [{ heading: "Travel", text: "### Trains\n\nWalrus" }],
    };
    expect(await findPaths({ "2030/home.json": home }, "walrus")).toEqual(["/#travel-trains"]);
    expect(await findPaths({ "2030/home.json": { about: home.about } }, "walrus")).toEqual(["/#about"]);
  });

  test("a past edition's people are on its own page while their list is short, and else on the list's", async () => {
    const past = (count: number) => ({
      "2029/event.json": { name: "Congress 2029" },
      "2029/committee.json": Array.from({ length: count }, (_, index) =>
        member(index === 1 ? "Walrus" : `M${index}`),
      ),
      "2029/ambassadors.json": Array.from({ length: count }, (_, index) => ({
        id: String(index),
        name: index === 2 ? "Walrus" : `A${index}`,
        university: "Example",
      })),
    });
    expect((await findPaths(past(3), "walrus")).sort()).toEqual(["/2029/#ambassador:3", "/2029/#member:2"]);
    // The id "2" would bring up "12" and "20" too.
    expect((await findPaths(past(60), "walrus")).sort()).toEqual([
      "/2029/ambassadors/?q=Walrus",
      "/2029/committee/#member:2",
    ]);
  });

  test("the current edition comes first, even where a past one matches better", async () => {
    const files = {
      "2029/event.json": { name: "Congress 2029" },
      "2029/papers.json": [{ id: "1", title: "Walrus", authors: ["Al"] }],
      "2030/papers.json": [
        { id: "1", title: "Seals", authors: ["Al"], abstract: "Also a walrus." },
        { id: "2", title: "The walrus", authors: ["Al"] },
      ],
    };
    expect(await findPaths(files, "walrus")).toEqual([
      "/2030/papers/2/",
      "/2030/papers/1/",
      "/2029/papers/1/",
    ]);
  });

  test("a break leads to its day, once, and a cancelled talk says so", async () => {
    const pause = (id: string, start: string) => ({
      id,
      topic: "Walrus tea",
      kind: "break",
      start,
      minutes: 15,
    });
    const schedule = [
      { ...TALK, topic: "Walrus", status: "cancelled" },
      pause("morning", "2030-08-31 10:00"),
      pause("afternoon", "2030-08-31 15:00"),
    ];
    expect(await openIndex(await listRecords({ "2030/schedule.json": schedule }))("walrus")).toMatchObject([
      { path: "/2030/talks/talk/", within: "Cancelled" },
      { path: "/schedule/#day2", within: "Day 2" },
    ]);
  });

  test("a sponsor is found on its card, a contact by their e-mail address, and a section by its own heading", async () => {
    const files = {
      "site.json": { ...SEARCHABLE["site.json"], contacts: [{ role: "Chair", email: "seal@example.org" }] },
      "2030/sponsors.json": [
        { name: "Al", tier: "Gold" },
        { name: "Walrus", tier: "Silver" },
        { name: "Bo", tier: "Gold" },
      ],
      "2030/home.json": { about: { heading: "About" }, sections: [{ show: "about", heading: "Narwhal" }] },
    };
    expect(await findPaths(files, "walrus")).toEqual(["/2030/sponsors/#sponsor:3"]);
    expect(await findPaths(files, "seal@example.org")).toEqual(["/contact/"]);
    expect(await findPaths(files, "narwhal")).toEqual(["/#about"]);
  });

  test("in a second language, a title or a text without a translation has the main language", async () => {
    const files = {
      "site.json": { ...SEARCHABLE["site.json"], languages: ["es"] },
      "translations/es.json": [{ text: "Tides", translation: "Mareas" }],
      "2030/schedule.json": [{ ...TALK, topic: "Tides", abstract: "They rise." }],
      "2030/papers.json": [{ id: "1", title: "Waves", authors: ["Al"], abstract: "Tides" }],
    };
    const listLanguages = async (language?: string) =>
      (await listRecords(files, language))
        .filter(({ kind }) => kind !== "page")
        .map(({ title, lang, textLang }) => [title, lang, textLang].join());
    expect(await listLanguages("es")).toEqual(["Mareas,,en", "Waves,en,"]);
    expect(await listLanguages()).toEqual(["Tides,,", "Waves,,"]);
  });

  test("a year narrows a search, and a page is found by its name in the address", async () => {
    const papers = [{ id: "1", title: "Tides", authors: ["Zoë"] }];
    const files = {
      "2029/event.json": { name: "Last congress" },
      "2029/papers.json": papers,
      "2030/papers.json": papers,
      "pages/faq.md": "# Questions\n\n## Travel\n\nBy train.",
    };
    expect(await findPaths(files, "zoe 2029")).toEqual(["/2029/papers/1/"]);
    expect(await findPaths(files, "FAQ")).toEqual(["/faq/"]);
  });

  test("drafts, waiting posts and meeting links are in none of the files", async () => {
    const links = `[Join](https://example.org/secret1) https://example.org/secret2?pwd=secret3 (zoom.us/j/secret4) www.secret5.org meet.example.org:8443/secret10 example.org?room=secret11 example.org/#secret12 ZOOM.US/J/SECRET13 参加はhttps://example.org/secret6から`;
    const records = await listRecords({
      "2030/event.json": { ...EVENT, joinUrl: "https://example.org/secret7" },
      "2030/schedule.json": [
        { ...TALK, joinUrl: "https://example.org/secret8", abstract: `Node.js/React ASP.NET/C# ${links}` },
      ],
      "pages/online.md": `# Online\n\n${links}\n\n## https://example.org/secret9\n\nHere.`,
      "2030/news/2030-06-01-later.md": "# Secret post\n\nSecret.",
      "2031/event.json": { name: "Secret 2031" },
      "2031/speakers.json": [{ id: "secret", name: "Secret Speaker" }],
      "2031/committee.json": [member("Secret Member")],
      "2031/pages/call.md": "# Secret call\n\nSecret.",
    });
    expect([...buildFiles(records).values()].join()).not.toMatch(/secret/i);
    expect(records.find(({ kind }) => kind === "talk").text).toBe("Node.js/React ASP.NET/C# Join 参加はから");
  });

  test("an editor's page keeps /search/, and the check says where the search is", async () => {
    const files = { ...SEARCHABLE, "pages/search.md": "# Search committee" };
    expect(await messages(files)).toEqual([expect.stringContaining("is at /search-2/ instead")]);
  });

  test("a site that does not ask for the search has no such page", async () => {
    const { content } = await check({});
    expect(content.siteMap.routes.filter(({ path }) => path.startsWith("/search"))).toEqual([]);
  });
});

describe("the words", () => {
  const searchTexts = (texts: string[], query: string) =>
    openSearch(texts.map((text) => ({ kind: "page", path: "/", title: "-", text })))(query, Infinity);
  const listTerms = (query: string) => listQueries(query)[0].flat(2);

  test.each([
    ["José Łukasz Straße", "jose lukasz strasse"],
    ["Jose", "JOSÉ"],
    ["A visa letter", "visas"],
    ["Two visas", "visa"],
    ["Registration", "regis"],
    ["O’Brien’s e-mail", "o'brien email"],
    ["A.K.M. Example", "akm"],
    ["東京都でビザを申請します", "ビザ"],
    ["東京都でビザを申請します", "申請 東京"],
    ["東京都でビザを申請します", "ﾋﾞｻﾞ"],
    ["如何申请签证邀请函", "签证"],
    ["如何申请签证邀请函", "函"],
    ["使用Python进行分析", "python"],
    ["𠮷田さん", "𠮷田"],
    ["비자를 신청하세요", "비자"],
    ["ভিসার চিঠি", "ভিসা"],
    ["خطاب التأشيرة", "تاشيرة"],
    ["Free wifi", "Wi-Fi"],
    ["Send an email", "e-mail"],
    ["Machine learning", "machine-learning"],
    ["With GPT4", "GPT-4"],
    ["Modern C++20", "c++"],
    ["Paper #12", "paper#12"],
    ["Zusammen\u00adarbeit", "zusammenarbeit"],
    ["A visa letter", "vi"],
    ["A visa letter", "visa l"],
    ["A visa letter", "visa le"],
    ["خطاب التأشيرة", "التأ"],
    ["تأشـــيرة المستشفى", "تاشيره مستشفي"],
    ["২০৩৯ ١٩", "2039 19"],
    ["In 2039", "২০৩৯"],
    ["如何申请签证", "签证申请"],
    ["ビザを申請します", "ビザの申請"],
    ["The constructor of __proto__", "constructor proto"],
  ])("%s is found by %s, and the match is marked", async (text, query) => {
    const { total, terms } = await searchTexts([text], query);
    expect(total).toBe(1);
    expect(markTerms(text, terms).length).toBeGreaterThan(1);
  });

  test.each([
    ["With GPT-4", "GPT-5"],
    ["申し込みの請求書と査証", "申請 査証"],
    ["王先生明天到", "王明"],
    ["Room 123", "room 12"],
    ["Plan C", "C++"],
    ["Modern C++", "C#"],
    ["A visa letter", "visa hotel"],
    ["東京で会う", "京都"],
    ["কালি", "কলি"],
    ["Anything", "?!"],
  ])("%s is not found by %s", async (text, query) =>
    expect((await searchTexts([text], query)).total).toBe(0),
  );

  test.each([
    ["AI", "AI for all", "Fresh air"],
    ["vitamin D", "Vitamin D", "Vitamin C"],
    ["东京大学", "东京大学", "东京的大学"],
  ])("%s finds only its exact match, where there is one", async (query, exact, loose) => {
    const { records } = await searchTexts([loose, exact], query);
    expect(records.map(({ text }) => text)).toEqual([exact]);
  });

  test("marks keep the text's own spelling, and join where they touch", () => {
    expect(markTerms("Dr. Muñoz: 签证邀请函。", listTerms("munoz 签证邀"))).toEqual([
      "Dr. ",
      "Muñoz",
      ": ",
      "签证邀",
      "请函。",
    ]);
  });

  test("an excerpt is the place with most of the words, cut between words", () => {
    const filler = "filler ".repeat(60);
    const pieces = buildExcerpt(`A visa. ${filler}the visa letter ${filler}`, listTerms("visa letter"));
    expect(pieces).toEqual([
      expect.stringMatching(/^…(filler )+the $/),
      "visa",
      " ",
      "letter",
      expect.stringMatching(/^( filler)+…$/),
    ]);
  });
});

describe("the files", () => {
  const records = generatePapers(300).map(({ id, title, abstract }) => ({
    kind: "paper" as const,
    path: id,
    title,
    text: abstract,
  }));

  test("cut into many files, the index finds just what reading every text finds", async () => {
    const search = openIndex(records);
    const { firstTerms } = JSON.parse(buildFiles(records).get("index.json"));
    expect(firstTerms.length).toBeGreaterThan(20);
    // A word's beginning at the edge of a file is also in the file before it.
    for (const term of firstTerms.slice(1).flatMap((first) => [first, first.slice(0, 3)])) {
      const expected = records.filter(({ title, text }) =>
        new RegExp(`\\b${term}`, "i").test(`${title} ${text}`),
      );
      expect((await search(term)).map(({ path }) => path).sort()).toEqual(
        expected.map(({ path }) => path).sort(),
      );
    }
  });

  test("a search goes on after a new build has replaced the files, and after an outage", async () => {
    const build = (title: string) => buildFiles([...records, { kind: "page", path: "/", title }]);
    let files = build("Aardvark");
    const search = createSiteSearch(async (name) => JSON.parse(files.get(name)));
    expect((await search("aardvark", 1)).total).toBe(1);
    files = build("Zzyzx");
    expect((await search("zzyzx", 1)).total).toBe(1);
    files = new Map();
    await expect(search("mole", 1)).rejects.toThrow();
    files = build("Moleskin");
    expect((await search("moleskin", 1)).total).toBe(1);
  });
});
