// Forbids files that import one another in a ring. The usual rule, import/no-cycle, passes over imports of types.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";

function resolve(from, name) {
  const base = path.resolve(path.dirname(from), name);
  const candidates = [".ts", ".tsx", "/index.ts", "/index.tsx"].map((ending) =>
    path.normalize(base + ending),
  );
  return name.startsWith(".") ? candidates.find((file) => fs.existsSync(file)) : undefined;
}

const known = new Map();

/** The files of ours that a file imports, each with where it says so. */
function importsOf(file, text = fs.readFileSync(file, "utf8")) {
  if (known.get(file)?.text !== text) {
    const named = ts.preProcessFile(text).importedFiles;
    const imports = named.map(({ fileName, pos }) => ({ file: resolve(file, fileName), pos }));
    known.set(file, { text, imports: imports.filter((each) => each.file) });
  }
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another. */
function chain(from, to, visited) {
  const queue = [[from]];
  for (const files of queue) {
    const last = files.at(-1);
    if (last === to) return files;
    if (visited.has(last)) continue;
    visited.add(last);
    queue.push(...importsOf(last).map(({ file }) => [...files, file]));
  }
}

const create = (context) => ({
  Program() {
    const { filename, sourceCode } = context;
    const visited = new Set();
    for (const { file, pos } of importsOf(filename, sourceCode.text)) {
      const ring = chain(file, filename, visited)?.map((each) => path.relative(context.cwd, each));
      if (ring)
        context.report({
          loc: sourceCode.getLocFromIndex(pos),
          message: `This import leads back here: ${ring.join(" → ")}.`,
        });
    }
  },
});

export const noImportCycles = {
  files: ["{src,tools}/**/*.{ts,tsx}"],
  plugins: { cycles: { rules: { none: { create } } } },
  rules: { "cycles/none": "error" },
};
