import fs from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { parsePage } from "../../../../src/content/markdown";
import { toPlainText, type RichNode } from "../../../../src/lib/text/rich-text";

/** The tree in a short form: `a[href](text)`. Text that looks like HTML stays recognisable as text. */
function sketch(node: RichNode): string {
  if (typeof node === "string") return node;
  const { tag, children, ...facts } = node;
  const values = Object.values(facts).filter((value) => value !== undefined);
  return `${tag}${values.length ? `[${values.join(" ")}]` : ""}(${(children ?? []).map(sketch).join("")})`;
}
const bodyOf = (source: string): string => parsePage(`# T\n\n${source}`).body.map(sketch).join("");
const noticesOf = (source: string): string[] =>
  parsePage(source).notices.map(({ type, text, line }) => `${line + 1} ${type} ${text}`);

test("a page from another site opens whole, without its comment", () => {
  const { title, body, notices } = parsePage(
    fs.readFileSync("__tests__/fixtures/html-and-comments.md", "utf8"),
  );
  expect([title, notices]).toEqual(["Code of conduct", []]);
  expect(body.map(sketch)).toEqual([
    "p(Be kind. This paragraph was wrapped by an editor at eighty columns, and is one paragraph.)",
    "p(First linebr()second line, and xsup(2).)",
    "p(The loss is 3*4*5, and $a_i * b_i$ over $\\{1, 2\\}$.)",
    "p(See a[https://www.example.org](www.example.org) for more.)",
  ]);
});

describe("the title", () => {
  test.each([
    ["# The *rules*\n\nText", "The rules"],
    ["# The <select> and `<b>` <b>tags</b>\n\nText", "The <select> and <b> <b>tags</b>"],
    ['---\nlayout: single\ntitle: "Calls: R&amp;D"\n---\nText', "Calls: R&D"],
    ["---\ntitle: Calls: not valid YAML\nbroken: [\n---\nText", "Calls: not valid YAML"],
    ["---\nheader:\n  title: Inner\ntitle: >\n  Two\n  lines\n---\nText", "Two lines"],
    ["---\n# Settings\ntitle: 2030 # the year\n...\nText", "2030"],
    ['+++\ndate = 2030-01-01\ntitle = "From Hugo"\n[menu]\ntitle = "Menu"\n+++\nText', "From Hugo"],
    ["---\ntitle: Visas\n---\n# Visas\nText", "Visas"],
    ["---\nlayout: page\n---\n# Heading\nText", "Heading"],
    ["---\n---\n# Heading\nText", "Heading"],
    ["<!-- # Old -->\n# New\nText", "New"],
  ])("of %j is %j, and leaves the body", (source, expected) => {
    const { title, body } = parsePage(source);
    expect([title, toPlainText(body)]).toEqual([expected, "Text"]);
  });

  test("of the front matter leaves another first heading in the body", () => {
    expect(parsePage("---\ntitle: Visas\n---\n# Letters").body).toMatchObject([{ tag: "h2", id: "letters" }]);
  });

  test("between two rules is no front matter", () => {
    expect(parsePage("---\n# Visas\nNote: apply early\n\n---\n").title).toBe("Visas");
    expect(toPlainText(parsePage("---\n\nNote: apply early\n\n---\n# Visas").body)).toBe("Note: apply early");
  });
});

describe("a comment", () => {
  test.each([
    ["a <!-- secret --> b", "p(a  b)"],
    ["a <!-- secret\n\n## secret\n\nsecret --> b", "p(a  b)"],
    ["a\n\n    <!-- secret -->\n\nb", "p(a)p(b)"],
    ["- a\n<!-- - secret -->\n- b", "ul(li(a)li(b))"],
    ["|h|\n|-|\n<!-- |secret| -->\n|b|", "table(thead(tr(th(h)))tbody(tr(td(b))))"],
    ["a\n[//]: # (secret)\nb", "p(a b)"],
    ["{% comment %}secret{% endcomment %}a{::comment}secret{:/}", "p(a)"],
    ["- ```\n  a\n  ```\n\n<!-- secret -->", "ul(li(pre(a)))"],
    ["it`s\n<!-- secret -->\n\nit`s", "p(it`s)p(it`s)"],
    ["[a<!-- secret -->](/b/)", "p(a[/b/](a))"],
    ["a\n\n<!-- secret, never closed\n\nsecret", "p(a)"],
  ])("in %j is left out", (source, expected) => {
    expect(bodyOf(source)).toBe(expected);
  });

  test("in code is shown, because the page is about it", () => {
    expect(bodyOf("`<!-- a -->`\n\n```\n<!-- b -->\n```")).toBe("p(code(<!-- a -->))pre(<!-- b -->)");
  });
});

