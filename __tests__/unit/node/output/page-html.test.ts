import { createHash } from "node:crypto";
import { withScriptLoader, withSecurityPolicy } from "../../../../src/node/output/page-html";

const PAGE = `<head><meta charSet="utf-8"/><script type="application/ld+json">{}</script></head><script>own()</script><script src="/a.js" async></script><script src="/b.js" async></script>`;

const finish = (html: string, loader = "load($&)") =>
  withSecurityPolicy(withScriptLoader(html, loader, ["/data.json", "/b.js"]));
const hashOf = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

test("the loader takes the place of Gatsby's tags, and the policy admits each inline script", () => {
  const html = finish(PAGE);
  expect(html).toContain(`<script data-loader="/a.js /b.js" data-preload="/data.json">load($&)</script>`);
  expect(html).not.toContain("async");
  expect(html).toContain(`script-src 'self' ${hashOf("own()")} ${hashOf("load($&)")};`);
});

test("a page that was finished by an earlier build comes out like a new one", () => {
  expect(finish(finish(PAGE, "older()"))).toBe(finish(PAGE));
});

test("markup that a new Gatsby has changed stops the build", () => {
  expect(() => finish(PAGE.replaceAll(" async", " defer"))).toThrow("script tags");
  expect(() => finish(PAGE.replace("charSet", "other"))).toThrow("charset");
});
