import fc from "fast-check";
import type { EntryValue } from "../../../src/changes/values";
import { planUndo } from "../../../src/changes/undo";
import { type Plan, RefusedError, save } from "../../../src/changes/save";
import type { ContentStore } from "../../../src/changes/store";
import { openStore } from "../../../src/cli/saving";
import { openEdition } from "../../../src/editor/editor";
import { newEntry, openWork, planRemoval, planWork } from "../../../src/editor/forms/work";
import { planImport } from "../../../src/import/plan-import";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { killAfter } from "../../fixtures/kill";
import { checkOnDisk, contentFolder } from "../content/content-folder";

// Every value that is written is a new word, such as "w12x". So the words in the content say whose changes are in it.
const NAMES = ["Ada", "Bo", "Cy"];
const START = {
  "2030/speakers.json": NAMES.map((name) => ({ id: name.toLowerCase(), name })),
  "2030/committee.json": NAMES.map((name) => ({ name, role: "Member" })),
  "pages/visas.md": "# Visas\n\nfirst\nsecond\nthird\n",
};

const findWords = (value: unknown): string[] => JSON.stringify(value ?? "").match(/w\d+x/g) ?? [];

function readWords(dir: string) {
  const folder = diskFolder(dir);
  const files = folder.list().files.filter((file) => /(speakers|committee)\.json|\.md/.test(file));
  return findWords(files.map((file) => String(folder.read(file))));
}

/** A writer's change: the words that it adds, and the words that the writer saw and means to replace or remove. */
interface Intent {
  plan: Plan;
  adds: string[];
  replaces: string[];
}

const step = fc.record({
  action: fc.constantFrom("edit", "edit", "add", "remove", "rename", "line", "line", "import", "undo"),
  editor: fc.nat(2),
  list: fc.constantFrom("speakers", "committee"),
  pick: fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 4, 5),
  isStale: fc.constantFrom(true, true, true, false),
  choice: fc.nat(2),
  killAt: fc.option(fc.nat(25), { freq: 2, nil: undefined }),
});

async function intend(
  store: ContentStore,
  { action, list, pick },
  word: string,
): Promise<Intent | undefined> {
  const edition = openEdition(store, 2030);
  const collection = edition.getCollection(action === "line" ? "pages" : list);
  const entry = collection.entries()[pick % collection.entries().length];
  const edit = (from: EntryValue, fields: EntryValue, replaced?: unknown): Intent => {
    const work = { ...openWork(collection, from), value: { ...from, ...fields } };
    return {
      plan: (ask) => planWork(edition, collection, work, ask),
      adds: [word],
      replaces: findWords(replaced),
    };
  };
  if (action === "add") return edit(newEntry(), { id: `id${word.slice(1, -1)}`, name: word, role: "Member" });
  if (action === "undo") {
    const change = (await store.repository.history())[pick];
    if (!change) return undefined;
    const files = await store.repository.listChangedFiles(change);
    const readSide = async (side: "before" | "after") =>
      findWords(
        await Promise.all(
          files
            .filter(({ path }) => !path.includes("import"))
            .map(async (file) => file[side] && String(await store.repository.readPast(file[side]))),
        ),
      );
    const [before, after] = [await readSide("before"), await readSide("after")];
    const adds = before.filter((each) => !after.includes(each));
    return {
      plan: await planUndo(store, change),
      adds,
      replaces: after.filter((each) => !before.includes(each)),
    };
  }
  if (!entry) return undefined;
  if (action === "import") {
    const person = edition.getCollection("speakers").entries()[pick % 3];
    if (!person) return undefined;
    const bytes = Buffer.from(`ID,Name,Affiliation\n${person.id},${person.name},${word}\n`);
    const { edits, questions } = await planImport(
      { kind: "speakers", fileName: "speakers.csv", bytes },
      store,
    );
    return questions.length > 0
      ? undefined
      : { plan: () => edits, adds: [word], replaces: findWords(person.affiliation) };
  }
  if (action === "remove")
    return {
      plan: () => planRemoval(collection, openWork(collection, entry)),
      adds: [],
      replaces: findWords(entry),
    };
  if (action === "rename") return { ...edit(entry, { id: `id${word.slice(1, -1)}` }), adds: [] };
  if (action === "line") {
    const lines = String(entry.text).split("\n");
    const at = pick % lines.length;
    const [count, replaced] = pick < 4 ? [1, lines[at]] : [0, ""];
    return edit(entry, { text: lines.toSpliced(at, count, word).join("\n") }, replaced);
  }
  const key = pick % 2 ? "affiliation" : list === "speakers" ? "title" : "role";
  return edit(entry, { [key]: word }, entry[key]);
}

test("after any mix of editors, imports, undos and kills, each change is in the content or its author was asked", async () => {
  const seen = { saves: 0, questions: 0, kills: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      const dir = contentFolder(START);
      const editors = await Promise.all([0, 1, 2].map(() => openStore(dir)));
      for (const [at, each] of steps.entries()) {
        const store = editors[each.editor];
        if (!each.isStale) await store.refresh();
        const intent = await intend(store, each, `w${at}x`);
        if (!intent) continue;
        const before = readWords(dir);
        let wasAsked = false;
        const run = () =>
          save(store, {
            message: each.action,
            plan: intent.plan,
            answer: async ({ options }) => (
              (wasAsked = true),
              Object.keys(options)[each.choice] ?? Object.keys(options)[0]
            ),
          }).catch((error) => {
            if (!(error instanceof RefusedError)) throw error;
            wasAsked = true;
          });
        const isKilled = await killAfter(each.killAt ?? Infinity, run);

        const after = readWords(dir);
        expect((await checkOnDisk(dir)).problems.filter(({ severity }) => severity === "error")).toEqual([]);
        seen[isKilled ? "kills" : wasAsked ? "questions" : "saves"] += 1;
        if (wasAsked || (isKilled && String(after) === String(before))) continue;
        expect({
          missing: intent.adds.filter((word) => !after.includes(word)),
          lost: before.filter((word) => !after.includes(word) && !intent.replaces.includes(word)),
          doubled: after.filter(
            (word, index) =>
              after.indexOf(word) !== index && before.indexOf(word) === before.lastIndexOf(word),
          ),
        }).toEqual({ missing: [], lost: [], doubled: [] });
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(Object.values(seen).filter((count) => count < 5)).toEqual([]);
});
