import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { memoise } from "../../lib/util/memoise";

/** The shapes of an icon of bootstrap-icons, as SVG on a square of 16. */
export const iconShapes = memoise((name: string): string => {
  const file = createRequire(path.resolve("package.json")).resolve(`bootstrap-icons/icons/${name}.svg`);
  return readFileSync(file, "utf8")
    .replace(/<\/?svg[^>]*>/g, "")
    .trim();
});
