import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const FONT_LICENCE = "src/styles/figtree-licence.txt";

const licencesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => readFileSync(path.join(folder, name), "utf8").trim());

/** The licence of each package that has a module among `inputs`, and of the font. */
export function licenceNotices(inputs: readonly string[]): string {
  const packages = new Map<string, Set<string>>();
  for (const input of inputs) {
    const [root] = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    // A package may hold another's code under that code's own licence, as libheif-js holds libheif.
    if (root) packages.set(root, (packages.get(root) ?? new Set([root])).add(path.dirname(input)));
  }
  const notices = [...packages].map(([root, folders]) => {
    const about = readFileSync(path.join(root, "package.json"), "utf8");
    const { name, version, license } = JSON.parse(about) as Record<string, string>;
    const texts = new Set([...folders].flatMap(licencesIn));
    return [`${name} ${version} (${license})\nSource: https://www.npmjs.com/package/${name}`, ...texts].join(
      "\n\n",
    );
  });
  return [...notices.sort(), `Figtree\n\n${readFileSync(FONT_LICENCE, "utf8")}`].join(
    `\n\n${"-".repeat(72)}\n\n`,
  );
}
