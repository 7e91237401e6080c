import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from "@jest/globals";
import { serveSite, type SiteServer } from "../../../src/host/server";
import { temporaryFolder } from "./temporary-folder";

const SCRIPT = "console.log(1);".repeat(200);

const folder = temporaryFolder({
  "outside.txt": "not part of the site",
  "public/index.html": "home",
  "public/404.html": "no such page",
  "public/_headers": "/*",
  "public/app-abc.js": SCRIPT,
  "public/schedule/index.html": "schedule",
  "public/page-data/app-data.json": "{}",
  "public/static/a.avif": SCRIPT,
  "public/static/a.woff2": SCRIPT,
  "public/2030/schedule.ics": "BEGIN:VCALENDAR",
  "public/2030/speakers/নাদিয়া/index.html": "speaker",
  "public/2030/files/100% my #1 talk.pdf": "slides",
  "public/2030/files/x.js": "an editor's script",
});
const root = path.join(folder, "public");

interface Answer {
  status: number | undefined;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

/** `fetch` would tidy the path and undo the compression. */
async function ask(server: SiteServer, target: string, options: http.RequestOptions = {}): Promise<Answer> {
  const request = http
    .request({ host: "127.0.0.1", port: new URL(server.url).port, path: target, ...options })
    .end();
  const [response] = (await once(request, "response")) as [http.IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

afterEach(() => void jest.restoreAllMocks());

describe.each(["", "/congress", "/a%20b/c"])("served under the prefix %j", (pathPrefix) => {
  let server: SiteServer;
  const get = (target: string, options?: http.RequestOptions): Promise<Answer> =>
    ask(server, pathPrefix + target, options);
  beforeAll(async () => void (server = await serveSite({ root, pathPrefix, port: 0 })));
  afterAll(() => server.close());

  test("its address leads to the home page", async () => {
    expect(server.url).toMatch(new RegExp(`^http://localhost:\\d+${pathPrefix}$`));
    expect(await (await fetch(server.url)).text()).toBe("home");
  });

  test.each([
    ["/schedule/?day=2", "text/html; charset=utf-8", "must-revalidate"],
    [encodeURI("/2030/speakers/নাদিয়া/"), "text/html; charset=utf-8", "must-revalidate"],
    ["/page-data/app-data.json", "application/json; charset=utf-8", "must-revalidate"],
    ["/2030/schedule.ics", "text/calendar; charset=utf-8", "must-revalidate"],
    ["/2030/files/100%25%20my%20%231%20talk.pdf", "application/pdf", "must-revalidate"],
    ["/2030/files/x.js", "text/javascript; charset=utf-8", "must-revalidate"],
    ["/app-abc.js", "text/javascript; charset=utf-8", "immutable"],
    ["/static/a.avif", "image/avif", "immutable"],
    ["/static/a.woff2", "font/woff2", "immutable"],
  ])("%s is %s, %s", async (target, type, caching) => {
    expect(await get(target)).toMatchObject({
      status: 200,
      headers: {
        "content-type": type,
        "cache-control": expect.stringContaining(caching),
        "x-content-type-options": "nosniff",
      },
    });
  });

  test.each([
    ...["/nowhere/", "/Schedule/", "/APP-abc.js", "/app-abc.js/", "/static/", "/static", "/static/gone.avif"],
    ...["/_headers", "/%5Fheaders", "//schedule", "/100%", "/%E0%A4%A", "/nowhere//", "/index.html%00"],
    ...["/../outside.txt", "/%2e%2e/outside.txt", "/..%2Foutside.txt", "/..%5Coutside.txt"],
  ])("%s is the 404 page, and is not cached", async (target) => {
    const { status, headers, body } = await get(target);
    expect([status, String(body)]).toEqual([404, "no such page"]);
    expect(headers["cache-control"]).toContain("must-revalidate");
    expect(headers["content-security-policy"]).toBe("frame-ancestors 'none'");
  });

  test("a folder without its closing slash is redirected with its query", async () => {
    const location = `${pathPrefix}/schedule/?q=a%20b&page=2`;
    expect(await get("/schedule?q=a%20b&page=2")).toMatchObject({ status: 302, headers: { location } });
  });

  test("a doubled closing slash is redirected to the page", async () => {
    const location = `${pathPrefix}/schedule/?q=a`;
    expect(await get("/schedule//?q=a")).toMatchObject({ status: 302, headers: { location } });
  });

  test("a POST is refused", async () => {
    expect((await get("/", { method: "POST" })).status).toBe(405);
  });

  test("text is compressed as the browser asks, and pictures are not", async () => {
    const accepting = (encoding: string): http.RequestOptions => ({
      headers: { "accept-encoding": encoding },
    });
    expect(String(gunzipSync((await get("/app-abc.js", accepting("gzip"))).body))).toBe(SCRIPT);
    expect(String(brotliDecompressSync((await get("/app-abc.js", accepting("gzip, br"))).body))).toBe(SCRIPT);
    expect(String((await get("/static/a.avif", accepting("gzip, br"))).body)).toBe(SCRIPT);
  });

  test("a range is a part of the file itself", async () => {
    const { status, body } = await get("/app-abc.js", {
      headers: { range: "bytes=0-1999", "accept-encoding": "gzip" },
    });
    expect([status, String(body)]).toEqual([206, SCRIPT.slice(0, 2000)]);
  });

  test("a range may be counted from the end, as a PDF viewer asks", async () => {
    expect(String((await get("/app-abc.js", { headers: { range: "bytes=-4" } })).body)).toBe("(1);");
  });

  test("an unchanged page is not sent again", async () => {
    const { etag } = (await get("/schedule/")).headers;
    expect((await get("/schedule/", { headers: { "if-none-match": etag } })).status).toBe(304);
  });
});

test("outside the prefix there is nothing but a way in", async () => {
  const server = await serveSite({ root, pathPrefix: "/congress" });
  const targets = ["/", "/congress", "/schedule/", "/congressional/", "/app-abc.js"];
  const answers = await Promise.all(targets.map((target) => ask(server, target))).finally(server.close);
  expect(answers.map(({ status, headers }) => headers.location ?? status)).toEqual([
    "/congress/",
    "/congress/",
    404,
    404,
    404,
  ]);
});

test("a folder that is not there yet answers 404", async () => {
  const server = await serveSite({ root: path.join(folder, "missing") });
  expect((await ask(server, "/").finally(server.close)).status).toBe(404);
});

test.each([undefined, ""])("with the host %j, it listens on this computer only", async (host) => {
  const listen = jest.spyOn(http.Server.prototype, "listen");
  await (await serveSite({ root, host })).close();
  expect(listen.mock.calls).toEqual([[0, "127.0.0.1"]]);
});
