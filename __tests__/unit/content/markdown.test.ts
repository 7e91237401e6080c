import { describe, expect, test } from "@jest/globals";
import { parsePage, parseText } from "../../../src/content/markdown";
import { plainText } from "../../../src/lib/rich-text";

describe("a text", () => {
  test("keeps emphasis, line breaks, bare addresses and tight lists", () => {
    expect(parseText("*a*\nhttps://example.org\n\n3. b")).toEqual([
      {
        tag: "p",
        children: [
          { tag: "em", children: ["a"] },
          { tag: "br" },
          { tag: "a", href: "https://example.org", children: ["https://example.org"] },
        ],
      },
      { tag: "ol", start: 3, children: [{ tag: "li", children: ["b"] }] },
    ]);
  });

  test.each([
    "<script>alert(1)</script>",
    "# Heading",
    "![a](b.png)",
    "[1]: Example",
    "B.Sc",
    "<std::vector>",
  ])("shows %j as typed", (source) => {
    expect(parseText(source)).toEqual([{ tag: "p", children: [source] }]);
  });

  test.each(["javascript:alert(1)", "JaVa&#83;cript:x", "data:text/html,x", "//example.org", "#here"])(
    "gives %j no href",
    (target) => {
      expect(parseText(`[a](${target})`)).toEqual([{ tag: "p", children: ["a"] }]);
    },
  );
});

describe("a page", () => {
  test("gives up its first heading as the title", () => {
    const { title, body } = parsePage("# The *rules*\n\nBe kind.");
    expect([title, plainText(body)]).toEqual(["The rules", "Be kind."]);
  });

  test("gets an outline without gaps, and anchors that are its own", () => {
    expect(parsePage("# T\n### Main\n##### Q & A\n# Q & A\n## নিয়ম").body).toMatchObject([
      { tag: "h2", id: "main-2" },
      { tag: "h3", id: "q-a" },
      { tag: "h2", id: "q-a-2" },
      { tag: "h3", id: "নিয়ম" },
    ]);
  });

  test("names a local image by its file, and loads no remote one", () => {
    expect(parsePage("![A map](<my map.png>)![b](https://example.org/b.png)").body).toEqual([
      {
        tag: "p",
        children: [{ tag: "img", src: "my map.png", alt: "A map" }, "![b](https://example.org/b.png)"],
      },
    ]);
  });

  test("keeps a table's alignment", () => {
    expect(JSON.stringify(parsePage("| a |\n|--:|\n| b |").body)).toContain(
      '{"tag":"td","children":["b"],"align":"right"}',
    );
  });
});
