import { describe, expect, test } from "@jest/globals";
import { namesABreak } from "../../../src/import/values/break-names";
import { safeMarkdown } from "../../../src/import/values/markdown";
import { readPeopleCell } from "../../../src/import/values/names";
import { findReferences } from "../../../src/content/markdown";
import { splitNames } from "./scratch";

describe("abstracts", () => {
  test.each([
    ["<p>One <b>bold </b>word\n&amp; more</p><p>Two</p>", "One **bold** word & more\n\nTwo"],
    ["Topics:<ol><li>a</li>\n<li>b</li></ol>", "Topics:\n\n1. a\n2. b"],
    ['A<br>\n<a href="https://example.org/a (b)">link</a>', "A\n[link](https://example.org/a%20%28b%29)"],
    ['<p><a href="javascript:go()">Run</a><script>go()</script><img src="x.png"></p>', "Run"],
    ["Q&amp;A on R&D&#39;s &notation;", "Q&A on R&D's &notation;"],
    ['<abbr title="x">AI</abbr> in <cite>Nature</cite>', "AI in Nature"],
    ["Write &amp;lt; for &lt;", "Write \\&lt; for <"],
    ["Public<!-- ask for a fee --> text", "Public text"],
    [
      "<h2>Aims</h2><table><tr><th>Part</th><th>Min</th></tr><tr><td>Talk</td><td>20</td></tr></table>",
      "**Aims**\n\n**Part · Min**\nTalk · 20",
    ],
    ["Aims\n====\n```\n# a comment\n```", "**Aims**\n```\n# a comment\n```"],
    ["<b>One<br>two</b>\n- a *list*", "**One**\n**two**\n- a *list*"],
    ["<p>List<T> when a < b</p>", "List<T> when a < b"],
    ["The <script> tag, *in short*", "The <script> tag, *in short*"],
    ["[Notes](/wiki/notes) and [run](javascript:go())", "Notes (/wiki/notes) and run"],
    ["![Chart](https://example.org/c.png)", "[Chart](https://example.org/c.png)"],
  ])("%j becomes %j", (source, markdown) => {
    expect(safeMarkdown(source)).toBe(markdown);
  });

  test.each(["<ftp://example.org>", "[a [b] c](<sms:1>)", "[a](#top 'title')"])(
    "%s leaves no link",
    (source) => {
      expect(findReferences(safeMarkdown(source))).toEqual([]);
    },
  );
});

describe("a cell of speakers", () => {
  test.each([
    ["Ada One, Ben Two, and Cy Three", ["Ada One", "Ben Two", "Cy Three"]],
    ["Ada One\nBen Two / Cy Three", ["Ada One", "Ben Two", "Cy Three"]],
    ["One, Ada; Two, Ben", ["Ada One", "Ben Two"]],
    ["Ada One, PhD & Ben Two (Arts & Crafts, Oslo)", ["Ada One, PhD", "Ben Two (Arts & Crafts, Oslo)"]],
    ["Salt and Pepper", ["Salt and Pepper"]],
    ["TBA", []],
    ["N/A", []],
  ])("%j names %j", (cell, names) => {
    expect(splitNames(cell, { isKnown: (name) => name === "Salt and Pepper" })).toEqual(names);
  });

  test.each([
    ["One, Ada", ["Ada One"]],
    ["Ada One, Example University, Ben Two", ["Ada One (Example University)", "Ben Two"]],
  ])("%s is a question, with the likeliest reading first", (cell, likeliest) => {
    expect(readPeopleCell(cell).readings.slice(0, 2)).toMatchObject([{ 2: likeliest }, { 0: "several" }]);
  });
});

test("only a pause is a break", () => {
  const pauses = ["Break", "LUNCH", "Lunch break", "Tea & prayer break", "Break (15 min)", "Coffee-break"];
  const talks = ["Breakout", "How to break a model", "Ice break", "Break the bias", "Reception"];
  expect([...pauses, ...talks].filter(namesABreak)).toEqual(pauses);
});
