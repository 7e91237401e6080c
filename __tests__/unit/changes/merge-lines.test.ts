import fc from "fast-check";
import { type Clash, mergeLines } from "../../../src/changes/merge-lines";
import type { Question } from "../../../src/changes/questions";
import { addFiles } from "../../../src/changes/edits";
import { save } from "../../../src/changes/save";
import { open } from "../editor/editing";

function merge(base: string, wanted: string, present: string, side: "wanted" | "present" = "wanted") {
  const clashes: Clash[] = [];
  const text = mergeLines({ base, wanted }, present, (clash) => (clashes.push(clash), clash[side]));
  return { text, clashes };
}

test("changes to neighbouring lines are both kept, with no question", () => {
  expect(merge("- a\n- b\n- c", "- A\n- b\n- c", "- a\n- B\n- c")).toEqual({
    text: "- A\n- B\n- c",
    clashes: [],
  });
});

test.each(["wanted", "present"] as const)(
  "choosing the %s line keeps the section that was added right under it",
  (side) => {
    const [mine, theirs] = ["Apply by 2 May.", "Apply by 9 May."];
    expect(
      merge("Intro\nApply by 1 May.", `Hello\n${mine}`, `Intro\n${theirs}\n\n## Hotels\n\nBook early.`, side),
    ).toEqual({
      text: `Hello\n${side === "wanted" ? mine : theirs}\n\n## Hotels\n\nBook early.`,
      clashes: [{ base: "Apply by 1 May.", wanted: mine, present: theirs }],
    });
  },
);

test("two sections that are added at one place are both kept, and one that both added is kept once", () => {
  expect(merge("A\n", "A\n\nMine\n", "A\n\nTheirs\n").text).toBe("A\n\nTheirs\n\nMine\n");
  expect(merge("A\nB", "A\nNew\nB", "A\nNew\nC").text).toBe("A\nNew\nC");
});

test("whatever two people do to a text, each line that one wrote is in the result or in a question", () => {
  const action = fc.constantFrom("keep", "keep", "change", "rewrite", "remove", "add");
  fc.assert(
    fc.property(fc.array(fc.tuple(action, action), { minLength: 1, maxLength: 8 }), (plan) => {
      const base = plan.map((_, at) => `line${at} has${at} words${at}`);
      const edit = (who: number) =>
        base.flatMap((line, at) => {
          const own = `by${who}at${at}`;
          return { keep: [line], change: [`${line} ${own}`], rewrite: [own], remove: [], add: [line, own] }[
            plan[at][who]
          ];
        });
      const { text, clashes } = merge(base.join("\n"), edit(0).join("\n"), edit(1).join("\n"), "present");
      const seen = [text, ...clashes.map(({ wanted }) => wanted)].join("\n").split("\n");
      expect([...edit(0), ...edit(1)].filter((line) => line.includes("by") && !seen.includes(line))).toEqual(
        [],
      );
      const untouched = base.filter((_, at) => plan[at].every((each) => each === "keep"));
      expect(text.split("\n").filter((line) => untouched.includes(line))).toEqual(untouched);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a question about a page shows only the clashing lines, says who wrote them, and can keep both", async () => {
  const { store, saveForm, text } = await open({});
  const base = "# Visas\n\nApply by 1 May.\n";
  await save(store, { message: "Start", plan: () => addFiles({ "pages/visas.md": base }) });
  await saveForm("pages/visas", { text: "Apply by 9 May.\n\n## Hotels" });
  const [{ author }] = await store.repository.history();
  const questions: Question[] = [];
  await save(store, {
    message: "Mine",
    plan: () => [{ kind: "text", file: "pages/visas.md", base, wanted: "# Travel\n\nApply by 2 May.\n" }],
    answer: async (question) => (questions.push(question), "both"),
  });
  expect(questions).toMatchObject([
    { author, clash: { wanted: "Apply by 2 May.", present: "Apply by 9 May." } },
  ]);
  expect(text("pages/visas.md")).toBe("# Travel\n\nApply by 9 May.\n\nApply by 2 May.\n\n## Hotels\n");
});
