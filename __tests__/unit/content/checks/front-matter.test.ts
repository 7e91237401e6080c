import { expect, test } from "@jest/globals";
import { allMessages, check } from "../content-folder";

const page = (settings: string, text = "Text") => `---\ntitle: Page\n${settings}\n---\n${text}`;

/** For each address, the file of the page that answers there, or the address that it leads on to. */
async function follow(files, ...paths: string[]) {
  const { routes, forwards } = (await check(files)).content.siteMap;
  return paths.map(
    (path) =>
      routes.find((route) => route.path === path)?.context?.file ??
      forwards.find(({ from }) => from === path)?.to,
  );
}

test("a permalink is the page's address, and the address of its file's name leads to it", async () => {
  const files = {
    "pages/cfp.md": page("permalink: /calls/main.html"),
    "pages/a.md": "# A\n[Call](cfp.md) [Call](/cfp/)",
  };
  expect(await follow(files, "/calls/main/", "/cfp/", "/calls/main.html")).toEqual([
    "pages/cfp.md",
    "/calls/main/",
    "/calls/main/",
  ]);
  expect((await allMessages(files)).filter((message) => message.startsWith("error"))).toEqual([]);
});

test("an edition's page keeps its year, and takes the permalink as its short address", async () => {
  const files = { "2030/pages/cfp.md": page("permalink: calls") };
  expect(await follow(files, "/calls/", "/2030/cfp/")).toEqual(["2030/pages/cfp.md", "2030/pages/cfp.md"]);
});

test.each(["/schedule/", "/faq/", "https://example.org/"])(
  "the permalink %s is not used, and check says so",
  async (permalink) => {
    const files = { "pages/cfp.md": page(`permalink: ${permalink}`), "pages/faq.md": "# FAQ" };
    expect(await follow(files, "/cfp/", "/faq/")).toEqual(["pages/cfp.md", "pages/faq.md"]);
    expect(await allMessages(files)).toContainEqual(expect.stringMatching(/^warning: "permalink" is/));
  },
);

test("a page has its language and authors", async () => {
  const { content } = await check({ "pages/a.md": page("lang: pt_BR\nauthor: [Ada Example, Bo Example]") });
  expect(content.pages[0]).toMatchObject({ lang: "pt-BR", authors: ["Ada Example", "Bo Example"] });
});

test("a missing cover, or a broken link in HTML, does not stop a folder that an earlier release built", async () => {
  const messages = await allMessages({
    "pages/a.md": page("image: gone.png", '<a href="/gone/">a</a> <img src="lost.png">'),
  });
  expect(
    messages.filter((message) => /gone|lost/.test(message)).map((message) => message.split(":")[0]),
  ).toEqual(["warning", "warning", "warning"]);
});
