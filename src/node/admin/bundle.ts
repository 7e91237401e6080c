import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { LICENCES_FILE } from "../../lib/editor";
import { licenceNotices } from "./licences";
import { previewAssets, previewPlugin } from "./preview-bundle";

export interface EditorBundle {
  /** By their path inside the editor's folder. */
  files: Map<string, Uint8Array>;
  script: string;
  styles: string;
}

const LAZY_DECODER = path.resolve("src/changes/lazy-decode.ts");

/** Leaves out of the first load what few editors need: 800 kB gzipped in all. */
const lighter: Plugin = {
  name: "lighter",
  setup(plugin) {
    plugin.onResolve({ filter: /\/decode$/ }, ({ path: name, resolveDir, importer }) =>
      path.resolve(resolveDir, name) === path.resolve("src/content/read/decode") && importer !== LAZY_DECODER
        ? { path: LAZY_DECODER }
        : undefined,
    );
    // The checks word their own messages, so zod's translations are never shown.
    plugin.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {}" }));
    // culori's main module registers every colour space, and the palette works in these few.
    plugin.onLoad({ filter: /culori[\\/]src[\\/]index\.js$/ }, () => ({
      contents: `import { useMode, modeRgb, modeLrgb, modeHsl, modeOklab, modeOklch } from "./index-fn.js";
        export * from "./index-fn.js";
        for (const mode of [modeRgb, modeLrgb, modeHsl, modeOklab]) useMode(mode);
        export const oklch = useMode(modeOklch);`,
    }));
  },
};

/** The site's styles and icons as a module, which loads with the preview. */
const assets: Plugin = {
  name: "assets",
  setup(plugin) {
    plugin.onResolve({ filter: /^preview-assets$/ }, ({ path: name }) => ({ path: name, namespace: name }));
    plugin.onLoad({ filter: /./, namespace: "preview-assets" }, async () => ({
      contents: JSON.stringify(await previewAssets()),
      loader: "json",
    }));
  },
};

interface Bundled {
  files: Map<string, Uint8Array>;
  /** The paths of the modules that went into it. */
  inputs: string[];
}

/**
 * write-excel-file packs a workbook of over 160 kB in a worker made from a blob. The editor's security policy allows no
 * such script, so the download would never start. The library exports no way to pack without one.
 */
const zipWithoutWorker: Plugin = {
  name: "zip-without-worker",
  setup: (builder) =>
    builder.onLoad({ filter: /write-excel-file.*zipToArrayBuffer\.js$/ }, () => ({
      contents: 'import { zipSync } from "fflate"; export default async (files) => zipSync(files);',
    })),
};

async function bundle(entry: string, options: BuildOptions): Promise<Bundled> {
  const { outputFiles = [], metafile } = await build({
    entryPoints: [path.resolve("src/editor", entry)],
    // esbuild would keep the working folder that it was loaded in, which `enterBuildFolder` may have left.
    absWorkingDir: process.cwd(),
    outdir: path.resolve("editor"),
    entryNames: "[name]-[hash]",
    chunkNames: "part-[hash]",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
    logLevel: "silent",
    ...options,
  });
  return {
    files: new Map(outputFiles.map((file) => [path.basename(file.path), file.contents])),
    inputs: Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs)),
  };
}

const named = ({ files }: Bundled, pattern: RegExp): string =>
  [...files.keys()].find((name) => pattern.test(name)) ?? "";

/** Bundles src/editor, apart from the site: no page of a visitor refers to any of these files. */
export async function bundleEditor(): Promise<EditorBundle> {
  // libheif asks for these only when it runs in Node.
  const worker = await bundle("photos/worker.ts", { external: ["fs", "path", "crypto", "node:*"] });
  const page = await bundle("main.tsx", {
    plugins: [lighter, zipWithoutWorker, assets, previewPlugin],
    define: { PHOTO_WORKER: JSON.stringify(named(worker, /^worker-/)) },
  });
  const files = new Map([...worker.files, ...page.files]);
  files.set(LICENCES_FILE, Buffer.from(licenceNotices([...worker.inputs, ...page.inputs])));
  return { files, script: named(page, /^main-.*\.js$/), styles: named(page, /^main-.*\.css$/) };
}
