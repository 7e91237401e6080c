import { expect, test } from "@jest/globals";
import { toPlainText } from "../../../src/lib/text/rich-text";
import { parseAndTypesetPage, toPlainTitle, typesetTitle } from "../../../src/site/maths";
import { check, SITE } from "../content/content-folder";

const MATHS = { maths: true };
const mathmlFor = (formula: string) => (typesetTitle(formula, MATHS)?.[0] as { mathml: string }).mathml;

test.each([
  ["Gains of $95% on average$ at sea", "Gains of $95% on average$ at sea"],
  ["Save $5&10% or A$ now", "Save $5&10% or A$ now"],
  ["A $95%$ interval", "A 95% interval"],
  ["A $95\\%$ interval", "A 95% interval"],
  ["With $p<5%+x$ only", "With p<5%+x only"],
])("%s loses no character", (title, shown) => expect(toPlainTitle(title, MATHS)).toBe(shown));

test.each([
  ["$\\boxed{x}$", "border:1px solid"],
  ["$$\\begin{array}{l|r}a&b\\end{array}$$", "border-right"],
  ["$$\\begin{equation}a\\end{equation}$$", '<span class="tml-eqn">'],
  ["$$\\begin{alignat*}{2}a&=b&c&=d\\end{alignat*}$$", "<mtable"],
  ["$\\def\\R{\\mathbb{R}}\\R^2$", "ℝ"],
  ["$\\ce{H2O}$", "<msub>"],
])("%s keeps what draws it", (formula, part) => expect(mathmlFor(formula)).toContain(part));

test.each([
  ["a huge table", "$$\\begin{alignat}{999999999}a&b\\end{alignat}$$"],
  ["a size in a macro", "$$\\def\\n{999999999}\\begin{alignedat}{\\n}a&b\\end{alignedat}$$"],
  ["a name in a macro", "$$\\def\\n{at}\\begin{align\\n}{999999999}a&b\\end{align\\n}$$"],
  [
    "macros in macros",
    `$\\def\\a{${"x".repeat(300)}}\\def\\b{${"\\a".repeat(30)}}\\def\\c{${"\\b".repeat(30)}}\\c$`,
  ],
  ["a macro used often", `$\\def\\a{${"x".repeat(300)}}${"\\a".repeat(90)}$`],
  ["a doubling macro", "$\\def\\a#1{\\a{#1#1}}\\a x$"],
  ["a very long formula", `$$\n${"x+".repeat(6000)}x\n$$`],
])("%s stays as typed, with a warning that names the file", async (_, formula) => {
  const source = `# M\n\n${formula}`;
  expect(toPlainText(parseAndTypesetPage(source, MATHS))).toBe(formula);
  const { problems } = await check({ "site.json": { ...SITE, ...MATHS }, "pages/m.md": source });
  expect(problems.filter(({ message }) => message.includes("cannot be typeset"))).toMatchObject([
    { file: "pages/m.md", line: 3, severity: "warning" },
  ]);
});
