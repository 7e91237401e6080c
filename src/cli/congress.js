#!/usr/bin/env node
// The program `congress`. It is plain JavaScript, so that it runs with no build step. Loading a command's several
// hundred modules one by one takes longer than most commands do, so each command is bundled once and then kept.
/* global __dirname, console */
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");

/**
 * To add a command, write src/cli/NAME.ts, add its line here, and add a script of that name to package.json.
 * Every site gets that script too. A command with no summary is for our own use, and --help leaves it out.
 */
const COMMANDS = {
  start: { summary: "Builds the site and serves it" },
  edit: { summary: "Opens the editor on the local content" },
  develop: { summary: "Shows the site as its files change" },
  check: { summary: "Says what is wrong, and what a launch still lacks" },
  import: { summary: "Brings in a sheet, or another system's export" },
  export: { summary: "Writes a list as CSV or XLSX" },
  "new-edition": { summary: "Starts next year's edition" },
  "new-congress": { summary: "Fills the content folder for another congress" },
  "new-site": { summary: "Writes a site that holds only its content" },
  upgrade: { summary: "Moves a site to a newer version" },
  build: { summary: "Writes public/" },
  serve: { summary: "Serves the last build", file: "start", flags: ["--no-build"] },
  demo: { summary: "Builds and serves a site with everything filled in", file: "start", flags: ["--demo"] },
  clean: { summary: "Deletes public/ and the build's cache" },
  workflow: { summary: "Does the work of a GitHub workflow" },
  migrate: {},
};

/** These hold a binary, or find files beside their own, so they cannot go into a bundle. */
const NOT_BUNDLED = ["sharp", "esbuild", "gatsby", "heic-decode", "fsevents", "@tailwindcss/postcss"];

const CACHE_DIR = path.resolve(__dirname, "../../node_modules/.cache/congress");

function describeFiles(files) {
  const stats = files.map((file) => fs.statSync(file, { throwIfNoEntry: false }));
  return `${__dirname} ${stats.map((each) => `${each?.size} ${each?.mtimeMs}`)}`;
}

function bundleCommand(entry) {
  const { outputFiles, metafile } = require("esbuild").buildSync({
    entryPoints: [entry],
    external: NOT_BUNDLED,
    bundle: true,
    platform: "node",
    supported: { "dynamic-import": false },
    // Some packages' other builds, such as jsonc-parser's, load their own files in ways that no bundler can follow.
    mainFields: ["module", "main"],
    metafile: true,
    write: false,
    logLevel: "error",
  });
  // npm gives a package's files a new time whenever it installs them, so an upgrade shows here too.
  const inputs = [module.filename, ...Object.keys(metafile.inputs).map((file) => path.resolve(file))];
  return { code: outputFiles[0].text, inputs, stamp: describeFiles(inputs) };
}

function readBundle(file) {
  try {
    const bundle = v8.deserialize(fs.readFileSync(file));
    return bundle.stamp === describeFiles(bundle.inputs) ? bundle : undefined;
  } catch {
    return undefined;
  }
}

function keepBundle(file, bundle) {
  try {
    fs.mkdirSync(CACHE_DIR, { recursive: true });
    fs.writeFileSync(`${file}.${process.pid}`, v8.serialize(bundle));
    fs.renameSync(`${file}.${process.pid}`, file);
  } catch {
    // Where the package is read-only, each start bundles again.
  }
}

function runFile(name) {
  const [entry, cacheFile] = [path.join(__dirname, `${name}.ts`), path.join(CACHE_DIR, name)];
  const bundle = readBundle(cacheFile) ?? bundleCommand(entry);
  const script = new vm.Script(`(function (require, module, exports, __dirname) {${bundle.code}\n})`, {
    filename: entry,
    cachedData: bundle.compiled,
  });
  // By the end of a run, V8 has compiled the functions that the command really uses.
  if (!bundle.compiled || script.cachedDataRejected)
    process.on("exit", () => keepBundle(cacheFile, { ...bundle, compiled: script.createCachedData() }));
  script.runInThisContext()(createRequire(entry), {}, {}, __dirname);
}

function formatHelp() {
  const lines = Object.entries(COMMANDS).flatMap(([name, { summary }]) =>
    summary ? `  ${name.padEnd(14)}${summary}` : [],
  );
  return `Usage: congress <command> [options]\n\nCommands:\n${lines.join("\n")}\n\n"congress <command> --help" gives a command's options, and "congress --version" the version.`;
}

const [name = "--help", ...words] = process.argv.slice(2);
if (["--version", "-V", "-v"].includes(name)) console.log(require("../../package.json").version);
else if (["--help", "-h", "help"].includes(name)) console.log(formatHelp());
else if (Object.hasOwn(COMMANDS, name)) {
  const { file = name, flags = [] } = COMMANDS[name];
  process.argv.splice(2, Infinity, ...flags, ...words);
  // A command's help shows it as it was typed: see run-command.ts.
  if (process.env.npm_lifecycle_event !== name) globalThis.typedCommand = `congress ${name}`;
  runFile(file);
} else {
  console.error(`There is no command "${name}".\n\n${formatHelp()}`);
  process.exitCode = 1;
}
