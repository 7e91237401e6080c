import fs from "node:fs";
import fc from "fast-check";
import { parsePage } from "../../../src/content/markdown";
import { describeUndo, findUndone } from "../../../src/editor/screens/history";
import { continueList, toggleLineMark, toggleLink, toggleStars } from "../../../src/editor/writing/commands";
import { convertToMarkdown } from "../../../src/import/pages/to-markdown";

/** Runs a command on a text whose selection is marked with ‹ and ›, and returns the result marked in the same way. */
function run(command, marked: string) {
  const [from, to] = [marked.indexOf("‹"), marked.indexOf("›") - 1];
  const text = marked.replace(/[‹›]/g, "");
  const {
    selection: [start, end],
    ...change
  } = command({ text, from, to });
  const result = text.slice(0, change.from) + change.insert + text.slice(change.to);
  return `${result.slice(0, start)}‹${result.slice(start, end)}›${result.slice(end)}`;
}

const [bold, italic] = [toggleStars(2, "bold"), toggleStars(1, "italic")];

test.each([
  ["bold", bold, "a ‹b c› d", "a **‹b c›** d"],
  ["bold", bold, "a **‹b c›** d", "a ‹b c› d"],
  ["bold", bold, "a‹ b ›c", "a **‹b›** c"],
  ["bold", bold, "a wo‹›rd", "a **‹word›**"],
  ["bold", bold, "a ‹›", "a **‹bold›**"],
  ["bold", bold, "‹- one\n\n## two›", "- **‹one**\n\n## **two›**"],
  ["bold", bold, "‹a **b** c›", "**‹a b c›**"],
  ["italic", italic, "**‹b›**", "***‹b›***"],
  ["italic", italic, "***‹b›***", "‹**b**›"],
  ["list", toggleLineMark("- "), "o‹ne\ntw›o\nthree", "‹- one\n- two›\nthree"],
  ["list", toggleLineMark("- "), "‹* one\n- two\n›three", "‹one\ntwo›\nthree"],
  ["numbers", toggleLineMark("1. "), "‹- one\n- two›", "‹1. one\n2. two›"],
  ["heading", toggleLineMark("## "), "Vi‹›sas", "## Vi‹›sas"],
  ["heading", toggleLineMark("## "), "## Vi‹›sas", "Vi‹›sas"],
  ["link", toggleLink, "see ‹this›", "see [this](‹https://›)"],
  ["link", toggleLink, "see [th‹›is](https://example.org/a_(b))", "see ‹this›"],
  ["Enter", continueList, "9. one‹›", "9. one\n10. ‹›"],
  ["Enter", continueList, "- one\n- ‹›", "- one\n\n‹›"],
])("%s (%#)", (_, command, before, after) => {
  expect(run(command, before)).toBe(after);
});

test("Bold twice gives back any plain text, whatever is selected", () => {
  const texts = fc
    .array(fc.constantFrom("word", " ", "\n", "字"), { minLength: 1 })
    .map((parts) => `a${parts.join("")}z`);
  fc.assert(
    fc.property(texts, fc.nat(), (text, cut) => {
      const at = cut % text.length;
      expect(run(bold, run(bold, `${text.slice(0, at)}‹${text.slice(at)}›`)).replace(/[‹›]/g, "")).toBe(text);
    }),
    { seed: 1 },
  );
});

const convert = (html: string) =>
  convertToMarkdown(html, { resolvePicture: (source) => (source === "here.png" ? "kept.png" : undefined) });

test("a paste from a document keeps its bold line, its link and its list, and the rest is not bold", () => {
  expect(convert(fs.readFileSync("__tests__/fixtures/import/from-a-document.html", "utf8"))).toBe(
    "**Call for papers**\n\nSend yours through [our form](https://example.org/submit).\n\n- Tides\n- Silt",
  );
});

test.each([
  [
    '<strike>1 May</strike> <span style="text-decoration: line-through">8 May</span> 9 May',
    "~~1 May~~ ~~8 May~~ 9 May",
  ],
  [
    "<table><tr><td colspan=2><strike>Ada</strike> *Ben*</table>",
    '<table><tbody>\n<tr><td colspan="2"><s>Ada</s> &#42;Ben&#42;</td></tr></tbody></table>',
  ],
  ['<h1><span style="font-weight:700">Fees</span></h1><p>a<br>b<br></p><p>c</p>', "## Fees\n\na\\\nb\n\nc"],
  [
    "<table><tr><td><p>A</p></td><td>B|C</td></tr><tr><td>1</td></tr></table>",
    "| A | B\\|C |\n| - | - |\n| 1 |  |",
  ],
  ["<ol><li>a</li><ol><li>b</li></ol><li>c</li></ol>", "1. a\n   1. b\n2. c"],
  [
    '<a href="javascript:x()">a</a> <img src="here.png" alt="Map"><img src="https://example.org/x.png"> &lt;b&gt;',
    "a ![Map](kept.png) \\<b>",
  ],
  [
    '<a href="https://www.google.com/url?q=https://example.org/&sa=D">a</a><style>p{}</style>',
    "[a](https://example.org/)",
  ],
])("%s becomes Markdown", (html, markdown) => {
  expect(convert(html)).toBe(markdown);
});

test("History marks what is undone, but not what an undone undo has brought back", () => {
  const markUndone = (...messages: string[]) => {
    const changes = messages.map((message, at) => ({ id: String(at), message, author: "", at: "" }));
    return [...findUndone(changes)].map(({ id }) => Number(id));
  };
  expect(markUndone("Undid: Moved A", "Added B", "Moved A", "Moved A")).toEqual([2]);
  expect(markUndone("Undid: Undid: Moved A", "Undid: Moved A", "Moved A")).toEqual([1]);
});

test.each([
  ["Imported speakers.csv", "Imported speakers.csv"],
  ["Changed the page 'Call'", "Changed the page 'Call' and one more"],
])("undoing %s marks it, and not a later change that reads alike", (older, newer) => {
  const change = (id: string, message: string) => ({ id, message, author: "ada", at: "" });
  const changes = [change("b2", newer), change("a1", older)];
  const undo = change("c3", describeUndo(changes[1], changes));
  expect([...findUndone([undo, ...changes])]).toEqual([changes[1]]);
});

test.each([
  ["<p><b>Deadline:</b>May<i>(firm)</i></p>", "Deadline:May(firm)"],
  ["<p>| a | b |</p>", "| a | b |"],
  ["<p>&amp;copy; ~~a~~ {#b} {{ site.url }}</p>", "&copy; ~~a~~ {#b} {{ site.url }}"],
  ["<pre>a\n    *b*</pre>", "a\n    *b*"],
  ["<table><tr><td colspan=2>*a* [b](c)</table>", "*a* [b](c)"],
])("%j still reads the same as a page", (html, text) => {
  const readText = (node) => (typeof node === "string" ? node : (node.children ?? []).map(readText).join(""));
  expect(parsePage(convert(html), { hasTitle: false }).body.map(readText).join("")).toBe(text);
});
