import { execFile } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { zipSync } from "fflate";
import sharp from "sharp";
import { FETCH_LIMITS, fetchSite } from "../../../src/cli/fetch-site";
import { openStore } from "../../../src/cli/saving";
import { collectSite, holdInMemory, unzipSite } from "../../../src/import/pages/old-site";
import { planMove } from "../../../src/import/pages/plan-move";
import { filesUnder } from "../../../src/node/disk/files-under";
import { framePage, oldSiteFiles, SIDEBAR } from "../../fixtures/old-site";
import { redCorners, UPRIGHT } from "../../fixtures/pictures";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "import-site-"));
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

function writeFolder(files: Record<string, string | Uint8Array>) {
  const dir = fs.mkdtempSync(path.join(root, "folder-"));
  for (const [name, data] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), data);
  }
  return dir;
}

const NAVIGATION = [{ label: "Ask us", to: "/contact/" }];

function createContent() {
  const dir = writeFolder({
    "site.json": JSON.stringify({ format: 4, currentEdition: 2030, navigation: NAVIGATION }),
    "2030/event.json": '{ "name": "Trial", "timeZone": "UTC", "days": ["2030-08-26"] }',
    "2029/event.json": '{ "name": "Earlier" }',
  });
  const run = (...words: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      const env = { ...process.env, CONTENT_DIR: dir };
      execFile(
        process.execPath,
        ["src/cli/congress.js", "import", "site", ...words],
        { env },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  const read = (file: string) => fs.readFileSync(path.join(dir, file), "utf8");
  const list = () => filesUnder(dir).filter((file) => !file.includes("/."));
  return { dir, run, read, list };
}

const toBuffers = (files: Record<string, string | Buffer>, folder = "") =>
  Object.fromEntries(
    Object.entries(files).map(([name, data]) => [folder + name, new Uint8Array(Buffer.from(data))]),
  );

describe("a folder", () => {
  const content = createContent();
  let [old, report] = ["", undefined];
  beforeAll(async () => {
    old = writeFolder(await oldSiteFiles());
    report = JSON.parse((await content.run(old, "--json")).stdout);
  }, 60_000);

  test("a page keeps its text and its links, and loses the frame", () => {
    expect(content.read("2030/pages/cfp.md")).toBe(`---
title: "Call for Papers"
redirect_from: ["/cfp.html","/2030/cfp.html","/call.html","/2030/call.html"]
imported_from: "/cfp.html"
---

Use [the guide](/2030/files/style-guide.pdf#page=2), and this. See [the venue](/2030/venue/) and [last year's](https://old.example.org/2029/venue/).

### <a id="s2"></a>Rules

1 \\<b> 2
`);
    expect(content.read("2030/pages/welcome.md")).toContain("Read [the rules](/2030/cfp/#s2).");
    expect(content.read("2030/news/2030-01-15-call-is-open.md")).toContain("Send your paper.");
  });

  test("spans and frames stay HTML, without styles or handlers", () => {
    expect(content.read("2030/pages/venue.md")).toContain(
      '<tr><th colspan="2">Rooms</th></tr>\n<tr><td>A</td><td>B</td></tr></tbody></table>\n\n<iframe src="https://maps.example.org/hall"></iframe>',
    );
  });

  test("a thumbnail gives way to its photo, which is upright and has no position", async () => {
    const [, name] = /!\[The hall\]\(\.\.\/(.*?)\)/.exec(content.read("2030/pages/venue.md"));
    const photo = fs.readFileSync(path.join(content.dir, "2030", name));
    expect(await redCorners(photo)).toEqual(UPRIGHT);
    expect((await sharp(photo).metadata()).exif).toBeUndefined();
  });

  test("the result passes the check, and the old addresses open", async () => {
    const { content: checked } = await (await openStore(content.dir)).check();
    expect(checked.siteMap.forwards).toContainEqual(
      expect.objectContaining({ from: "/call.html", to: "/2030/cfp/" }),
    );
    expect(checked.site.redirects).toContainEqual({
      from: "/files/Style Guide.pdf",
      to: "/2030/files/style-guide.pdf",
    });
  });

  test("the old menu comes before the present one, and leads to a page whose address is ours", () => {
    expect(JSON.parse(content.read("site.json")).navigation).toEqual([
      { label: "Start", to: "/" },
      { label: "Welcome", to: "/welcome/" },
      {
        label: "Authors",
        children: [
          { label: "Call", to: "/cfp/" },
          { label: "People", to: "/committee-page/" },
        ],
      },
      { label: "Venue", to: "/venue/" },
      ...NAVIGATION,
    ]);
    expect(content.read("2030/pages/committee-page.md")).toContain("| Ada Example | Chair |");
  });

  test("the report offers a list, and names what was left out", () => {
    expect(report.offers).toEqual([{ list: "committee", file: "2030/pages/committee-page.md", entries: 2 }]);
    expect(report.leftOut.map(({ what }) => what)).toEqual([
      expect.stringContaining("The sidebar says"),
      "/gone.html",
      "/files/reviews.pdf",
    ]);
  });

  test("a second run changes nothing, even after a page was edited and renamed", async () => {
    fs.appendFileSync(path.join(content.dir, "2030/pages/welcome.md"), "\nAn editor's words.\n");
    const [from, to] = ["2030-01-15-call-is-open", "2030-01-16-open"].map(
      (name) => `${content.dir}/2030/news/${name}.md`,
    );
    fs.renameSync(from, to);
    const before = content.list().map(content.read);
    expect((await content.run(old)).stdout).toContain("Nothing to change.");
    expect(content.list().map(content.read)).toEqual(before);
  }, 30_000);

  test("--dry-run writes nothing, and a past --year leaves the menu alone", async () => {
    const other = createContent();
    expect((await other.run(old, "--dry-run")).stdout).toContain(
      "New in 2030: 5 pages, 1 picture and 1 download.",
    );
    expect(other.list()).toHaveLength(3);
    expect((await other.run(old, "--year", "2029")).status).toBe(0);
    expect(other.list()).toContain("/2029/pages/cfp.md");
    expect(JSON.parse(other.read("site.json")).navigation).toEqual(NAVIGATION);
  }, 60_000);
});

test("neither a link nor a symbolic link brings a file from outside the site's folder", async () => {
  const outer = writeFolder({
    "private.pdf": "private",
    "site/index.html": '<a href="../private.pdf">One</a> <a href="link.pdf">Two</a>',
  });
  fs.symlinkSync(path.join(outer, "private.pdf"), path.join(outer, "site/link.pdf"));
  const { stdout } = await createContent().run(path.join(outer, "site"), "--json");
  expect(JSON.parse(stdout).written).toEqual(["2030/pages/welcome.md", "site.json"]);
}, 30_000);

test("a ZIP's own folder is taken off, and a path that leads out of it is ignored", () => {
  const zip = zipSync(
    toBuffers({ "index.html": "", "a/b.pdf": "", "../../out.html": "", "a\\..\\..\\out.pdf": "" }, "backup/"),
  );
  expect([...unzipSite(zip).files.keys()]).toEqual(["index.html", "a/b.pdf"]);
  expect(() => unzipSite(zip.subarray(0, 50))).toThrow("no ZIP file");
  expect(() => unzipSite(zipSync(toBuffers({ "index.md": "" })))).toThrow("no HTML page");
});

describe("pages as real sites have them", () => {
  async function move(text: string, more = {}) {
    const files = toBuffers({
      "index.html": framePage("Start", "<p>Hello</p>"),
      "b.html": framePage("B", "<p>Bee</p>"),
      "a.html": framePage("A", text),
      ...more,
    });
    const site = collectSite(Object.entries(files).map(([name, bytes]) => [name, holdInMemory(bytes)]));
    const preparePicture = async (bytes) => ({ bytes, extension: "png" });
    const plan = await planMove(
      { site, preparePicture, onProgress: () => {} },
      await openStore(createContent().dir),
    );
    const page = plan.edits.find(({ file }) => file === "2030/pages/a.md").wanted as string;
    return { plan, page, body: page.split("---\n\n")[1].trim() };
  }

  test.each([
    [
      "a card that is one link",
      '<p>See</p><a href="b.html"><h3>Bee</h3><p>More</p></a>',
      "See\n\n### [Bee](/2030/b/)\n\nMore",
    ],
    [
      "an address that a script writes",
      "<p>Ask <script>write()</script><noscript>ada at example</noscript></p>",
      "Ask ada at example",
    ],
    [
      "hidden parts",
      '<p>Shown</p><p hidden>Outdated</p><p id="day2" style="display: none">Day 2</p>',
      "Shown\n\nDay 2",
    ],
    [
      "a picture on another site",
      '<p>By <img src="https://cdn.example.org/a.png" alt="Ada"></p>',
      "By [Ada](https://cdn.example.org/a.png)",
    ],
    [
      "a link that is only an icon",
      '<p>Talk <a href="https://example.org/slides.pdf"><svg></svg></a></p>',
      "Talk [slides.pdf](https://example.org/slides.pdf)",
    ],
    ["a page that repeats the sidebar as its own text", `<p>${SIDEBAR}</p><p>More</p>`, `${SIDEBAR}\n\nMore`],
    [
      "a sidebar that only this page has",
      "<p>What the talk is about, in a sentence.</p><aside>Room 2</aside>",
      "What the talk is about, in a sentence.\n\nRoom 2",
    ],
    [
      "a trail of breadcrumbs",
      '<ol class="breadcrumb"><li><a href="./">Up</a></li><li>This very page</li></ol><p>What the talk is about, in a sentence.</p>',
      "What the talk is about, in a sentence.",
    ],
    ["tags that are no HTML", '<p>Ask <ada@example.org>her<o:p a"b></o:p></p>', "Ask her"],
    ["a script as a link", '<p><a href="javascript:act()">Open</a></p>', "Open"],
  ])("%s", async (_, html, markdown) => expect((await move(html)).body).toBe(markdown));

  test("a page without the sidebar keeps a long block that the sidebar has too", async () => {
    const dates = `<div>${"Papers are due in May. ".repeat(10)}</div>`;
    const withSidebar = (text: string) => `<p>${text}</p><div><h2>Soon</h2>${dates}</div>`;
    const { body } = await move("", {
      "index.html": withSidebar("Hello"),
      "b.html": withSidebar("Bee"),
      "a.html": `<h1>Dates</h1>${dates}`,
    });
    expect(body).toBe("Papers are due in May. ".repeat(10).trim());
  });

  test("a title keeps the space of its line break, and its link to a download", async () => {
    const { page } = await move(
      '<h2>A<br>call <a href="a.pdf"><img src="i.png" alt="PDF"></a></h2><p>Text</p>',
      { "a.pdf": "%PDF", "i.png": "i" },
    );
    expect(page).toMatch(/\[!\[PDF\]\(.*\)\]\(\/2030\/files\/a\.pdf\)/);
  });

  test("a download whose address stays the same gets no redirect to itself", async () => {
    const { plan } = await move('<a href="files/a.pdf">Plan</a>', { "files/a.pdf": "%PDF", "look.css": "" });
    expect(plan.edits.at(-1).wanted).toEqual({
      redirects: [{ from: "/files/a.pdf", to: "/2030/files/a.pdf" }],
    });
  });
});

describe("an address", () => {
  const asked: string[] = [];
  const limits = { ...FETCH_LIMITS, pauseMs: 0 };
  const servers = {
    old: http.createServer(),
    other: http.createServer((_, response) => response.end(asked.push("other").toString())),
  };
  const getOrigin = (server: http.Server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  beforeAll(async () => {
    for (const server of Object.values(servers))
      await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const [old, other] = [getOrigin(servers.old), getOrigin(servers.other)];
    const files = {
      ...(await oldSiteFiles()),
      "sitemap.xml": `<urlset><url><loc>${old}/2030/unlinked.html</loc></url></urlset>`,
      "unlinked.html": framePage(
        "Café",
        `<a href="away">Away</a> <a href="/2029/">Earlier</a> <img src="${other}/a.png">`,
      ),
    };
    servers.old.on("request", ({ url }, response) => {
      asked.push(url);
      const name = decodeURI(url)
        .replace("/2030/", "")
        .replace(/(?<=^|\/)$/, "index.html");
      const location = { "/2030": "/2030/", "/2030/away": `${other}/` }[url];
      if (location) return void response.writeHead(301, { location }).end();
      if (!(name in files)) return void response.writeHead(404).end();
      if (!name.endsWith(".html")) return void response.end(files[name]);
      response.setHeader("content-type", "text/html; charset=iso-8859-1");
      response.end(Buffer.from(files[name].replaceAll("https://old.example.org", old), "latin1"));
    });
  });
  afterAll(() => Object.values(servers).forEach((server) => server.close().closeAllConnections()));

  test("the site is fetched once, with its site map's pages, and nothing outside it is asked for", async () => {
    const content = createContent();
    expect((await content.run(`${getOrigin(servers.old)}/2030`)).stdout).toContain(
      "5 pages, 1 picture and 1 download.",
    );
    expect(content.read("2030/pages/unlinked.md")).toContain('title: "Café"');
    expect(asked.filter((url) => !url.startsWith("/2030"))).toEqual([]);
    expect(asked.filter((url) => url === "/2030/cfp.html")).toHaveLength(1);
  }, 60_000);

  test.each([
    [{ pages: 2 }, "2 pages"],
    [{ bytes: 1 }, "0.1 MB"],
    [{ seconds: 0 }, "0 seconds"],
  ])("fetching stops at %j, and says so", async (limit, words) => {
    const { files, leftOut } = await fetchSite(`${getOrigin(servers.old)}/2030/`, () => {}, {
      ...limits,
      ...limit,
    });
    expect(files.size).toBeLessThan(3);
    expect(leftOut.at(-1).why).toBe(`Fetching stopped at the limit of ${words}.`);
  });

  test("an address that leads to another site, or to nothing, is refused", async () => {
    const fetchFrom = (name: string) => fetchSite(`${getOrigin(servers.old)}/2030/${name}`, () => {}, limits);
    await expect(fetchFrom("away")).rejects.toThrow("leads to another site");
    await expect(fetchFrom("none")).rejects.toThrow("status 404");
  });
});
