import { readFile } from "node:fs/promises";
import path from "node:path";
import tailwind from "@tailwindcss/postcss";
import type { BuildOptions } from "esbuild";
import postcss from "postcss";
import { ICON_NAMES } from "../../site/icons";
import { iconShapes } from "../artwork/icon-shapes";

/** What esbuild needs to bundle src/preview for a browser. */
export const PREVIEW_BUILD_OPTIONS = {
  alias: {
    gatsby: path.resolve("src/preview/gatsby.tsx"),
    "gatsby-plugin-image/gatsby-ssr": path.resolve("node_modules/gatsby-plugin-image/gatsby-ssr.js"),
    // The plugin's build for browsers draws a picture only once it is mounted.
    "gatsby-plugin-image": path.resolve("node_modules/gatsby-plugin-image/dist/gatsby-image.modern.js"),
  },
} satisfies BuildOptions;

/** The `assets` that `renderPage` asks for. The font stands in the style sheet, so the frame loads no file. */
export async function previewAssets(): Promise<{ styles: string; icons: Record<string, string> }> {
  const from = path.resolve("src/styles/index.css");
  const { css } = await postcss([tailwind({ optimize: true })]).process(await readFile(from, "utf8"), {
    from,
  });
  const font = await readFile(path.resolve("src/styles/figtree.woff2"), "base64");
  return {
    styles: css.replace("./figtree.woff2", `data:font/woff2;base64,${font}`),
    icons: Object.fromEntries(ICON_NAMES.map((name) => [name, iconShapes(name)])),
  };
}
