import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Plugin } from "esbuild";
import { ICON_NAMES } from "../../site/social-marks";
import { readIconShapes } from "../artwork/icons";
import { bundleMathsStyles } from "../output/fonts";
import { compileStyleParts, compileStyles } from "../webpack/compile-styles";

const STAND_INS: Record<string, string> = {
  gatsby: "src/preview/gatsby.tsx",
  // The plugin's build for browsers draws a picture only once it is mounted, so this is the one for servers.
  "gatsby-plugin-image": "node_modules/gatsby-plugin-image/dist/gatsby-image.module.js",
};

/** What esbuild needs to bundle src/preview for a browser. */
export const previewPlugin: Plugin = {
  name: "preview",
  setup(build) {
    build.initialOptions.define = { ...build.initialOptions.define, "process.env.ONE_LANGUAGE": "false" };
    build.onResolve({ filter: /^gatsby(-plugin-image)?$/ }, (named) => ({
      path: path.resolve(STAND_INS[named.path] ?? ""),
    }));
  },
};

/** The `assets` that `renderPage` asks for. The font stands in the style sheet, so the frame loads no file. */
export async function previewAssets(): Promise<{ styles: string; icons: Record<string, string> }> {
  const parts = await compileStyleParts();
  const css = (await compileStyles("index.css")) + parts.map((part) => part.css).join("");
  const font = await readFile(path.resolve("src/styles/figtree.woff2"), "base64");
  // The maths font is too large to stand in the sheet too, so the preview uses the system's.
  const maths = bundleMathsStyles("").css.replace(/@font-face\{.*?\}/g, "");
  return {
    styles: css.replace("./figtree.woff2", `data:font/woff2;base64,${font}`) + maths,
    icons: Object.fromEntries(ICON_NAMES.map((name) => [name, readIconShapes(name)])),
  };
}
