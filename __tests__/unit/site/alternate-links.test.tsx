import { expect, test } from "@jest/globals";
import { renderAlternateLinks } from "../../../src/ssr/alternate-links";

const choices = [
  { code: "en", base: "" },
  { code: "es", base: "/es" },
];

const listAlternates = (url: string | null, head = []) =>
  renderAlternateLinks(
    { layout: { languages: { base: "/es", choices }, build: { url } }, page: { path: "/es/faq/" } },
    head,
  ).map(({ props }) => `${props.hrefLang} ${props.href}`);

test("a page names its canonical address in each language", () => {
  const canonical = <link rel="canonical" href="https://example.org/conf/es/2030/faq/" />;
  expect(listAlternates("https://example.org/conf/es", [canonical])).toEqual([
    "en https://example.org/conf/2030/faq/",
    "es https://example.org/conf/es/2030/faq/",
    "x-default https://example.org/conf/2030/faq/",
  ]);
});

test("a site with no address, and a page that must not be listed, name none", () => {
  expect(listAlternates(null)).toEqual([]);
  expect(listAlternates("https://example.org/es", [<meta key="" name="robots" content="noindex" />])).toEqual(
    [],
  );
});
