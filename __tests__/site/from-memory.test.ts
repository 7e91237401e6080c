import { build } from "esbuild";
import { checked, pageOf, reading } from "../fixtures/pages";
import { previewPlugin } from "../../src/node/admin/preview-bundle";
import { servedSite, textOf } from "./support/browser";
import { previewAssets } from "./support/preview-assets";
import { keptFolder, readIn, SITES } from "./support/sites";

/** What a page says, and where its links lead. A picture's address is the one thing that differs. */
function saying(html: string, pathPrefix = "") {
  const { title, texts, all, meta, values } = reading(html);
  const links = all("a").map(({ attribs }) => attribs.href?.replace(new RegExp(`^${pathPrefix}(?=/)`), ""));
  return {
    title,
    description: meta("description"),
    text: texts("body"),
    alts: values("alt"),
    links: links.filter(
      (href) =>
        !/\.(webp|svg|jpe?g|png|heic|avif)$|^(webcal|https?):.*schedule\.ics|calendar\.google/i.test(href),
    ),
  };
}

test.each(["demo", "edge"] as const)(
  "each kind of page of the %s says from memory what the built one says",
  async (name) => {
    const { pathPrefix, env } = SITES[name];
    const content = await checked(env.CONTENT_DIR);
    content.site.url = env.SITE_URL;
    const pages = content.siteMap.routes.filter(
      ({ path, isDraft, context }) =>
        path.endsWith("/") &&
        !isDraft &&
        context?.redirect === undefined &&
        path !== content.siteMap.editorPath,
    );
    const kinds = new Map(pages.map(({ path, template = path }) => [template, path]));
    expect(kinds.size).toBeGreaterThan(15);
    for (const path of kinds.values()) {
      const built = saying(readIn(keptFolder(name), `${path}index.html`), pathPrefix);
      expect({ path, ...saying((await pageOf(content, path)).html) }).toEqual({ path, ...built });
    }
  },
);

const demo = servedSite("demo");

test("a browser checks a folder and renders its page, styled, in a frame that runs no script", async () => {
  const contents = `
    import { checkContent } from "./src/content/check";
    import { memoryFolder } from "./src/content/memory-folder";
    import { renderPage } from "./src/preview/render-page";
    window.show = async (files, assets) => {
      const { content } = await checkContent(memoryFolder(files));
      const srcdoc = await renderPage({ content, path: "/", assets, picture: async () => undefined });
      document.body.replaceChildren(Object.assign(document.createElement("iframe"), { srcdoc, sandbox: "" }));
    };`;
  const { outputFiles } = await build({
    plugins: [previewPlugin],
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    write: false,
    logLevel: "silent",
  });
  const page = await demo.open("/contact/", { bypassCSP: true });
  await page.addScriptTag({ content: outputFiles[0].text });
  const files = {
    "site.json": '{ "currentEdition": 2030, "navigation": [] }',
    "2030/event.json": '{ "name": "From <b>memory" }',
  };
  await page.evaluate(([given, assets]) => (window as never).show(given, assets), [files, previewAssets()]);
  const heading = page.frameLocator("iframe").locator("h1");
  await heading.waitFor();
  expect(await textOf(heading)).toBe("From <b>memory");
  expect(await heading.evaluate((element) => getComputedStyle(element).fontFamily)).toMatch(/^"?Figtree/);
});
