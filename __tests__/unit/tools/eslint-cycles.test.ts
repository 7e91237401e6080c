import path from "node:path";
import { Linter } from "eslint";
import { noImportCycles } from "../../../tools/eslint-cycles.mjs";

const lint = (code: string) =>
  new Linter()
    .verify(code, noImportCycles as Linter.Config, path.resolve("src/content/problem.ts"))
    .map(({ message }) => message);

test("an import that leads back is refused, with the way round", () => {
  expect(lint('import "./check";')).toEqual([
    expect.stringMatching(/src.content.check\.ts → .*src.content.problem\.ts/),
  ]);
  expect(lint('import "../lib/group-by";')).toEqual([]);
});
