import { expect, test } from "@jest/globals";
import { messages, SITE } from "../content-folder";

const said = (...pairs: string[][]): Promise<string[]> =>
  messages({ "site.json": { ...SITE, redirects: pairs.map(([from, to = "/"]) => ({ from, to })) } });

test("a former site's addresses may lead to a page, an anchor or another site", async () => {
  expect(
    await said(
      ["/2019/cfp.html", "/contact/"],
      ["/program", "/schedule/#day1"],
      ["/a%20b.php", "https://example.com"],
      ["/schedule.html", "/schedule/"],
    ),
  ).toEqual([]);
});

test.each([
  [[["cfp.html"]], 'Did you mean "/cfp.html"?'],
  [[["https://old.example.com/cfp/"]], 'Did you mean "/cfp/"?'],
  [[["/?page_id=3"]], "a static host sees nothing after ? or #"],
  [[["/2019/*"]], "a pattern does not work on every host"],
  [[["/../outside"]], "cannot be the name of a file"],
  [[["/a/%2e%2e/%2e%2e/outside"]], "cannot be the name of a file"],
  [[["/static/a"]], "keeps that address for its own files"],
  [[["/Schedule"]], "which is a page or file of this site"],
  [[["/index.html"]], "which is a page or file of this site"],
  [[["/robots.txt/a"]], "/robots.txt is a file"],
  [[["/a/"], ["/a/index.html"]], "which has a redirect already, on line"],
  [[["/a/", "/a/"]], "which is itself redirected"],
  [[["/a/", "/b/"], ["/b/"]], "which is itself redirected"],
  [[["/a/", "/none/"]], "which is not a page or file of this site"],
  [[["/a/", "mailto:a@example.com"]], "which is not a page"],
])("%j is refused", async (pairs, message) => {
  expect(await said(...pairs)).toEqual([expect.stringContaining(message)]);
});
