import fc from "fast-check";
import { parse, parseTree } from "jsonc-parser";
import { z } from "zod";
import { ALL_SCHEMAS, FILE_SCHEMAS } from "../../../src/content/model";
import { describeSchema } from "../../../src/content/model/field-tree";
import { mergeJson } from "../../../src/changes/merge-json";
import type { Question } from "../../../src/changes/questions";
import { cleanValue, readNode } from "../../../src/changes/values";

const COMMITTEE = describeSchema(FILE_SCHEMAS.committee, "committee");
const SITE = describeSchema(FILE_SCHEMAS.site, "site");
const FEES = describeSchema(FILE_SCHEMAS.fees, "fees");
const SPEAKERS = describeSchema(FILE_SCHEMAS.speakers, "speakers");
const tree = (text: string) => parseTree(text, [], { allowTrailingComma: true });

/** Opens `text` in a form, edits it, and saves it into `now`, which another editor may have changed. Each answer is part of an option's words. */
function edit(text: string, change: (value) => unknown, now = text, field = COMMITTEE, ...answers: string[]) {
  const shown = readNode(field, tree(text), text);
  const typed = JSON.parse(JSON.stringify(shown ?? (field.type === "list" ? [] : {})));
  change(typed);
  const questions: Question[] = [];
  const ask = (question: Question) => {
    const answer = answers[questions.push(question) - 1];
    return (
      answer &&
      Object.keys(question.options).find((key) =>
        question.options[key].toLowerCase().includes(answer.toLowerCase()),
      )
    );
  };
  return {
    text: mergeJson(field, { base: shown, wanted: cleanValue(field, typed) }, now, tree(now), ask),
    questions,
  };
}

const PEOPLE = `[
  // Chairs
  { "name": "Ada", "role": "Chair", "shirt": "M" }, // asked twice
  { "name": "Bo", "role": "Treasurer" },

  /* Helpers */
  { "name": "Cy", "role": "Helper" }
]`;

