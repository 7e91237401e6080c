import { describe, expect, test } from "@jest/globals";
import { buildHeadersFile, buildHeaders } from "../../../src/host/headers";

const IMMUTABLE = "public, max-age=31536000, immutable";
const REVALIDATED = "public, max-age=0, must-revalidate";
const BUNDLES = ["app-0123456789abcdef.js", "/styles.0123456789abcdef.css"];

/** Reads `_headers` as Cloudflare Pages does: a splat takes any text, and every matching rule adds its values. */
function sent(file: string, path: string, header: string): string[] {
  return file.split("\n\n").flatMap((block) => {
    const [pattern = "", ...lines] = block.trim().split(/\n +/);
    const matches = new RegExp(`^${pattern.replaceAll(".", "\\.").replace("*", ".*")}$`).test(path);
    const named = lines.filter((line) => line.startsWith(`${header}: `));
    return matches ? named.map((line) => line.slice(header.length + 2)) : [];
  });
}

describe.each(["", "/congress"])("_headers under the prefix %j", (prefix) => {
  const file = buildHeadersFile(prefix, BUNDLES);

  test.each([
    ["/app-0123456789abcdef.js", IMMUTABLE],
    ["/styles.0123456789abcdef.css", IMMUTABLE],
    ["/static/font-0123456789abcdef.woff2", IMMUTABLE],
    ["/static/photos/0123456789abcdef-400.avif", IMMUTABLE],
    ["/", REVALIDATED],
    ["/404.html", REVALIDATED],
    ["/page-data/index/page-data.json", REVALIDATED],
    ["/2030/schedule.ics", REVALIDATED],
    ["/2030/talks/a/talk.ics", REVALIDATED],
  ])("%s gets one Cache-Control, the same as from npm start", (path, value) => {
    expect(sent(file, prefix + path, "Cache-Control")).toEqual([value]);
    expect(buildHeaders(path)["Cache-Control"]).toBe(value);
  });

  test.each(["/schedule/", "/2030/files/x.js", "/2030/files/static/x.css", "/2030/share-card.png"])(
    "%s is left to the hosts' default, which is to revalidate",
    (path) => {
      expect(sent(file, prefix + path, "Cache-Control")).toEqual([]);
      expect(buildHeaders(path)["Cache-Control"]).toBe(REVALIDATED);
    },
  );

  test.each(["/", "/schedule/", "/static/photos/a.svg"])("%s gets each security header once", (path) => {
    expect(sent(file, prefix + path, "X-Content-Type-Options")).toEqual(["nosniff"]);
    expect(sent(file, prefix + path, "Referrer-Policy")).toEqual(["strict-origin-when-cross-origin"]);
    expect(sent(file, prefix + path, "Content-Security-Policy")).toEqual(["frame-ancestors 'none'"]);
  });
});

test("with very many bundles, the file stays within Cloudflare's 100 rules and keeps the general ones", () => {
  const file = buildHeadersFile(
    "",
    Array.from({ length: 200 }, (_, index) => `chunk-${index}.js`),
  );
  expect(file.match(/^\//gm)).toHaveLength(100);
  expect(sent(file, "/static/a.woff2", "Cache-Control")).toEqual([IMMUTABLE]);
});

test("calendars are declared as UTF-8", () => {
  expect(sent(buildHeadersFile("", []), "/2030/dates.ics", "Content-Type")).toEqual([
    "text/calendar; charset=utf-8",
  ]);
});

describe("with an editor's own rules", () => {
  const own =
    "/*\n  Referrer-Policy: no-referrer\n  X-Robots-Tag: noarchive\n\n/static/*\n  Cache-Control: no-store\n";
  const file = buildHeadersFile("", BUNDLES, own);

  test("they are kept as typed, and ours still apply", () => {
    expect(file.startsWith(own)).toBe(true);
    expect(sent(file, "/", "X-Content-Type-Options")).toEqual(["nosniff"]);
    expect(sent(file, "/app-0123456789abcdef.js", "Cache-Control")).toEqual([IMMUTABLE]);
  });

  test("a header that both set gets their value alone", () => {
    expect(sent(file, "/", "Referrer-Policy")).toEqual(["no-referrer"]);
    expect(sent(file, "/static/a.woff2", "Cache-Control")).toEqual(["no-store"]);
  });

  test("a file from Notepad reads the same", () => {
    const saved = buildHeadersFile("", BUNDLES, `\uFEFF${own.replaceAll("\n", "\r\n")}`);
    expect(saved.replaceAll("\r", "")).toBe(file);
  });
});
