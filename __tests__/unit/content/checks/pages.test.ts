import { describe, expect, test } from "@jest/globals";
import { allMessages, check, EVENT, type Files, messages, SITE, SVG, TALK } from "../content-folder";

const NOW = "2030-07-01T00:00Z";
const DATES = [{ id: "due", label: "Due", date: "2030-06-01" }];

async function pagePaths(files: Files, now = NOW): Promise<string[]> {
  const { content, problems } = await check(files, now);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  return (content?.siteMap.routes ?? [])
    .filter(
      ({ template = "", path, isDraft }) =>
        !isDraft && (/^(markdown|news)/.test(template) || path === "/news.xml"),
    )
    .map(({ path }) => path)
    .sort();
}

describe("addresses", () => {
  test("follow the folders, and an edition's page is at the short one only while it is current", async () => {
    const files = {
      "pages/calls/index.md": "# A",
      "pages/help/_index.md": "# A",
      "2030/pages/calls/demos.md": "# A",
      "2029/event.json": { name: "Old" },
      "2029/pages/visas.md": "# A",
      "2031/event.json": { name: "Draft" },
      "2031/pages/venue.md": "# A",
    };
    expect(await pagePaths(files)).toEqual([
      "/2029/visas/",
      "/2030/calls/demos/",
      "/calls/",
      "/calls/demos/",
      "/help/",
    ]);
  });

  test("of pages/ are kept when an edition's page or the news wants them, and check says where those are", async () => {
    const files = {
      "pages/faq.md": "# A",
      "pages/news.md": "# A",
      "2030/pages/faq.md": "# B",
      "2030/news/2030-01-01-a.md": "# C",
    };
    const { content } = await check(files, NOW);
    const fileAt = (address: string) =>
      content?.siteMap.routes.find(({ path }) => path === address)?.context?.file;
    expect(["/faq/", "/news/", "/2030/faq/"].map(fileAt)).toEqual([
      "pages/faq.md",
      "pages/news.md",
      "2030/pages/faq.md",
    ]);
    expect(await messages(files, NOW)).toEqual([
      expect.stringContaining("is at /2030/faq/ instead"),
      expect.stringContaining("is at /2030/news/ instead"),
    ]);
  });

  test.each([
    [
      { "2030/pages/schedule.md": "# A" },
      "The address /2030/schedule/ is taken by another part of the site.",
    ],
    [{ "pages/static/a.md": "# A" }, "The address /static/a/ is taken by another part of the site."],
    [{ "pages/a.md": "# A", "pages/A/index.md": "# A" }, "is taken by pages/"],
    [{ "pages/Our Calls/Demo Track.md": "# A" }, 'Did you mean "our-calls/demo-track.md"?'],
    [{ "2030/news/open.md": "# A" }, 'its day and then its address, like "2030-06-01-deadline-moved.md"'],
    [{ "2030/news/2030-6-1 We open.md": "# A" }, 'Did you mean "2030-06-01-we-open.md"?'],
    [{ "2030/news/2030-02-30-a.md": "# A" }, '"2030-02-30" is not a day of the calendar.'],
    [
      { "2030/news/2030-01-01-a.md": "# A", "2030/news/2030-01-02-a.md": "# A" },
      "/2030/news/a/ is taken by 2030/news/2030-01-01-a.md.",
    ],
  ])("%j is refused", async (files, message) => {
    expect(await messages(files, NOW)).toEqual([expect.stringContaining(message)]);
  });
});

test("a post waits for a build on its day, in the edition's zone", async () => {
  const files = {
    "2030/event.json": { ...EVENT, timeZone: "Asia/Dhaka" },
    "2030/news/2030-06-02-a.md": "# A",
  };
  expect(await pagePaths(files, "2030-06-01T17:59Z")).toEqual([]);
  expect(await messages(files, "2030-06-01T17:59Z")).toEqual([
    expect.stringContaining("until the site is built on or after 2030-06-02"),
  ]);
  expect(await pagePaths(files, "2030-06-01T18:00Z")).toEqual([
    "/2030/news/",
    "/2030/news/a/",
    "/news.xml",
    "/news/",
  ]);
});

test("one link to a folder's page is enough for them all", async () => {
  const pages = { "pages/calls/a.md": "# A\n[b](b.md)", "pages/calls/b.md": "# B" };
  expect(await allMessages(pages)).toEqual([expect.stringContaining("Nothing links to /calls/a/")]);
  expect(
    await allMessages({ ...pages, "site.json": { ...SITE, navigation: [{ label: "B", to: "/calls/b/" }] } }),
  ).toEqual([]);
});