test("every file of the model has a form, and a new field joins it with its label and hint", () => {
  for (const [kind, schema] of Object.entries(ALL_SCHEMAS)) describeSchema(schema, kind);
  const schema = z.object({ posterUrl: z.string().meta({ description: "Its poster." }).optional() });
  expect(describeSchema(schema, "")).toMatchObject({
    fields: [{ label: "Poster link", hint: "Its poster.", isRequired: false }],
  });
  expect(() => describeSchema(z.date(), "when")).toThrow('no form for "when"');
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
  const json = JSON.stringify;
  const fee = (period: string, price: string) => ({ category: "Student", price, period });

  test("an entry without an id is found where it has moved to", () => {
    const now = '[{ "name": "New", "role": "X" }, { "name": "Bo", "role": "Treasurer" }]';
    expect(edit(PEOPLE, (list) => (list[1].role = "Chair"), now)).toEqual({
      text: now.replace("Treasurer", "Chair"),
      questions: [],
    });
  });

  test("a namesake is not taken for the entry that they removed", () => {
    const [first, second] = ['{ "name": "Li", "role": "A" }', '{ "name": "Li", "role": "B" }'];
    const { text, questions } = edit(
      `[${first}, ${second}]`,
      (list) => (list[0].affiliation = "Uni"),
      `[${second}]`,
      COMMITTEE,
      "Leave it removed",
    );
    expect([text, questions[0].text]).toEqual([`[${second}]`, "Someone else has removed this."]);
  });

  test("my edit does not land on a fee that they put in the place of mine", () => {
    const { text, questions } = edit(
      json([fee("Early", "10")]),
      (list) => (list[0].category = "Pupil"),
      json([fee("Late", "20")]),
      FEES,
      "None",
    );
    expect(questions).toHaveLength(1);
    expect(parse(text)).toEqual([fee("Late", "20"), { ...fee("Early", "10"), category: "Pupil" }]);
  });

  test("where they changed both prices, I say which fee is mine, and no third row is made", () => {
    const [before, now] = [
      json([fee("Early", "10"), fee("Late", "20")]),
      json([fee("Early", "11"), fee("Late", "21")]),
    ];
    const { text, questions } = edit(before, (list) => (list[1].until = "2030-01-01"), now, FEES, "Late");
    expect(Object.values(questions[0].options)).toEqual([
      "Student · 21 · Late",
      "Student · 11 · Early",
      "None of these",
    ]);
    expect(parse(text)).toEqual([fee("Early", "11"), { ...fee("Late", "21"), until: "2030-01-01" }]);
  });

  test("Zoe, whom they renamed, is removed once I say that she is Zoë", () => {
    const { text } = edit(
      json([{ name: "Zoe" }, { name: "Bo" }]),
      (list) => list.shift(),
      json([{ name: "Zoë" }, { name: "Bo" }]),
      COMMITTEE,
      "Zoë",
    );
    expect(parse(text)).toEqual([{ name: "Bo" }]);
  });

  test("of one field that we both changed, and of removing what they changed, I am asked", () => {
    const ada = (title: string) => json([{ id: "ada", name: "Ada", title }]);
    const mine = (list) => (list[0].title = "Dean");
    expect(edit(ada("Dr"), mine, ada("Prof"), SPEAKERS, "Mine")).toMatchObject({
      text: ada("Dean"),
      questions: [{ place: ["Ada", "Job title"], clash: { wanted: "Dean", present: "Prof" } }],
    });
    expect(edit(ada("Dr"), mine, ada("Prof"), SPEAKERS, "Theirs").text).toBe(ada("Prof"));
    expect(edit(ada("Dr"), (list) => list.pop(), ada("Prof"), SPEAKERS, "Keep it").text).toBe(ada("Prof"));
  });

  test("we may each change a paragraph of one biography", () => {
    const ada = (...paragraphs: string[]) => json([{ id: "ada", name: "Ada", bio: paragraphs.join("\n\n") }]);
    expect(edit(ada("A", "B"), (list) => (list[0].bio = "Mine\n\nB"), ada("A", "Theirs"), SPEAKERS)).toEqual({
      text: ada("Mine", "Theirs"),
      questions: [],
    });
  });

  test("whatever two editors do to a list with no ids, true answers give both their changes and no other", () => {
    // `who` is a field that no form knows, so it tells the test which row is which and tells the merge nothing.
    type Row = { who: number; category: string; price: string; period?: string };
    const action = fc.option(fc.constantFrom("remove", "category", "price", "period"), { nil: undefined });
    const rows = fc.array(fc.tuple(fc.constantFrom("Student", "Member"), action, action), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(rows, fc.boolean(), fc.boolean(), (plan, theyAdd, theyReverse) => {
        const before: Row[] = plan.map(([category], who) => ({
          who,
          category,
          price: "10",
          period: `P${who}`,
        }));
        const apply = (row: Row, act: string | undefined, by: string): Row[] =>
          act === "remove" ? [] : [act ? { ...row, [act]: `${by} ${row.who}` } : row];
        const theirs = before.flatMap((row, at) => apply(row, plan[at][2], "theirs"));
        if (theyAdd) theirs.push({ who: 9, category: "Student", price: "10", period: "P9" });
        if (theyReverse) theirs.reverse();

        const words = ({ category, price, period }: Row) => [category, price, period].join(" · ");
        const ask = ({ text, options }: Question) => {
          const meant = before.find((row) => text.includes(`"${words(row)}"`));
          const now = meant && theirs.find(({ who }) => who === meant.who);
          return meant
            ? (Object.keys(options).find((key) => now && options[key] === words(now)) ?? "none")
            : "mine";
        };
        const shown = readNode(FEES, tree(json(before)), json(before)) as unknown as Row[];
        const saved = shown.flatMap((row, at) => apply({ ...row, who: at }, plan[at][1], "mine"));
        const text = mergeJson(
          FEES,
          { base: shown, wanted: cleanValue(FEES, saved) } as never,
          json(theirs),
          tree(json(theirs)),
          ask,
        );

        const expected = before.flatMap((row, at) => {
          const [now] = theirs.filter(({ who }) => who === at);
          return now || plan[at][1] ? apply(now ?? row, plan[at][1], "mine") : [];
        });
        expect(parse(text).map(words).sort()).toEqual(
          [...expected, ...theirs.filter(({ who }) => who === 9)].map(words).sort(),
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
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

test("a script's attributes are typed as in its tag, and saved as an object", () => {
  const before =
    '{ "currentEdition": 2030, "navigation": [], "analytics": { "script": "https://example.org/a.js", "data": { "site": "a" } } }';
  const { text } = edit(
    before,
    ({ analytics }) => (analytics.data += " data-website-id='1 & 2' defer"),
    before,
    SITE,
  );
  expect(parse(text).analytics.data).toEqual({ site: "a", "website-id": "1 & 2" });
  expect(edit(before, (site) => (site.currentEdition = 2031), before, SITE).text).toBe(
    before.replace("2030", "2031"),
  );
});

test("an optional group goes once all its fields are cleared, the required ones too", () => {
  const before =
    '{ "currentEdition": 2030, "analytics": { "script": "https://example.org/a.js", "data": { "a": "b" } } }';
  const { text } = edit(before, (site) => (site.analytics = { script: "", data: "" }), before, SITE);
  expect(parse(text)).toEqual({ currentEdition: 2030 });
});
