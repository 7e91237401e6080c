// What a site that holds only its content has beside data/.
import fs from "node:fs";
import path from "node:path";
import { vsCodeSettings } from "../../content/json-schemas";
import { filesUnder } from "../../node/disk/files-under";
import { type Manifest, PROGRAM } from "../own-package";
import { isUrl, type Release } from "./release";

/** Each file's contents, by its path from the site's root. */
export type Files = Record<string, string | Uint8Array>;

export const WORKFLOWS_DIR = ".github/workflows";

const formatJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

export function writeFiles(root: string, files: Files): void {
  for (const [file, data] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), data);
  }
}

/** The files that are the same in every site as in the package at `dir`, and that an upgrade renews. */
export function readSharedFiles(dir: string): Record<string, string> {
  const workflows = filesUnder(path.join(dir, WORKFLOWS_DIR)).map((file) => WORKFLOWS_DIR + file);
  const files = [".nvmrc", "netlify.toml", ...workflows].filter((file) =>
    fs.existsSync(path.join(dir, file)),
  );
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(dir, file), "utf8")]));
}

/** The files that a site gets once. From then on they are its own. */
export function createFirstFiles({ manifest: { name } }: Release): Files {
  return {
    "README.md": `# Our congress's website

The content is in \`data/\`, and files to publish as they are go in \`static/\`. You need [Node.js](https://nodejs.org) 24.

- \`npm install && npm start\` builds the site and serves it at <http://localhost:9000>.
- \`npm run edit\` opens the editor, and \`npm run check\` says what a launch still lacks.
- To publish, push this folder to a public repository on GitHub, with \`package-lock.json\` and \`vendor/\`. In
  **Settings → Pages** choose **GitHub Actions**, and in **Actions** run **Turn on the editor**.
- \`npm run upgrade\`, or the workflow **Update the site**, brings the newest version of the code.
- The manual is in \`node_modules/${name}/docs/\`, and \`npx congress --help\` lists the commands.
`,
    ".gitignore": "node_modules/\n.cache/\npublic/\n.DS_Store\nThumbs.db\n",
    ".gitattributes": "* text=auto eol=lf\n",
    ".vscode/settings.json": formatJson(vsCodeSettings(`./node_modules/${name}/schemas`)),
    "static/.nojekyll": "",
  };
}

/** The package.json of the site at `site` for this release. It keeps whatever else `present` has. */
export function createManifest(release: Release, site: string, present: Manifest): string {
  const { name = "", engines, overrides, allowScripts, scripts = {} } = release.manifest;
  const commands = Object.entries(scripts).flatMap(([script, line]) =>
    line.startsWith(`node ${PROGRAM} `) ? [[script, line.replace(`node ${PROGRAM}`, "congress")]] : [],
  );
  const { source = present.congress?.source } = release;
  const isPath = source !== undefined && !isUrl(source) && path.isAbsolute(source);
  return formatJson({
    name: "congress-site",
    private: true,
    ...present,
    engines,
    scripts: { ...Object.fromEntries(commands), ...present.scripts },
    dependencies: { ...present.dependencies, [name]: `file:${release.vendorFile}` },
    // npm reads these two only from the site's own package.json, and Gatsby does not build without the overrides.
    overrides: { ...present.overrides, ...overrides },
    allowScripts: { ...present.allowScripts, ...allowScripts },
    congress: { source: isPath ? path.relative(site, source).replaceAll(path.sep, "/") : source },
  });
}
