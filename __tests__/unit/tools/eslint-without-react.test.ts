import path from "node:path";
import { Linter } from "eslint";
import { noHandlersWithoutReact } from "../../../tools/eslint-without-react.mjs";

const config = {
  ...noHandlersWithoutReact,
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
};

function lintPage(body: string, head = "<WithoutReact />") {
  const code = `import { Gallery } from "../components/gallery/gallery";
    import { PageBand } from "../components";
    export default function Page() { ${body} }
    export const Head = () => ${head};`;
  return new Linter()
    .verify(code, config as Linter.Config, path.resolve("src/pages/own.tsx"))
    .map(({ message }) => message);
}

test.each([
  ["return <button onClick={alert} />", /^onClick in src.pages.own\.tsx:3 does nothing/],
  ["React.useState()", /^useState in/],
  ["useEffect(alert)", /^useEffect in/],
  ["return <Gallery />", /^onClick in src.components.gallery/],
])("%s is refused on a page without React, and only there", (body, message) => {
  expect(lintPage(body)).toContainEqual(expect.stringMatching(message));
  expect(lintPage(body, "null")).toEqual([]);
});

test("a page without React may use the components that work without it", () => {
  expect(lintPage("return <PageBand />")).toEqual([]);
});
