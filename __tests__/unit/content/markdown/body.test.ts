import { expect, test } from "@jest/globals";
import { parsePage } from "../../../../src/content/markdown";
import { buildTableOfContents, extractSummary } from "../../../../src/content/markdown-pages/body";

const bodyOf = (source: string) => parsePage(`# T\n\n${source}`).body;
const SENTENCE = "The deadline for full papers has moved by two weeks at the request of many authors.";

test.each([
  ["## Heading\n\n**[Go](/a/)**\n\nFirst.[^a]\n\nSecond.\n\n[^a]: Note", "First. Second."],
  ["- Only\n- a list", "- Only - a list"],
  [`${SENTENCE} ${SENTENCE}`, SENTENCE],
  [`${"word ".repeat(14)}Dr. Example ${"word ".repeat(40)}`, expect.stringMatching(/Dr\. Example .*word…$/)],
])("the summary of %j is %j", (source, summary) => {
  expect(extractSummary(bodyOf(source))).toEqual(summary);
});

test.each([
  ["three short parts", "## A\n\nText\n\n".repeat(3), 0],
  ["three long parts", `## A\n\n${SENTENCE.repeat(12)}\n\n`.repeat(3), 3],
  ["six headings", "## A\n### B\n#### C\n".repeat(3), 6],
  ["far too many headings", "## A\n### B\n### C\n".repeat(10), 10],
])("a page of %s gets the right list of contents", (_, source, entries) => {
  expect(buildTableOfContents(bodyOf(source))).toHaveLength(entries);
});
