import { describe, expect, test } from "@jest/globals";
import { headersFile, headersFor } from "../../../src/host/headers";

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
  const file = headersFile(prefix, BUNDLES);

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
    expect(headersFor(path)["Cache-Control"]).toBe(value);
  });

  test.each(["/schedule/", "/2030/files/x.js", "/2030/files/static/x.css", "/2030/share-card.png"])(
    "%s is left to the hosts' default, which is to revalidate",
    (path) => {
      expect(sent(file, prefix + path, "Cache-Control")).toEqual([]);
      expect(headersFor(path)["Cache-Control"]).toBe(REVALIDATED);
    },
  );

  test.each(["/", "/schedule/", "/static/photos/a.svg"])("%s gets each security header once", (path) => {
    expect(sent(file, prefix + path, "X-Content-Type-Options")).toEqual(["nosniff"]);
    expect(sent(file, prefix + path, "Referrer-Policy")).toEqual(["strict-origin-when-cross-origin"]);
    expect(sent(file, prefix + path, "Content-Security-Policy")).toEqual(["frame-ancestors 'none'"]);
  });
});

test("with very many bundles, the file stays within Cloudflare's 100 rules and keeps the general ones", () => {
  const file = headersFile(
    "",
    Array.from({ length: 200 }, (_, index) => `chunk-${index}.js`),
  );
  expect(file.match(/^\//gm)).toHaveLength(100);
  expect(sent(file, "/static/a.woff2", "Cache-Control")).toEqual([IMMUTABLE]);
});
