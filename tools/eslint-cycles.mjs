// Forbids files that import one another in a cycle. The usual rule, import/no-cycle, ignores imports of types.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";

export function resolveImport(from, name) {
  const base = path.resolve(path.dirname(from), name);
  const candidates = [".ts", ".tsx", "/index.ts", "/index.tsx"].map((ending) =>
    path.normalize(base + ending),
  );
  return name.startsWith(".") ? candidates.find((file) => fs.existsSync(file)) : undefined;
}

const known = new Map();

/** Lists the project's files that a file imports, each with the position of its import statement. */
function listImports(file, text = fs.readFileSync(file, "utf8")) {
  if (known.get(file)?.text !== text) {
    const named = ts.preProcessFile(text).importedFiles;
    const imports = named.map(({ fileName, pos }) => ({ file: resolveImport(file, fileName), pos }));
    known.set(file, { text, imports: imports.filter((each) => each.file) });
  }
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another. */
function findImportChain(from, to, visited) {
  const queue = [[from]];
  for (const files of queue) {
    const last = files.at(-1);
    if (last === to) return files;
    if (visited.has(last)) continue;
    visited.add(last);
    queue.push(...listImports(last).map(({ file }) => [...files, file]));
  }
}

const create = (context) => ({
  Program() {
    const { filename, sourceCode } = context;
    const visited = new Set();
    for (const { file, pos } of listImports(filename, sourceCode.text)) {
      const cycle = findImportChain(file, filename, visited)?.map((each) => path.relative(context.cwd, each));
      if (cycle)
        context.report({
          loc: sourceCode.getLocFromIndex(pos),
          message: `This import leads back here: ${cycle.join(" → ")}.`,
        });
    }
  },
});

export const noImportCycles = {
  files: ["{src,tools}/**/*.{ts,tsx}"],
  plugins: { cycles: { rules: { none: { create } } } },
  rules: { "cycles/none": "error" },
};
