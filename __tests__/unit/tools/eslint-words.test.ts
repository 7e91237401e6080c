import { Linter } from "eslint";
import { wordsFromOneFile } from "../../../tools/eslint-words.mjs";

const isRefused = (code: string) =>
  new Linter()
    .verify(code, {
      rules: wordsFromOneFile.rules as Linter.RulesRecord,
      languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    })
    .some(({ message }) => message.includes("useWords"));

test.each([
  "<p>\n Coming soon\n</p>",
  '<button aria-label="Close" />',
  "<p>{`Day ${day}`}</p>",
  '<p>{live ? "On now" : t("next")}</p>',
  '<Band title={name ?? "Archive"} />',
])("%s is refused", (code) => expect(isRefused(code)).toBe(true));

test.each([
  '<p className="text-lg">{t("paging.next")} · {count}</p>',
  '<List heading="h2" title="dates.title" />',
  '<p>{kind === "open" && <a href="#main" />}</p>',
  "<p>{`${first}, ${second}`}</p>",
])("%s is not", (code) => expect(isRefused(code)).toBe(false));
