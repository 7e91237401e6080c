/** Two letters in a row, in anything but a key such as "dates.title". */
const WORD = String.raw`/^(?![a-z]\w*\.[\w.]*$)[\s\S]*[A-Za-z]{2}/`;

/** The props whose text a visitor sees or hears. */
const SPOKEN =
  "/^(alt|aria-label|aria-description|data-label|description|eyebrow|heading|hint|label|message|placeholder|title)$/";

const PLACES = [
  ":matches(JSXElement, JSXFragment) > JSXExpressionContainer",
  `JSXAttribute[name.name=${SPOKEN}] > JSXExpressionContainer`,
];
const BRANCHES = ["", " > :matches(ConditionalExpression, LogicalExpression)"];
const TEXTS = [`Literal[raw=/^"/][value=${WORD}]`, `TemplateLiteral > TemplateElement[value.raw=${WORD}]`];

const selectors = [
  `JSXText[value=${WORD}]`,
  `JSXAttribute[name.name=${SPOKEN}] > Literal[value=${WORD}]`,
  ...PLACES.flatMap((place) =>
    BRANCHES.flatMap((branch) => TEXTS.map((text) => `${place}${branch} > ${text}`)),
  ),
];

/** Refuses a word that is written in a view, where words.json could not reach it. */
export const wordsFromOneFile = {
  files: ["src/{components,pages,templates}/**/*.tsx"],
  ignores: ["src/components/layout/develop.tsx"],
  rules: {
    "no-restricted-syntax": [
      "error",
      {
        selector: selectors.join(", "),
        message: "Give this text a key in src/lib/words, and show it with useWords().",
      },
    ],
  },
};
