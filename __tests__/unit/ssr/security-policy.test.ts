import { findEmbeds, findScripts, buildSecurityPolicy, sha256 } from "../../../src/ssr/security-policy";

const policyOf = (html: string) => buildSecurityPolicy(findScripts(html), findEmbeds(html)).split("; ");

test("admits a page's own scripts by hash and by host, and no block of data", () => {
  const html = `<script>run()</script><script type="application/ld+json">{}</script>
    <script src="https://example.org/a.js?b; c"></script><script src="/own.js"></script>`;
  expect(policyOf(html)).toContain(`script-src 'self' 'sha256-${sha256("run()")}' https://example.org`);
});

test("admits a frame only on a page that has a video", () => {
  const frames = (html: string) => policyOf(html).filter((directive) => directive.startsWith("frame-src"));
  expect(frames(`<a data-embed="https://example.org/embed/1">`)).toEqual([
    "frame-src 'self' https://example.org",
  ]);
  expect(frames(`<p>An editor wrote data-embed=&quot;https://example.org/&quot;</p>`)).toEqual([]);
});

test("lets a video's address redirect to any secure host, only on a page that has a video", () => {
  expect(policyOf(`<a data-embed="https://example.org/talk.mp4">`)).toContain("media-src 'self' https:");
  expect(policyOf("<p>No video</p>").join()).not.toContain("https:");
});
