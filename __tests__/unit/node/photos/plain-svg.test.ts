import { isPlainSvg } from "../../../../src/node/photos/renditions";

const svg = (inside: string) => `<svg xmlns="http://www.w3.org/2000/svg">${inside}</svg>`;

test("shapes that refer only to each other are published as they are", () => {
  expect(
    isPlainSvg(`<?xml version="1.0"?>${svg('<path id="a" fill="url(#g)"/><use xlink:href="#a"/>')}`),
  ).toBe(true);
});

test.each([
  "<script>alert(1)</script>",
  '<path onclick="alert(1)"/>',
  '<use href="https://example.org/a.svg#a"/>',
  '<path fill="url(https://example.org/a)"/>',
  '<image href="data:image/jpeg;base64,AAAA"/>',
  "<foreignObject/>",
  "<!-- saved by a named person -->",
  '<g inkscape:export-filename="/home/someone/logo.png"/>',
  "<path/>".repeat(10_000),
])("an SVG that holds case %# is drawn to pixels", (inside) => {
  expect(isPlainSvg(svg(inside))).toBe(false);
});
