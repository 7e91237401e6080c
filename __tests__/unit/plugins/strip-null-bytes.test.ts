import { expect, test } from "@jest/globals";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { replaceRenderer } from "../../../plugins/strip-null-bytes/gatsby-ssr";

async function render(bodyComponent: unknown) {
  let html = "";
  await replaceRenderer(
    { bodyComponent, replaceBodyHTMLString: (text) => (html = text) } as never,
    {} as never,
  );
  return html;
}

test("a long page in Bengali keeps every letter, and gains none", async () => {
  const links = Array.from({ length: 500 }, (_, key) =>
    createElement("a", { key, href: `/বক্তা-${key}/` }, "বাংলা"),
  );
  expect(await render(links)).toBe(renderToString(links));
});

test("a component that throws fails the build", async () => {
  const Broken = () => {
    throw new Error("broken");
  };
  await expect(render(createElement(Broken))).rejects.toThrow("broken");
});
