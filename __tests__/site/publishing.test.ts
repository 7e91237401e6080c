import path from "node:path";
import sharp from "sharp";
import { checkContent } from "../../src/content/check";
import { hasAnchor } from "../../src/content/checks/links";
import { stripLanguage } from "../../src/lib/addresses/languages";
import { checkOptionsOnDisk } from "../../src/node/disk/check-options";
import { diskFolder } from "../../src/node/disk/disk-folder";
import { PROJECT_ROOT } from "../../tools/workspace";
import { eventsIn } from "../fixtures/calendar";
import { attributesOf, hydrated, NO_SCRIPT, pageErrors, servedSite } from "./support/browser";
import { crawl } from "./support/crawl";
import { EDGE_URL, HOSTILE } from "./support/edge-content";
import { filesIn, pagesIn, readIn, SITES, WORKSPACE } from "./support/sites";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const dataOf = (root: string, address: string) =>
  JSON.parse(readIn(root, `/page-data${address === "/" ? "/index/" : address}page-data.json`));

async function routesOf(name: keyof typeof SITES) {
  const dir = path.resolve(PROJECT_ROOT, SITES[name].env.CONTENT_DIR);
  return (await checkContent(diskFolder(dir), checkOptionsOnDisk(dir))).content.siteMap.routes;
}

/** A page such as /dates/ is the same as /2025/dates/, and names that as its own address. */
async function permanentPagesOf({ name, root }) {
  const aliases = (await routesOf(name)).filter(({ aliasOf }) => aliasOf).map((route) => route.path);
  return pagesIn(root).filter((address) => !aliases.includes(stripLanguage(address, ["/es"])));
}

describe.each([shipped, demo, edge])("the $name site", (site) => {
  test("has every anchor that `check` accepts, and `check` accepts those that its pages offer", async () => {
    const pages = new Set(pagesIn(site.root));
    const faults = (await routesOf(site.name))
      .filter((route) => pages.has(route.path))
      .flatMap(({ path: address, anchors = [] }) => {
        const html = readIn(site.root, `${address}index.html`);
        const offered = [...html.matchAll(/<a [^>]*href="#([^"]+)"/g)].map(([, anchor]) => decodeURI(anchor));
        return [
          ...anchors.filter((id) => !html.includes(` id="${id}"`)).map((id) => `${address} lacks #${id}`),
          ...offered.filter((id) => !hasAnchor(anchors, id)).map((id) => `${address}#${id} is refused`),
        ];
      });
    expect(faults).toEqual([]);
  });

  test("has no broken link, missing anchor or file from a third party", async () => {
    const { faults, seen } = await crawl(site);
    expect(faults).toEqual([]);
    expect(seen).toEqual(
      expect.arrayContaining(
        [".woff2", ".avif", ".js", ".ico"].map((ending) => expect.stringContaining(ending)),
      ),
    );
  });

  test("logs no error on any kind of page, far from the congress's zone", async () => {
    const timezoneId = site === demo ? "Pacific/Auckland" : "America/Los_Angeles";
    const page = await site.open("/404.html", { timezoneId });
    const kinds = pagesIn(site.root).map((address) => {
      const { componentChunkName, result } = dataOf(site.root, address);
      return [`${componentChunkName} ${result.pageContext.year}`, address] as const;
    });
    for (const address of new Map(kinds).values()) {
      await page.goto(site.url(address));
      await hydrated(page);
    }
    expect(pageErrors).toEqual([]);
  });

  test("has no null byte in any page", () => {
    const pages = pagesIn(site.root).map((address) => `${address}index.html`);
    expect(pages).toContain("/index.html");
    expect(pages.filter((file) => readIn(site.root, file).includes("\0"))).toEqual([]);
  });

  test("gives each page a title and a description of its own, within its language", async () => {
    const read = (html: string, pattern: RegExp) =>
      [/<html[^>]* lang="([^"]+)/, pattern].map((each) => each.exec(html)[1]).join();
    const distinct = (addresses: string[], pattern: RegExp) =>
      new Set(addresses.map((address) => read(readIn(site.root, `${address}index.html`), pattern))).size;
    const pages = await permanentPagesOf(site);
    expect(pages).toContain("/");
    expect(distinct(pages, /<title[^>]*>([^<]+)/)).toBe(pages.length);
    // These posts have one and the same text.
    const described = pages.filter((address) => !address.startsWith("/2017/news/post-"));
    expect(distinct(described, /<meta name="description" content="([^"]+)/)).toBe(described.length);
  });
});

