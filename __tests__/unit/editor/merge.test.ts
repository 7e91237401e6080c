import fc from "fast-check";
import { parse, parseTree } from "jsonc-parser";
import { z } from "zod";
import { ALL_SCHEMAS, FILE_SCHEMAS } from "../../../src/content/model";
import { fieldOf } from "../../../src/editor/forms/fields";
import { mergeJson } from "../../../src/editor/merge/merge";
import { formValue, valueOfNode } from "../../../src/editor/merge/values";

const COMMITTEE = fieldOf(FILE_SCHEMAS.committee, "committee");
const SITE = fieldOf(FILE_SCHEMAS.site, "site");
const tree = (text: string) => parseTree(text, [], { allowTrailingComma: true });

/** Opens `text` in a form, edits it, and saves it into `now`, which another editor may have changed. */
function edit(text: string, change: (value) => unknown, now = text, field = COMMITTEE) {
  const shown = valueOfNode(field, tree(text), text);
  const typed = JSON.parse(JSON.stringify(shown ?? (field.type === "list" ? [] : {})));
  change(typed);
  return mergeJson(field, { shown, saved: formValue(field, typed) }, now, tree(now));
}

const PEOPLE = `[
  // Chairs
  { "name": "Ada", "role": "Chair", "shirt": "M" }, // asked twice
  { "name": "Bo", "role": "Treasurer" },

  /* Helpers */
  { "name": "Cy", "role": "Helper" }
]`;

test("every file of the model has a form, and a new field joins it with its label and hint", () => {
  for (const [kind, schema] of Object.entries(ALL_SCHEMAS)) if (kind !== "words") fieldOf(schema, kind);
  const schema = z.object({ posterUrl: z.string().meta({ description: "Its poster." }).optional() });
  expect(fieldOf(schema, "")).toMatchObject({
    fields: [{ label: "Poster link", hint: "Its poster.", isRequired: false }],
  });
  expect(() => fieldOf(z.date(), "when")).toThrow('no form for "when"');
});

test("fields that a form fills with empty values change nothing", () => {
  const filled = { affiliation: "", photo: " ", sample: false, links: [{ label: "", url: "" }], group: null };
  expect(edit(PEOPLE, (list) => Object.assign(list[0], filled)).text).toBe(PEOPLE);
});

test("an entry that is moved takes its comments and its unknown fields along", () => {
  expect(edit(PEOPLE, (list) => list.push(list.shift())).text).toBe(`[
  { "name": "Bo", "role": "Treasurer" },

  /* Helpers */
  { "name": "Cy", "role": "Helper" },
  // Chairs
  { "name": "Ada", "role": "Chair", "shirt": "M" } // asked twice
]`);
});

test("a removed entry leaves the comments above it", () => {
  const { text } = edit(PEOPLE, (list) => list.shift());
  expect(text).toMatch(/^\[\n {2}\/\/ Chairs\n {2}\{ "name": "Bo"/);
});

test("a new entry follows the file's layout", () => {
  const add = (list) => list.push({ name: "Di", role: "Host" });
  expect(edit("[]", add).text).toBe('[\n  {\n    "name": "Di",\n    "role": "Host"\n  }\n]');
  expect(edit('[\n\t{\n\t\t"name": "A"\n\t},\n]', add).text).toBe(
    '[\n\t{\n\t\t"name": "A"\n\t},\n\t{\n\t  "name": "Di",\n\t  "role": "Host"\n\t},\n]',
  );
});

test("an emptied field goes, and so does a part that is left with nothing", () => {
  const site = '{ "navigation": [], "theme": { "accent": "#fff" }, "footer": { "about": "A", "extra": 1 } }';
  const { text } = edit(site, (value) => ((value.theme.accent = ""), (value.footer.about = "")), site, SITE);
  expect(text).toBe('{ "navigation": [], "footer": { "extra": 1 } }');
});

describe("with another editor's change in the file", () => {
  test("an entry without an id is found where it has moved to", () => {
    const now =
      '[{ "name": "New", "role": "X" }, { "name": "Bo", "role": "Treasurer", "affiliation": "Uni" }]';
    expect(edit(PEOPLE, (list) => (list[1].role = "Chair"), now)).toEqual({
      text: now.replace("Treasurer", "Chair"),
      clashes: [],
    });
  });

  test("a namesake is not taken for the entry that they removed", () => {
    const [first, second] = ['{ "name": "Li", "role": "A" }', '{ "name": "Li", "role": "B" }'];
    const { text, clashes } = edit(
      `[${first}, ${second}]`,
      (list) => (list[0].affiliation = "Uni"),
      `[${second}]`,
    );
    expect(clashes).toEqual([{ place: ["Li"] }]);
    expect(text).toContain(second);
  });

  test("the same field, or removing what they changed, is a clash", () => {
    const now = PEOPLE.replace("Treasurer", "Secretary");
    expect(edit(PEOPLE, (list) => (list[1].role = "Host"), now).clashes).toEqual([
      { place: ["Bo", "Role"], theirs: "Secretary" },
    ]);
    expect(edit(PEOPLE, (list) => list.splice(1, 1), now).clashes).toHaveLength(1);
  });

  test("both may add to one menu", () => {
    const menu = (...labels: string[]) =>
      JSON.stringify({ navigation: labels.map((label) => ({ label, to: "/" })) });
    const { text } = edit(
      menu("A"),
      (site) => site.navigation.unshift({ label: "Mine", to: "/" }),
      menu("A", "Theirs"),
      SITE,
    );
    expect(JSON.stringify(parse(text))).toBe(menu("Mine", "A", "Theirs"));
  });
});

test("any moves, removals and additions, in any layout, give those entries and lose no comment", () => {
  const gap = fc.constantFrom("", " ", "\n  ", " // a, ]\n", "/* b, */", "\n// c\n");
  const layouts = fc.array(fc.tuple(gap, gap, gap), { maxLength: 4 });
  const plans = fc.uniqueArray(fc.nat(5));
  const comments = (text: string) => (text.match(/\/\/ [ac]|\/\* b/g) ?? []).sort();
  fc.assert(
    fc.property(layouts, gap, plans, (gaps, end, plan) => {
      const entry = (at: number) => `{"name": "P${at}", "role": "R"${gaps[at][1]}}`;
      const before = `[${gaps.map(([above, , beside], at) => above + entry(at) + beside).join(",")}${end}]`;
      const { text } = edit(before, (list) => {
        const old = list.splice(0);
        list.push(...plan.map((at) => ({ ...old[at], name: `P${at}`, role: undefined, affiliation: "U" })));
      });
      const errors = [];
      expect(parse(text, errors).map(({ role, ...rest }) => role ?? rest)).toEqual(
        plan.map((at) => ({ name: `P${at}`, affiliation: "U" })),
      );
      expect(errors).toEqual([]);
      // Only a comment that shares a line with a removed entry may go with it.
      const isRemoved = (at: number) => at >= 0 && !plan.includes(at);
      const mayGo = gaps.some((_, at) => isRemoved(at));
      const staying = gaps.flatMap(([above, inside], at) =>
        isRemoved(at) ? [] : [isRemoved(at - 1) ? "" : above, inside],
      );
      expect(comments(text)).toEqual(
        mayGo ? expect.arrayContaining(comments(staying.join(""))) : comments(before),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
