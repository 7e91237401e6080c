import { isAllowedLink } from "../../../src/lib/addresses/links";
import { truncateText, getInitial } from "../../../src/lib/text/strings";

test.each([
  ["amina", "A"],
  ["e\u0301mile", "E\u0301"],
  ["কৌশিক", "কৌ"],
  ["👩🏽‍🔬 Lab", "👩🏽‍🔬"],
  ["“Sam” Example", "S"],
  ["ßeta", "ß"],
])("the initial of %p is %p", (name, initial) => {
  expect(getInitial(name)).toBe(initial);
});

test("an excerpt is one line, cut between words", () => {
  expect(truncateText("one\n two", 7)).toBe("one two");
  expect(truncateText("one two three", 11)).toBe("one two…");
});

test("links are http, https, mailto or a path of this site", () => {
  const allowed = ["https://example.org", "HTTP://example.org/a", "mailto:a@example.org", "/", "/a/b.pdf"];
  const forbidden = [
    "javascript:alert(1)",
    "data:text/html,x",
    "//example.org",
    "/\\example.org",
    "/\t/example.org",
    "a.pdf",
    "https://",
    "",
  ];
  expect([...allowed, ...forbidden].filter(isAllowedLink)).toEqual(allowed);
});
