import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";

export interface EditorBundle {
  /** By their path inside the editor's folder. */
  files: Map<string, Uint8Array>;
  script: string;
  styles: string;
}

const SVELTIA = path.resolve("node_modules/@sveltia/cms/npm");

/** Sveltia takes no texts from outside, and these would be untrue of our checks. */
const REWORDED = {
  "There was an error while saving the entry. Please try again later.":
    "Nothing was saved. The form is as you left it.",
  "Couldn’t delete the entry. Please try again.": "Nothing was removed. The reason is at the top.",
  "The reference to it in another entry will be removed as well.":
    "Another entry names it, and must be changed first.",
  "The references to it in {$count} other entries will be removed as well.":
    "{$count} other entries name it, and must be changed first.",
};

/** Parts of Sveltia that no form of ours can reach: code colouring, maps, its own image tools and translations. */
const UNUSED = /^(@shikijs\/|leaflet|terra-draw|svgo|\.\.\/locales\/|\.\/chunks\/(heic|shiki|webp))/;

/** Sveltia loads its fonts from beside itself, yet its styles also name them on a CDN. */
const REMOTE_FONT = /@font-face \{[^}]*url\(https:[^}]*\}/g;

/** Only the forms load Sveltia, and a transition to a page that lacks this rule ends in an error. */
const PAGE_TRANSITION = /@view-transition \{[^}]*\}/;

const trimSveltia: Plugin = {
  name: "trim-sveltia",
  setup(plugin) {
    plugin.onResolve({ filter: UNUSED }, ({ path: name, importer }) =>
      importer.includes("@sveltia") ? { path: name, external: true } : undefined,
    );
    plugin.onLoad({ filter: /@sveltia[\\/]cms[\\/]npm[\\/]index\.js$/ }, async ({ path: file }) => {
      let contents = await readFile(file, "utf8");
      for (const [theirs, ours] of Object.entries(REWORDED)) {
        if (!contents.includes(theirs)) throw new Error(`Sveltia no longer says "${theirs}"`);
        contents = contents.replace(theirs, ours);
      }
      return { contents: contents.replace(REMOTE_FONT, "").replace(PAGE_TRANSITION, "") };
    });
  },
};

async function bundle(entry: string, options: BuildOptions): Promise<Map<string, Uint8Array>> {
  const { outputFiles = [] } = await build({
    entryPoints: [path.resolve("src/editor", entry)],
    outdir: path.resolve("editor"),
    entryNames: "[name]-[hash]",
    chunkNames: "part-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    logLevel: "silent",
    ...options,
  });
  return new Map(outputFiles.map((file) => [path.basename(file.path), file.contents]));
}

const named = (files: Map<string, Uint8Array>, pattern: RegExp): string =>
  [...files.keys()].find((name) => pattern.test(name)) ?? "";

/** Bundles src/editor, apart from the site: no page of a visitor refers to any of these files. */
export async function bundleEditor(): Promise<EditorBundle> {
  // libheif asks for these only when it runs in Node.
  const worker = await bundle("photos/worker.ts", { external: ["fs", "path", "crypto", "node:*"] });
  const page = await bundle("main.tsx", {
    plugins: [trimSveltia],
    define: { PHOTO_WORKER: JSON.stringify(named(worker, /^worker-/)) },
  });
  const files = new Map([...worker, ...page]);
  for (const name of await readdir(path.join(SVELTIA, "assets"))) {
    if (/\.(woff2|txt)$/.test(name))
      files.set(`assets/${name}`, await readFile(path.join(SVELTIA, "assets", name)));
  }
  return { files, script: named(page, /^main-.*\.js$/), styles: named(page, /^main-.*\.css$/) };
}
