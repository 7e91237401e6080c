import { describe, expect, test } from "@jest/globals";
import { findExceededLimit, parsePage, parseText } from "../../../../src/content/markdown";
import { listElements, toPlainText } from "../../../../src/lib/text/rich-text";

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
    "www.",
    "a<br>b <!-- c -->",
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

describe.each([
  ["a text", parseText],
  ["a page", (source: string) => parsePage(source).body],
])("in %s", (_, parse) => {
  test.each([
    "3*4*5",
    "n*m and k*l",
    "2**10 or 3**4",
    "(a+b)*(c+d)*e",
    "$a_i * b_i$ over $\\{1, 2\\}$",
    "$x^*$ and $y^*$",
    "$$a_{*} \\, b_{*}$$",
    "$ \\{x\\} $",
    "\\(a_i\\) and \\[x^2\\]",
  ])("%j keeps every character", (source) => {
    expect(parse(source)).toEqual([{ tag: "p", children: [source] }]);
  });

  test.each([
    ["**$100** or **$50**", "$100 or $50"],
    ["$100 (*early*) or 120 US$", "$100 (early) or 120 US$"],
    ["5$ *or* 6$", "5$ or 6$"],
    ["*A*rtificial **I**ntelligence", "Artificial Intelligence"],
    ["这是**重点**内容", "这是重点内容"],
    ["\\[1\\]", "[1]"],
  ])("%j is no maths", (source, shown) => {
    expect(toPlainText(parse(source))).toBe(shown);
  });

  test("a displayed formula is no list", () => {
    expect(parse("$$\na\n+ b\n$$")).toEqual([{ tag: "pre", children: ["$$\na\n+ b\n$$"] }]);
  });

  test("an address that starts with www. is a link", () => {
    const link = { tag: "a", href: "https://www.example.org/a", children: ["www.example.org/a"] };
    expect(parse("See www.example.org/a.")).toEqual([{ tag: "p", children: ["See ", link, "."] }]);
  });
});

describe("the limits", () => {
  test.each([
    ["emphasis", `${"*".repeat(5000)}a${"*".repeat(5000)}`, "more than 50 levels"],
    ["quotes", `${">".repeat(200)} a`, "more than 50 levels"],
    ["lists", `${"- ".repeat(26)}a`, "more than 50 levels"],
    ["9 MB of stars", "*a ".repeat(3_000_000), "more than 200,000 lines and formatting marks"],
  ])("refuse %s in a text and in a page", (_, source, message) => {
    expect(findExceededLimit(source)?.message).toContain(message);
    expect(parsePage(source).refusal?.message).toContain(message);
    expect(toPlainText(parseText(source)) === source.trim()).toBe(true);
  });

  test("give the line in the file", () => {
    expect(parsePage(`---\ntitle: T\n---\n<!--\n-->\n${"> ".repeat(60)}a`).refusal?.line).toBe(5);
  });

  test("let twenty lists inside each other through, whole", () => {
    const source = `${"- ".repeat(20)}deepest`;
    expect(findExceededLimit(source)).toBeUndefined();
    expect(toPlainText(parsePage(source).body)).toContain("deepest");
  });
});

describe("Chinese, Japanese and Korean", () => {
  test("bold text may end in their punctuation", () => {
    expect(parseText("**截止日期：**六月十五日。")).toEqual([
      { tag: "p", children: [{ tag: "strong", children: ["截止日期："] }, "六月十五日。"] },
    ]);
  });

  test.each([
    ["请访问 https://example.org/submit，然后填写表格。", "https://example.org/submit"],
    ["詳しくはhttps://example.org/cfpをご覧ください。", "https://example.org/cfp"],
    ["詳しくはhttps://example.org/をご覧ください。", "https://example.org/"],
    ["（https://example.org）或 x", "https://example.org"],
    ["见 www.example.org/cfp。谢谢", "https://www.example.org/cfp"],
    ["https://example.org/2030에서 확인", "https://example.org/2030"],
    ["见 https://example.org/wiki/北京。", "https://example.org/wiki/北京"],
  ])("the link in %s is %s", (text, link) => {
    const nodes = parseText(text);
    expect(listElements(nodes).flatMap(({ href }) => (href ? decodeURI(href) : []))).toEqual([link]);
    expect(toPlainText(nodes)).toBe(text);
  });
});
