import { describe, expect, test } from "@jest/globals";
import { check, type Files, messages, SITE, TALK } from "../content-folder";

const AROUND: Files = {
  "2029/event.json": { name: "Old" },
  "2029/committee.json": [{ name: "A", role: "B" }],
  "2030/home.json": { about: { heading: "About" } },
  "2030/speakers.json": [{ id: "রহিম", name: "A" }],
  "2030/schedule.json": [TALK, { ...TALK, id: "tea", kind: "Break" }],
  "2030/files/call for papers.pdf": "x",
  "2031/event.json": { name: "Next", announcement: "[a](/2031/) [b](/2030/talks/talk/)" },
  "pages/rules.md": "# Rules\n\n[up](#be-kind)\n\n## Be kind",
};

const linkingTo = (to: string, files: Files = {}): Promise<string[]> =>
  messages({ ...AROUND, "site.json": { ...SITE, navigation: [{ label: "A", to }] }, ...files });

test.each([
  ...["/", "/#about", "/contact", "/contact#main", "/ambassadors/?q=a&page=2", "/schedule/#day2", "/2030/"],
  ...[
    "/2029#committee",
    "/2030/talks/talk",
    "/2030/talks/talk/talk.ics",
    "/2030/schedule.ics",
    "/rules#be-kind",
  ],
  ...[
    "/2030/speakers/রহিম/",
    "/2030/files/call for papers.pdf",
    "/2030/files/call%20for%20papers.pdf#page=2",
  ],
  ...["https://example.com/a", "mailto:a@example.com"],
])("%s is a good link", async (to) => {
  expect(await linkingTo(to)).toEqual([]);
});

test("a paper, a track, a date and a group can be linked to, and a wrong anchor gets a short answer", async () => {
  const files = {
    "2030/papers.json": Array.from({ length: 500 }, (_, id) => ({ id: `${id}`, title: "T", authors: ["A"] })),
    "2030/dates.json": [{ id: "due", label: "Due", date: "2030-01-01" }],
    "2030/committee.json": ["A", "B"].map((name) => ({ name, group: name })),
    "2029/dates.json": [{ id: "old", label: "Due", date: "2029-01-01" }],
  };
  const about = async (to: string) => (await linkingTo(to, files)).filter((text) => text.includes(to));
  for (const to of [
    "/papers/#paper-499",
    "/2030/papers/#track-1",
    "/dates/#date-due",
    "/committee/#group-2",
    "/2029/#more",
  ])
    expect(await about(to)).toEqual([]);
  for (const to of ["/papers/#paper-500", "/papers/#track-2", "/dates/#date-none", "/committee/#group-3"])
    expect(await about(to)).toEqual([expect.stringMatching(/^.{0,200}that page has no.{0,400}$/)]);
});

test.each([
  ["/comittee", 'which is not a page or file of this site. Did you mean "/committee/"?'],
  ["/pages/rules.md", 'which is not a page or file of this site. Did you mean "/rules/"?'],
  ["/2030/files/none.pdf", "which is not a page or file of this site."],
  ["/2030/talks/tea/", "which is not a page or file of this site."],
  ["/2029/schedule.ics", "which is not a page or file of this site."],
  ["/2030/schedule.ics/", "but a file's address has no closing slash."],
  ["/2031/", "but 2031 is a draft and is not published."],
  ["/schedule/#day3", 'but that page has no "#day3". Use "#day1" or "#day2", or leave that part out.'],
  ["/2029/#speakers", 'but that page has no "#speakers". Use "#committee", or leave that part out.'],
])("%s leads nowhere", async (to, why) => {
  expect(await linkingTo(to)).toEqual([expect.stringContaining(`error: "to" leads to "${to}", ${why}`)]);
});

test.each(["javascript:alert(1)", "sms:123", "//example.com", "/\t/example.com", "example.com"])(
  "%j is forbidden",
  async (to) => {
    expect(await linkingTo(to)).toEqual([
      expect.stringMatching(/^error: .* but must be a link that starts with/),
    ]);
  },
);

test("a broken file does not make the links into it errors too", async () => {
  expect(await linkingTo("/2030/talks/talk/", { "2030/schedule.json": "[" })).toHaveLength(1);
});

test("a link inside a text is checked", async () => {
  const speaker = { id: "a", name: "A", bio: "[a](javascript:x) [b](/my notes.pdf)" };
  expect(await messages({ "2030/speakers.json": [speaker] })).toEqual([
    'error: A link in "bio" leads to "javascript:x", a kind of link that is not allowed. Start it with "https://", "http://", "mailto:" or "/".',
    'error: "/my notes.pdf" has a space in it, so it would show as text and not as a link or image. Put it between angle brackets: (</my notes.pdf>).',
  ]);
});

describe("a page", () => {
  test("has each fault on its own line and column", async () => {
    const source =
      "# T\n\nSee [a](/none) and\n[b](/none), ![c](https://example.com/c.png)\n\n`[d](not a.link)`";
    expect((await check({ "pages/a.md": source })).problems).toMatchObject([
      { file: "pages/a.md", line: 3, column: 9 },
      { line: 4, column: 5 },
      {
        line: 4,
        column: 18,
        message: 'An image names "https://example.com/c.png", which is on another site.',
      },
    ]);
  });

  test.each(["schedule", "Gallery", "404", "2040", "static", "page-data"])(
    "cannot take /%s/",
    async (slug) => {
      expect(await messages({ [`pages/${slug}.md`]: "# T" })).toEqual([
        `error: The address /${slug}/ is taken by another part of the site. Rename the file.`,
      ]);
    },
  );

  test("needs a heading", async () => {
    const { problems } = await check({ "pages/a.md": "#Rules" });
    expect(problems).toMatchObject([
      { severity: "error", message: "This page has no heading to be its title." },
    ]);
  });
});
