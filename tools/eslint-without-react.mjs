// A page with <WithoutReact /> is rendered once, in the build, so an event handler, state or effect on it would do
// nothing. This rule follows the components and hooks that such a page uses, and reports each one that needs React.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { resolveImport } from "./eslint-cycles.mjs";

const HOOK = /^use(State|Reducer|Effect|LayoutEffect|SyncExternalStore)$/;

/** A doc comment with this tag, and the reason after it, exempts a component. */
const EXEMPTION = "@worksWithoutReact";

const parseFile = (file, text = fs.readFileSync(file, "utf8")) =>
  ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);

/** Finds the top-level statement that declares `name` for a file, following imports and re-exports. */
function findDeclaration(source, name) {
  for (const statement of source.statements) {
    const specifiers =
      statement.importClause?.namedBindings?.elements ?? statement.exportClause?.elements ?? [];
    const specifier = specifiers.find((each) => each.name.text === name);
    const isDefaultImport = statement.importClause?.name?.text === name;
    if ((specifier || isDefaultImport) && statement.moduleSpecifier) {
      const file = resolveImport(source.fileName, statement.moduleSpecifier.text);
      const exportedName = specifier ? (specifier.propertyName ?? specifier.name).text : "default";
      return file && findDeclaration(parseFile(file), exportedName);
    }
    if (name === "default" && statement.getText().startsWith("export default")) return statement;
    const declarations = statement.declarationList?.declarations ?? [statement];
    if (declarations.some((each) => each.name?.text === name)) return statement;
  }
}

/** Lists the handlers and hooks in a statement and in all that it uses, as in "onClick in src/a.tsx:3". */
function listUsesOfReact(statement, visited) {
  const source = statement.getSourceFile();
  const key = `${source.fileName} ${statement.pos}`;
  if (visited.has(key) || statement.getFullText().includes(EXEMPTION)) return [];
  visited.add(key);
  const uses = [];
  const names = new Set();
  (function visit(node) {
    if (ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node)) {
      const { text, parent } = node;
      const isAttribute = ts.isJsxAttribute(parent);
      if (isAttribute ? /^on[A-Z]/.test(text) : HOOK.test(text)) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push(`${text} in ${path.relative(".", source.fileName)}:${line + 1}`);
      } else if (parent.name !== node || ts.isShorthandPropertyAssignment(parent)) names.add(text);
    }
    node.forEachChild(visit);
  })(statement);
  const used = [...names].flatMap((name) => findDeclaration(source, name) ?? []);
  return [...uses, ...used.flatMap((each) => listUsesOfReact(each, visited))];
}

const create = (context) => ({
  'JSXOpeningElement[name.name="WithoutReact"]'(node) {
    const page = findDeclaration(parseFile(context.filename, context.sourceCode.text), "default");
    for (const use of page ? listUsesOfReact(page, new Set()) : []) {
      const message = `${use} does nothing on a page without React. Remove <WithoutReact />, or use a script in src/inline.`;
      context.report({ node, message });
    }
  },
});

export const noHandlersWithoutReact = {
  files: ["src/{pages,templates}/**/*.tsx"],
  plugins: { "without-react": { rules: { "no-handlers": { create } } } },
  rules: { "without-react/no-handlers": "error" },
};
