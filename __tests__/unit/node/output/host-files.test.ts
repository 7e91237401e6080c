import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { buildHostFiles } from "../../../../src/node/output/host-files";
import { temporaryFolder } from "../../host/temporary-folder";

const filesWith = (staticDir: string) =>
  buildHostFiles({ url: "https://example.org", pathPrefix: "", pages: ["/"], bundles: [], staticDir });

test("an editor's own robots.txt or sitemap is not written over", () => {
  expect([...filesWith(temporaryFolder({ "robots.txt": "" })).keys()]).toEqual(["/sitemap.xml", "/_headers"]);
  expect([...filesWith(temporaryFolder({ "sitemap.xml": "" })).keys()]).toEqual(["/robots.txt", "/_headers"]);
});

test("their _headers is read rightly when PowerShell saved it as UTF-16", () => {
  const [dir, rule] = [temporaryFolder(), "/old/*\n  X-Robots-Tag: noindex\n"];
  fs.writeFileSync(path.join(dir, "_headers"), `\uFEFF${rule}`, "utf16le");
  expect(filesWith(dir).get("/_headers").slice(0, rule.length)).toBe(rule);
});