describe("a link", () => {
  const others = {
    "pages/rules.md": "# Rules",
    "2030/pages/faq.md": "# FAQ\n## Q & A",
    "2030/pages/calls/index.md": "# Calls",
    "2030/pages/calls/map.svg": SVG,
    "2030/files/a b.pdf": "x",
    "2030/dates.json": DATES,
    "2030/schedule.json": [TALK],
    "2030/news/2030-01-01-open.md": "# Open",
    "2030/news/2030-12-01-later.md": "# Later",
    "2031/event.json": { name: "Next" },
  };
  async function follow(link: string, currentEdition = 2030) {
    const file = "2030/pages/calls/demos.md";
    const files = {
      ...others,
      "site.json": { ...SITE, currentEdition },
      [file]: `# Demos\n[a](<${link}>)\n## How To`,
    };
    const { content, problems } = await check(files, NOW);
    const said = problems.filter(
      (problem) => problem.file === file && !problem.message.startsWith("Nothing links"),
    );
    const [to = link] = content?.pages.find((page) => page.file === file)?.links.values() ?? [];
    return { to, said: said.map(({ severity, message, fix }) => `${severity}: ${message} ${fix}`) };
  }

  test.each([
    ["index.md", "/2030/calls/"],
    ["./", "/2030/calls/"],
    ["../faq.md#q--a", "/2030/faq/#q-a"],
    ["../../faq/", "/2030/faq/"],
    ["faq.html", "/2030/faq/"],
    ["../../../pages/rules.md", "/rules/"],
    ["../../news/2030-01-01-open.md", "/2030/news/open/"],
    ["../../files/a b.pdf", "/2030/files/a%20b.pdf"],
    ["/faq.html", "/faq/"],
    ["schedule.html", "/schedule/"],
    ["#How-To", "#how-to"],
    ["www.example.com/a", "www.example.com/a"],
    ["/dates/", "/dates/"],
    ["map.svg", "map.svg"],
    ["tel:+8800000555010", "tel:+8800000555010"],
  ])("to %s leads to %s", async (link, to) => {
    expect(await follow(link)).toEqual({ to, said: [] });
  });

  test.each([
    ["/faq/", "/2030/faq/"],
    ["/dates/", "/2030/dates/"],
    ["/news/", "/2030/news/"],
    ["/schedule/#day2", expect.stringMatching(/^\/2030\/.*#day2$/)],
    ["/rules/", "/rules/"],
    ["/contact/", "/contact/"],
  ])("to %s stays with its edition in the archive", async (link, to) => {
    expect(await follow(link, 2031)).toEqual({ to, said: [] });
  });

  test.each([
    ["/fees/", "until 2030 has something to show at /fees/"],
    ["/2030/news/later/", "until that post is published, on 2030-12-01"],
  ])("to %s is text until there is such a page", async (link, message) => {
    expect(await follow(link)).toEqual({ to: "", said: [expect.stringMatching(`^warning: .*${message}`)] });
  });

  test.each([
    ["indx.md", 'which is not a page beside this one. Did you mean "index.md"?'],
    ["example.com/a", 'Did you mean "https://example.com/a"?'],
    ["poster.pdf", 'Put it in 2030/files/, and link to "/2030/files/poster.pdf".'],
    ["#none", 'but this page has no "#none". Use "#how-to"'],
    ["../faq.md#none", 'has no "#none"'],
    ["none.png", "which is not in 2030/pages/calls/"],
  ])("to %s is an error", async (link, message) => {
    expect((await follow(link)).said).toEqual([expect.stringContaining(message)]);
  });
});

test("HTML that is left out is named once for each kind, with its place", async () => {
  const source =
    "---\ntitle: A\n---\n\nText\nand <script>a()</script>, <script>b()</script>\n\n<form><input></form>";
  const { problems } = await check({ "2030/news/2030-01-01-a.md": source }, NOW);
  expect(problems).toMatchObject([
    {
      severity: "warning",
      line: 6,
      column: 5,
      message: expect.stringMatching(/"<script>" is left out.*1 more like it/),
    },
    { severity: "warning", line: 8, column: 1, message: expect.stringContaining('"<form>" is left out') },
  ]);
});

test("a page that nests too deep is refused by its name and line", async () => {
  const { problems } = await check(
    { "2030/news/2030-01-01-a.md": `# A\n\n${"*".repeat(5000)}a${"*".repeat(5000)}` },
    NOW,
  );
  expect(problems).toMatchObject([
    {
      severity: "error",
      file: "2030/news/2030-01-01-a.md",
      line: 3,
      message: expect.stringContaining("50 levels"),
    },
  ]);
});

test.each([
  ['<rect width="4" height="4" fill="var(--brand)"/>', "takes a colour from the CSS variable --brand"],
  ['<rect width="4" height="4" fill="none"/>', "comes out blank"],
])("a logo of %s is named, with the fix", async (inside, flaw) => {
  const files = {
    "site.json": { ...SITE, logo: "logo.svg" },
    "logo.svg": SVG.replace("/>", `>${inside}</svg>`),
  };
  expect(await messages(files)).toEqual([
    expect.stringMatching(`^warning: This drawing ${flaw}.* Export it again as a PNG`),
  ]);
});
