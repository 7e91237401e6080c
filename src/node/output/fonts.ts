import path from "node:path";
import { buildSync } from "esbuild";
import { memoise } from "../../lib/util/memoise";
import { createHash } from "node:crypto";

/** A font's address. It is named after its bytes, so that browsers may keep it for good. */
export const getFontPath = (bytes: Uint8Array): string =>
  `/static/fonts/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.woff2`;

/** The style sheet of pages with a formula, and the fonts that it names, by their site paths. */
export const bundleMathsStyles = memoise((pathPrefix: string): { css: string; fonts: [string, Buffer][] } => {
  const folder = "/static/fonts";
  const { outputFiles } = buildSync({
    entryPoints: [path.resolve("src/styles/maths.css")],
    outdir: "unwritten",
    publicPath: pathPrefix + folder,
    assetNames: "maths-[hash]",
    loader: { ".woff2": "file" },
    bundle: true,
    minify: true,
    write: false,
  });
  return {
    css: outputFiles.find((file) => file.path.endsWith(".css"))?.text.trim() ?? "",
    fonts: outputFiles
      .filter((file) => file.path.endsWith(".woff2"))
      .map((file) => [`${folder}/${path.basename(file.path)}`, Buffer.from(file.contents)]),
  };
});
