import { checkContent } from "../../../src/content/check";
import { overlayChanges } from "../../../src/content/memory-folder";
import { planEdition } from "../../../src/content/new-edition/plan";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { hideWaitingLinks } from "../../../src/site/menus";
import { check, messages, SITE } from "../content/content-folder";

const labels = (links) => links.map(({ label }) => label);

test("the demo rolls over with no other edit: empty lists wait unseen, and the archive gains the ended year", async () => {
  const before = diskFolder("examples/demo");
  const { files } = await planEdition(before, "2026");
  const demo = overlayChanges(
    before,
    Object.entries(files).map(([file, data]) => ({ file, data })),
  );
  const data = new TextDecoder()
    .decode(demo.read("site.json"))
    .replace('"currentEdition": 2025', '"currentEdition": 2026');
  const { content, problems } = await checkContent(overlayChanges(demo, [{ file: "site.json", data }]));

  expect(
    problems.filter(({ file }) => file === "site.json").map(({ message }) => /2026\/\S+/.exec(message)?.[0]),
  ).toEqual(["2026/news/", "2026/dates.json", "2026/papers.json", "2026/fees.json", "2026/sponsors.json"]);
  const [about, archive] = hideWaitingLinks(content).navigation.slice(-2);
  expect(labels(about.children)).toEqual(["Call for Papers", "Questions and Answers", "Code of Conduct"]);
  expect(labels(archive.children)).toEqual(["ICAI 2025", "ICRCS 2024", "ICRCS 2023", "ICRCS 2022"]);
});

test("a link to an emptied list waits wherever it outlives an edition, and the warning names the file", async () => {
  const link = { label: "Fees", to: "/fees/" };
  const files = {
    "site.json": {
      ...SITE,
      navigation: [link, { label: "More", children: [{ ...link, to: "/2030/fees" }] }],
      footer: { quickLinks: [link] },
      redirects: [{ from: "/prices.html", to: "/fees/" }],
    },
    "pages/faq.md": "# Questions\n\nSee the [fees](/fees/).",
    "2030/fees.json": "",
  };
  expect(await messages(files)).toEqual(
    Array(5).fill(expect.stringMatching("^warning: .*2030/fees.json has nothing")),
  );
  const { content } = await check(files);
  expect(hideWaitingLinks(content)).toMatchObject({
    navigation: [],
    footer: { quickLinks: [] },
    redirects: [],
  });
  expect([...content.pages[0].links]).toEqual([["/fees/", ""]]);
});

test("a link to a section that only last year's home page had waits too", async () => {
  const files = {
    "site.json": { ...SITE, navigation: [{ label: "Sponsors", to: "/#sponsors" }] },
    "2029/event.json": { name: "Old" },
    "2029/sponsors.json": [{ name: "Example" }],
  };
  expect(await messages(files)).toEqual([expect.stringMatching("^warning: .*2030 does not have that yet")]);
});

test.each([
  [
    ["/2027/", "/2028"],
    ["/2027/", "/2028", "/2029/"],
  ],
  [["/2029/"], ["/2029/"]],
  [
    ["/2028/", "/contact/"],
    ["/2028/", "/contact/"],
  ],
])("a dropdown of %j shows %j", async (given, shown) => {
  const { content } = await check({
    "site.json": {
      ...SITE,
      navigation: [{ label: "Past", children: given.map((to) => ({ label: to, to })) }],
    },
    ...Object.fromEntries([2027, 2028, 2029].map((year) => [`${year}/event.json`, { name: `Old ${year}` }])),
  });
  expect(hideWaitingLinks(content).navigation[0].children.map(({ to }) => to)).toEqual(shown);
});