describe("HTML", () => {
  test.each([
    ["H<sub>2</sub>O<BR/>1<sup>*st*</sup>", "p(Hsub(2)Obr()1sup(em(st)))"],
    ["x<sup>2\n\ny</sup>", "p(xsup(2))p(y)"],
    ['x<sup onclick="a()">2</sup>', "p(xsup(2))"],
    ["<details><summary>Q</summary>A</details>", "details(summary(Q)p(A))"],
    [
      "<details>\n    <summary>*Q*</summary>\n    A\n\n- b\n</details>\nc",
      "details(summary(em(Q))p(A)ul(li(b)))p(c)",
    ],
    ["> <details><summary>Q</summary>A\n\nb", "blockquote(details(summary(Q)p(A)))p(b)"],
    ["- <details><summary>Q</summary>A</details>\n- b", "ul(li(details(summary(Q)p(A)))li(p(b)))"],
    ["a <script>\n\nalert(1)\n</script>b<style>p{}</style>", "p(a b)"],
    ['<a href="https://example.org" onclick="a()">a <B>b</B></a>', "p(a[https://example.org](a strong(b)))"],
    ['<a href="javascript:alert(1)">a</a> <a href=" JaVaScRiPt&#58;x">b</a>', "p(a b)"],
    ["Write <your name> and `<b>`", "p(Write <your name> and code(<b>))"],
    [
      '<div class="row">\n    <h3>Chairs</h3>\n    <ul><li>A<li>B</ul>\n</div>',
      "h2[chairs](Chairs)ul(li(A)li(B))",
    ],
    [
      "<table>\n<tr><th>Time<th>Room\n\n<tr><td rowspan=2>9:00<td>A\n<tr><td>B</table>",
      "table(thead(tr(th(Time)th(Room)))tbody(tr(td[2](9:00)td(A))tr(td(B))))",
    ],
    [
      '<figure><img src="a.png" alt="Hall" onerror="a()"><figcaption>The hall</figcaption></figure>',
      "figure(p(img[a.png Hall]())figcaption(The hall))",
    ],
    ['<img src="https://example.org/a.png" alt="Hall">', "p(Hall)"],
    ["<center>\n\n**Bold**\n\n</center>\n\nAfter", "p(strong(Bold))p(After)"],
    ["Ada<sup>*</sup> and Ben<sup>*</sup>", "p(Adasup(*) and Bensup(*))"],
    ['<span style="text-decoration: line-through">1 May</span> 8 May', "p(s(1 May) 8 May)"],
    ['<iframe src="https://example.org/a">\n\nAfter', "embed[https://example.org/a]()p(After)"],
    [
      '<a href="https://example.org/a"><i class="icon"></i></a>',
      "p(a[https://example.org/a](em()example.org/a))",
    ],
    ["<li>Stray</li></div></table>", "p(Stray)"],
    [
      '<iframe src="https://maps.example.org/a?b=1&amp;c=2" title="Map">No frames</iframe>',
      "embed[https://maps.example.org/a?b=1&c=2 Map]()",
    ],
    [
      '<iframe src="//www.youtube.com/embed/abcdefghijk"></iframe>',
      "video[https://www.youtube.com/embed/abcdefghijk]()",
    ],
    ['<iframe src="javascript:alert(1)"></iframe><iframe srcdoc="<b>"></iframe>', ""],
  ])("%j shows as %s", (source, expected) => {
    expect(bodyOf(source)).toBe(expected);
  });

  test("that is left out is noticed, with its line in the file", () => {
    const source =
      "---\npublished: false\n---\n<!--\n-->\n<script>a</script>\n\n<br style=a> {% include a %}\n\n<!--";
    expect(noticesOf(source).sort()).toEqual([
      "1 draft published: false",
      "10 open-comment <!--",
      "6 html <script>",
      "8 attributes <br style=a>",
      "8 template {% include a %}",
    ]);
  });
});

