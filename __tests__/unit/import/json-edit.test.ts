import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parse, type ParseError } from "jsonc-parser";
import { editJson } from "../../../src/import/store/json-edit";

const LIST = `[
  // The chair
  { "name": "Ada", "role": "Chair", "shirt": "M" }, // paid
  { "name": "Ben", "role": "Member", "city": "Lima" }
]
`;
const ada = { name: "Ada", role: "Chair" };
const ben = { name: "Ben", role: "Member", city: "Lima" };

test("an entry takes its comments and unknown keys along when it moves", () => {
  expect(editJson(LIST, [ada, ben], [{ ...ben, role: "Host" }, ada])).toBe(`[
  { "name": "Ben", "role": "Host", "city": "Lima" },
  // The chair
  { "name": "Ada", "role": "Chair", "shirt": "M" } // paid
]
`);
});

test("a new entry in front of the others takes nothing of theirs", () => {
  const text = editJson(LIST, [ada, ben], [{ name: "Cy", role: "Chair" }, ada, ben]);
  expect(parse(text)).toEqual([{ name: "Cy", role: "Chair" }, { ...ada, shirt: "M" }, ben]);
  expect(text).toContain('  // The chair\n  { "name": "Ada", "role": "Chair", "shirt": "M" }, // paid\n');
});

test("a list inside an object is edited where it stands", () => {
  const text = '{\n\t"days": ["a", /* sic */ "b"],\n\t"name": "X"\n}';
  expect(editJson(text, { days: ["a", "b"], name: "X" }, { days: ["b", "c"], name: "X", url: "u" })).toBe(
    '{\n\t"days": [ /* sic */ "b", "c"],\n\t"name": "X",\n\t"url": "u"\n}',
  );
});

test("any edit of a text with comments gives a text that means the new value", () => {
  const leaf = fc.oneof(fc.constantFrom("a", "b, // c", "/*"), fc.integer({ min: 0, max: 2 }));
  const entry = fc.dictionary(
    fc.constantFrom("id", "name", "links"),
    fc.oneof(leaf, fc.array(leaf, { maxLength: 3 })),
    { noNullPrototype: true },
  );
  const list = fc.array(entry, { maxLength: 4 });
  const comment = fc.constantFrom("", " // note, ]", " /* a\nb */", "\n// own line");
  fc.assert(
    fc.property(list, list, comment, fc.boolean(), (before, after, note, isCompact) => {
      const text = isCompact
        ? JSON.stringify(before)
        : JSON.stringify(before, null, 2).replaceAll("\n", `${note}\n`);
      const errors: ParseError[] = [];
      expect([parse(editJson(text, before, after), errors), errors]).toEqual([after, []]);
      expect(editJson(text, before, before)).toBe(text);
    }),
    { seed: 20300830, numRuns: 500 },
  );
});