describe("the security policy", () => {
  test("is in every page, with no way in for a third party or an inline script", () => {
    const pages = filesIn(edge.root).filter((name) => /(index|404)\.html$/.test(name));
    expect(pages).toEqual(expect.arrayContaining(["/index.html", "/404.html"]));
    for (const file of pages) {
      const policies = [
        ...readIn(edge.root, file).matchAll(/<meta http-equiv="Content-Security-Policy" content="([^"]+)"/g),
      ];
      expect(policies.map(([, policy]) => policy.replaceAll("&#x27;", "'"))).toEqual([
        expect.stringMatching(/^default-src '(self|none)'; script-src( 'self')?( 'sha256-[^']+')+(;|$)/),
      ]);
    }
  });

  test("stops a script that is not ours", async () => {
    const page = await shipped.open("/");
    await page.evaluate(() =>
      document.body.append(
        Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }),
      ),
    );
    expect(await page.title()).not.toBe("ran");
    expect(pageErrors.splice(0)).toEqual([expect.stringContaining("Content Security Policy")]);
  });

  test("_headers makes every bundle immutable, under the path prefix", () => {
    const headers = readIn(edge.root, "/_headers");
    const bundles = filesIn(edge.root).filter((file) => /^\/[^/]+\.js$/.test(file) && file !== "/offline.js");
    expect(headers).not.toContain("/offline.js\n  Cache-Control: public, max-age=31536000");
    expect(bundles.length).toBeGreaterThan(5);
    for (const file of bundles)
      expect(headers).toContain(`/my-congress${file}\n  Cache-Control: public, max-age=31536000, immutable`);
  });
});

describe("with an address", () => {
  const structuredData = async (address: string, options = {}) =>
    JSON.parse(
      await (await edge.open(address, options)).locator("script[type='application/ld+json']").textContent(),
    );

  test("a page has a canonical URL and its edition's card", async () => {
    const page = await edge.open("/2021/", NO_SCRIPT);
    expect(await attributesOf(page.locator("link[rel=canonical]"), "href")).toEqual([`${EDGE_URL}/2021/`]);
    expect(
      await attributesOf(page.locator("meta[property='og:image'], meta[name='twitter:image']"), "content"),
    ).toEqual(Array(2).fill(expect.stringContaining(`${EDGE_URL}/2021/share-card.png?v=`)));
    expect(await sharp(path.join(edge.root, "2021/share-card.png")).metadata()).toMatchObject({
      width: 1200,
      height: 630,
    });
  });

  test("the sitemap lists every page, and robots.txt names it", async () => {
    const listed = [...readIn(edge.root, "/sitemap.xml").matchAll(/<loc>(.*?)<\/loc>/g)].map(
      ([, url]) => url,
    );
    expect(listed.sort()).toEqual(
      (await permanentPagesOf(edge)).map((address) => EDGE_URL + encodeURI(address)).sort(),
    );
    expect(readIn(edge.root, "/robots.txt")).toContain(`Sitemap: ${EDGE_URL}/sitemap.xml`);
  });

  test("JSON-LD describes the edition as an online event", async () => {
    expect(await structuredData("/")).toMatchObject({
      "@type": "Event",
      name: "Edge 2025",
      startDate: "2025-10-25",
      endDate: "2025-10-27",
      eventAttendanceMode: "https://schema.org/OnlineEventAttendanceMode",
      location: { "@type": "VirtualLocation", url: `${EDGE_URL}/` },
    });
  });

  test.each([NO_SCRIPT, {}])(
    "JSON-LD keeps a talk's title and its speakers' names as text (%j)",
    async (options) => {
      const talk = await structuredData("/2025/talks/opening/", options);
      expect(talk).toMatchObject({
        name: HOSTILE,
        startDate: "2025-10-25T08:00:00.000Z",
        performer: [{ name: HOSTILE }, {}],
      });
      expect(await structuredData("/2025/speakers/hostile/", options)).toMatchObject({
        "@type": "Person",
        name: HOSTILE,
      });
    },
  );
});

test("with no address, nothing points at a made-up one", () => {
  expect(filesIn(demo.root)).not.toContain("/sitemap.xml");
  for (const file of [
    "/robots.txt",
    "/2025/schedule.ics",
    ...pagesIn(demo.root).map((address) => `${address}index.html`),
  ]) {
    expect(readIn(demo.root, file)).not.toMatch(/localhost|rel="canonical"|og:url|og:image|Sitemap:|^URL/m);
    // Structured data may give only the addresses that editors typed.
    const structured = /ld\+json[^>]*>(.*?)<\/script>/s.exec(readIn(demo.root, file))?.[1] ?? "";
    expect(structured).not.toMatch(/"url":"(?!https:\/\/example\.org\/)/);
  }
});

test("the calendar is served as one, with every talk and no break", async () => {
  const response = await fetch(edge.url("/2025/schedule.ics"));
  expect(response.headers.get("content-type")).toMatch(/^text\/calendar/);
  const events = eventsIn(await response.text());
  expect(events).toHaveLength(6);
  expect(events[0]).toMatchObject({
    summary: HOSTILE,
    start: "2025-10-25T08:00:00.000Z",
    url: `${EDGE_URL}/2025/talks/opening/`,
  });
});

test("the committed query types are those that the build generates", () => {
  const file = "src/gatsby-types.d.ts";
  expect(
    readIn(PROJECT_ROOT, file) === readIn(WORKSPACE, file) || `Run "npm run demo" and commit ${file}.`,
  ).toBe(true);
});
