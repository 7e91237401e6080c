import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { type Asked, listNeededUrls, getTransferSize } from "../../../../tools/bench/bytes";
import { readPhotoStamps, listPhotosWrittenSince } from "../../../../tools/bench/parts/rebuild";
import { median, type Row, table, runAlternately, getVerdict } from "../../../../tools/bench/rows";
import { getScriptBudget } from "../../../../tools/bench/targets";
import { applyVariant } from "../../../../tools/bench/bench";
import { temporaryFolder, writeFiles } from "../../host/temporary-folder";

describe("bytes", () => {
  const prefetch = (url: string): Asked => ({ url, isPrefetch: true, type: "other" });
  const request = (url: string, type: string): Asked => ({ url, isPrefetch: false, type });

  test("another page's data stays a prefetch when Gatsby reads it back", () => {
    expect(
      listNeededUrls([request("/", "document"), prefetch("/b.json"), request("/b.json", "xhr")], []),
    ).toEqual(["/"]);
  });

  test("what the page runs or preloads counts once, even if it was prefetched first", () => {
    const asked = [
      prefetch("/a.js"),
      request("/a.js", "script"),
      prefetch("/a.json"),
      request("/a.json", "xhr"),
    ];
    expect(listNeededUrls(asked, ["/a.json"])).toEqual(["/a.js", "/a.json"]);
  });

  test("text is gzipped, and compressed formats count as they are", () => {
    const sizes = ["text/html", "image/svg+xml", "image/avif", "font/woff2"].map((type) =>
      getTransferSize(type, Buffer.alloc(5000)),
    );
    expect(sizes.map((size) => (size < 100 ? "gzipped" : size))).toEqual(["gzipped", "gzipped", 5000, 5000]);
  });

  test("only a picture earns the larger script budget, not a style or a script that mentions one", () => {
    expect(getScriptBudget('<div class="a" data-gatsby-image-wrapper=""></div>')).toBe(115_000);
    expect(
      getScriptBudget(
        '<style>.gatsby-image-wrapper{}</style><script>$("[data-gatsby-image-wrapper]")</script>',
      ),
    ).toBe(92_000);
  });
});

describe("a page's variants", () => {
  const around = (scripts: string): string =>
    `<script>first()</script><img src="a">${scripts}<script>last()</script>`;
  const page = around(
    '<script data-loader="/framework-1.js /app-2.js /component-3.js" data-preload="/c.json">if (a < b)\nload()</script>',
  );

  test("the floor loses the loader and nothing else", () => {
    expect(applyVariant(page, "floor")).toBe(around(""));
  });

  test("the stock page has Gatsby's own tags in its place", () => {
    expect(applyVariant(page, "stock")).toBe(
      around('<script src="/framework-1.js" async></script><script src="/app-2.js" async></script>'),
    );
  });

  test("a page without the loader is never compared with itself", () => {
    expect(() => applyVariant(around(""), "floor")).toThrow("no <script data-loader>");
  });
});

describe("runs", () => {
  test("the median is by number, and of no readings is no number", () => {
    expect([median([100, 9, 20]), median([4, 1, 3, 2]), median([])]).toEqual([20, 2.5, NaN]);
  });

  test("two things take turns at going first", async () => {
    let clock = 0;
    const tick = (): Promise<number> => Promise.resolve(++clock);
    expect(await runAlternately(3, tick, tick)).toEqual([
      [1, 4, 5],
      [2, 3, 6],
    ]);
  });
});

describe("the table", () => {
  const paint: Row = { measure: "Paint", subject: "home", unit: "ratio", target: 1.15 };
  const score: Row = { measure: "Score", subject: "home", unit: "score", target: 99 };

  test.each<[Row, string]>([
    [{ ...paint, value: 1.15 }, "met"],
    [{ ...paint, value: 1.151 }, "missed"],
    [{ ...paint, value: NaN }, "missed"],
    [{ ...score, value: 99 }, "met"],
    [{ ...score, value: 98 }, "missed"],
    [score, "not measured"],
  ])("%j is %s", (row, expected) => {
    expect(getVerdict(row)).toBe(expected);
  });

  test("it shows each result beside its target", () => {
    expect(
      table([
        { ...paint, value: 1.3 },
        { ...score, value: 100 },
      ]).split("\n"),
    ).toEqual([
      "Measure  Of    Result  Target   Verdict  Note",
      "Paint    home  1.30×   ≤ 1.15×  missed",
      "Score    home  100     ≥ 99     met",
      "",
      "1 met, 1 missed, 0 not measured.",
    ]);
  });
});

test("a photo counts as processed again when a file is new, or rewritten with the same bytes", () => {
  const workspace = temporaryFolder({ ".cache/photos/a.avif": "a", "public/static/photos/a.avif": "a" });
  fs.utimesSync(path.join(workspace, ".cache/photos/a.avif"), 1, 1);
  const before = readPhotoStamps(workspace);
  expect(listPhotosWrittenSince(workspace, before)).toEqual([]);
  writeFiles(workspace, { ".cache/photos/a.avif": "a", "public/static/photos/b.avif": "b" });
  expect(listPhotosWrittenSince(workspace, before)).toEqual([
    ".cache/photos/a.avif",
    "public/static/photos/b.avif",
  ]);
});