test.each([
  ['[a]({{ "/faq/" | relative_url }}){:target="_blank"}', "p(a[/faq/](a))"],
  ["[a]({{site.baseurl}}/faq/){: .btn .btn--info}\n{: .text-center}", "p(button[/faq/](a))"],
  ["* Contents\n{:toc}\n\na", "p(a)"],
  ['[a]({{< ref "faq.md#visas" >}})', "p(a[faq#visas](a))"],
  ["{{< youtube abcdefghijk >}}", "video[https://youtu.be/abcdefghijk]()"],
  ['{{< figure src="a map.png" alt="A map" >}}', "p(img[a map.png A map]())"],
  ["## Dates {#when}", "h2[dates](Dates span[when]())"],
  ['## <a name="dates"></a>Dates', "h2[dates](Dates)"],
  ["| a | b\n| c | d\n{: .news}", "table(tbody(tr(td(a)td(b))tr(td(c)td(d))))"],
  ["| a | b |\n|---|\n| c | d |", "table(thead(tr(th(a)th(b)))tbody(tr(td(c)td(d))))"],
  ["| | |\n|-|-|\n| c | d |", "table(tbody(tr(td(c)td(d))))"],
])("Jekyll's or Hugo's %j shows as %s", (source, expected) => {
  expect(bodyOf(source)).toBe(expected);
});

test.each([
  ["a  \nb\\\nc", "p(abr()bbr()c)"],
  ["> [!WARNING]\n> Late", "callout[warning](p(Late))"],
  ["> [!tip]\n>\n> Early", "callout[tip](p(Early))"],
  ["> [!OTHER] a", "blockquote(p([!OTHER] a))"],
  ["**[A](/a/)** [**B**](/b/)", "p(button[/a/](A)button[/b/](B))"],
  ["Or **[A](/a/)**", "p(Or strong(a[/a/](A)))"],
  ["[Opening](https://vimeo.com/1)", "video[https://vimeo.com/1 Opening]()"],
  ["![Opening](https://vimeo.com/1)", "video[https://vimeo.com/1 Opening]()"],
  ["See [it](https://vimeo.com/1)", "p(See a[https://vimeo.com/1](it))"],
  [
    "![A](<my map.png>)![b](https://example.org/b.png)",
    "p(img[my map.png A]()![b](https://example.org/b.png))",
  ],
  ["[a](javascript:alert(1)) [b](//example.org)", "p(a b)"],
  ["| a |\n|--:|\n| b |", "table(thead(tr(th[right](a)))tbody(tr(td[right](b))))"],
])("%j shows as %s", (source, expected) => {
  expect(bodyOf(source)).toBe(expected);
});

test("a table too wide for a phone gives each cell its heading", () => {
  const wide = "| Track | Pages | Reviewing |\n|-|-|-|\n| Demonstrations | 4 | Two anonymous readers each |";
  expect(bodyOf(wide)).toMatch(/^table\[true\].*td\[Pages\]\(4\)/);
});

test("footnotes are numbered as they are met, link both ways, and none is lost", () => {
  expect(bodyOf("a[^y] b[^x] c[^y]\n\n[^x]: X\n[^y]: Y\n[^z]: Z")).toBe(
    "p(afootnote-link[1 #note-1 note-1-link]() bfootnote-link[2 #note-2 note-2-link]() cfootnote-link[1 #note-1]())" +
      "footnotes(li[note-1](p(Yback-link[#note-1-link 1]()))li[note-2](p(Xback-link[#note-2-link 2]()))li[note-3](p(Z)))",
  );
});

test("headings form an outline without gaps, with anchors of their own", () => {
  expect(parsePage("# T\n### Main\n##### Q & A\n# Q & A\n## নিয়ম").body).toMatchObject([
    { tag: "h2", id: "main-2" },
    { tag: "h3", id: "q-a" },
    { tag: "h2", id: "q-a-2" },
    { tag: "h3", id: "নিয়ম" },
  ]);
});
