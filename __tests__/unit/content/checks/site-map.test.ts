import { expect, test } from "@jest/globals";
import { allMessages, check, SITE } from "../content-folder";

const SPONSORS = { "2030/sponsors.json": [{ name: "Example Trust" }] };
const PAPERS = { "2030/papers.json": [{ id: 1, title: "A paper", authors: ["Ada Example"] }] };

const menu = (...links: string[]) => ({
  "site.json": { ...SITE, navigation: links.map((to) => ({ label: "A", to })) },
});

const templates = async (files, ...paths: string[]) => {
  const { routes } = (await check(files)).content.siteMap;
  return paths.map((path) => routes.find((route) => route.path === path)?.template);
};

test("a list has its pages once it has entries", async () => {
  const paths = ["/sponsors/", "/2030/sponsors/"];
  expect(await templates({}, ...paths)).toEqual([undefined, undefined]);
  expect(await templates(SPONSORS, ...paths)).toEqual(["sponsors", "sponsors"]);
  expect(await allMessages(menu("/sponsors/"))).toEqual([
    expect.stringContaining("2030/sponsors.json has nothing to show yet"),
  ]);
});

test("a page keeps the address that a list wants, and check says where the list is", async () => {
  const files = { ...SPONSORS, ...menu("/sponsors/"), "pages/sponsors.md": "# Our own" };
  expect(await templates(files, "/sponsors/", "/2030/sponsors/")).toEqual(["markdown-page", "sponsors"]);
  expect(await allMessages(files)).toEqual([
    "warning: This page keeps the address /sponsors/, so the page that would be there is at /2030/sponsors/ instead. Link to /2030/sponsors/, or rename the file to free the address.",
  ]);
});

test("the editor gives way to a page called admin", async () => {
  const site = { "site.json": { ...SITE, editor: { repo: "owner/name" } } };
  const pathWith = async (files) => (await check(files)).content.siteMap.editorPath;
  expect([
    await pathWith({}),
    await pathWith(site),
    await pathWith({ ...site, "pages/admin.md": "# Office" }),
  ]).toEqual([undefined, "/admin/", "/admin/editor/"]);
});

test.each([
  ["/papers/", PAPERS, "/2030/papers/"],
  ["/rules/", { "pages/rules.md": "# Rules\n\n[Top](/rules/)" }, "/rules"],
  ["/committee/", { "2030/committee.json": [{ name: "A", role: "B" }] }, "/committee/?a=b"],
])("%s is a warning while nothing else links to it", async (path, files, link) => {
  expect(await allMessages(files)).toEqual([
    expect.stringContaining(`warning: Nothing links to ${path}, so`),
  ]);
  expect(await allMessages({ ...files, ...menu(link) })).toEqual([]);
});

test("each section of the home page has an anchor, while it is there", async () => {
  const highlights = { heading: "Highlights", items: [{ title: "A" }] };
  expect(await allMessages({ ...menu("/#highlights"), "2030/home.json": { highlights } })).toEqual([]);
  expect(await allMessages(menu("/#highlights"))).toEqual([expect.stringContaining('has no "#highlights"')]);
});

test("the links of an edition's buttons are checked only while they show", async () => {
  const event = { name: "Congress", actions: [{ label: "Papers", url: "/papers/" }] };
  expect(await allMessages({ "2029/event.json": event })).toEqual([]);
  expect(await allMessages({ "2030/event.json": event })).toEqual([
    expect.stringMatching("^error: .*2030/papers.json has nothing to show yet"),
  ]);
});
