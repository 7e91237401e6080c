import postcss from "postcss";
import { browserFloor } from "../../../../src/node/webpack/browser-floor";

const mended = (css: string) =>
  postcss([browserFloor]).process(css, { from: undefined }).css.replace(/\s+/g, "");

test("a colour that the browser would have to mix stops the build, with the way out", () => {
  expect(() => mended(".a{color:color-mix(in oklab, var(--ink) 50%, transparent)}")).toThrow(/opacity-50/);
});

test.each([
  [".a{height:calc(100svh - 1rem)}", "@supportsnot(height:1svh){.a{height:calc(100vh-1rem)}}"],
  [".a{translate:var(--x) calc(1px + 2px)}", "{.a{transform:translate(var(--x),calc(1px+2px))}}"],
  ["@media screen and not (min-width:48rem){.a{top:0}}", "@mediascreenand(max-width:47.99rem)"],
  ["@media (hover:hover) and (not (min-height:32rem)){.a{top:0}}", "and(max-height:31.99rem){"],
  ["@media not all and (min-width:48rem){.a{top:0}}", "@medianotalland(min-width:48rem)"],
])("%s works in older browsers", (css, expected) => {
  expect(mended(css)).toContain(expected);
});
