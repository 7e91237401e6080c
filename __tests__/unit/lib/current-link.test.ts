import { createCurrentLinkMatcher } from "../../../src/components/layout/nav-bar";

const LINKS = [
  "/",
  "/schedule/",
  "/speakers",
  "/news/",
  "/calls/",
  "/calls/posters/",
  "/2024/",
  "https://example.org/",
];

test.each([
  ["/", { "/": "page" }],
  ["/2025/news/", { "/news/": "page" }],
  ["/2025/talks/opening/", { "/schedule/": "true" }],
  ["/2025/speakers/ada/", { "/speakers": "true" }],
  ["/2025/news/hello/", { "/news/": "true" }],
  ["/calls/posters/", { "/calls/posters/": "page" }],
  ["/2024/talks/opening/", { "/2024/": "true" }],
  ["/contact/", {}],
])("on %s the menu marks %j", (path, marks) => {
  const markOf = createCurrentLinkMatcher(LINKS, path, 2025);
  expect(Object.fromEntries(LINKS.map((link) => [link, markOf(link)]))).toEqual(marks);
});
