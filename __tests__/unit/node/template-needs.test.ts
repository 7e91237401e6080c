import postcss from "postcss";
import { stylesFor, wordKeysIn } from "../../../src/node/template-needs";

const kept = (css: string, code: string) => stylesFor(postcss.parse(css), code).css;

test.each([
  [".card{top:0}", 'className:"wide card"'],
  [".card.is-open{top:0}", 'className:`card${open?" is-open":""}`'],
  [String.raw`.sm\:w-1\/2,.absent{top:0}`, '"sm:w-1/2"'],
  [String.raw`.text-\[0\.8rem\]:hover{top:0}`, '"text-[0.8rem]"'],
  [".card:not(.absent){top:0}", '"card"'],
  ['a[href$=".pdf"]{top:0}', ""],
  ["@keyframes fade{0.5%{top:0}}", ""],
  [".card{--tw-leading:1;line-height:var(--tw-leading);--own:1}", '"card"'],
])("%s is kept for %s", (css, code) => {
  expect(kept(css, code)).toBe(css);
});

test("a rule that the code cannot use goes, with what only it needed, and a layer keeps its place", () => {
  const css = '@layer a{@media print{.card .fees{top:var(--tw-x)}}}@property --tw-x{syntax:"*"}.card{top:0}';
  expect(stylesFor(postcss.parse(css), '"card" "fees.title"')).toEqual({
    css: "@layer a{}.card{top:0}",
    absentClasses: ["fees"],
  });
});

test("a word's key is found whole, or by the parts of it that the code fixes", () => {
  expect(wordKeysIn('t("fees.title");t(`live.${mark}`);t(`${list}.heading`);a.b.c')).toEqual([
    "fees.title",
    "live.",
    ".heading",
  ]);
});
