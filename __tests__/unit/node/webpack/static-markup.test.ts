import fs from "node:fs";
import path from "node:path";
import { expect, jest, test } from "@jest/globals";
import { Parser } from "htmlparser2";
import { createElement, memo } from "react";
import * as ours from "../../../../src/node/webpack/static-markup";

const DIST = path.dirname(require.resolve("gatsby-plugin-image"));

/** The plugin's browser code that draws a picture, on the given renderer. */
function pluginOn(renderer: unknown): (props: object) => string {
  const files = fs.readdirSync(DIST).filter((name) => /^lazy-hydrate-.*\.js$/.test(name));
  const commonJs = files.find((name) => fs.readFileSync(path.join(DIST, name), "utf8").includes("exports."));
  Object.assign(globalThis, { navigator: globalThis.navigator ?? {} });
  jest.resetModules();
  jest.doMock("react-dom/server", () => renderer);
  return jest.requireActual<{ renderImageToString: (props: object) => string }>(path.join(DIST, commonJs))
    .renderImageToString;
}

function parsed(html: string): unknown[] {
  const parts: unknown[] = [];
  new Parser({
    onopentag: (name, attributes) => parts.push([name, attributes]),
    onclosetag: (name) => parts.push(`/${name}`),
    ontext: (text) => parts.push(text),
  }).end(html);
  return parts;
}

const react = pluginOn(jest.requireActual("react-dom/server"));
const light = pluginOn(ours);
const images = {
  fallback: { src: "/a.webp", srcSet: "/a.webp 400w, /b.webp 800w", sizes: "(width < 30em) 100vw" },
  sources: [{ type: "image/avif", srcSet: "/a.avif 400w", sizes: "50vw" }],
};

test.each(["fullWidth", "constrained", "fixed"])(
  "a %s picture comes out as React would write it",
  (layout) => {
    for (const isLoading of [true, false]) {
      const props = {
        image: {
          layout,
          width: 300,
          height: 200,
          images,
          backgroundColor: "#123",
          placeholder: { fallback: "data:," },
        },
        alt: `"><script>alert(1)</script> &amp; it's`,
        imgClassName: "round",
        imgStyle: { opacity: 0.5, borderRadius: 4 },
        loading: isLoading ? "eager" : "lazy",
        draggable: false,
        onClick: () => {},
        isLoading,
        isLoaded: !isLoading,
      };
      expect(light(props)).toContain("<picture>");
      expect(parsed(light(props))).toEqual(parsed(react(props)));
    }
  },
);

test("a kind of component that it does not know is an error", () => {
  expect(() => ours.renderToStaticMarkup(createElement(memo(() => null)))).toThrow("cannot render");
});
