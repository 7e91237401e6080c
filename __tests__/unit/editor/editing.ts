import fs from "node:fs";
import path from "node:path";
import { listFormKeys } from "../../../src/editor/collections/collection";
import { openEdition } from "../../../src/editor/editor";
import { describeEdit } from "../../../src/editor/forms/describe";
import { cleanEntry, newEntry, openWork, planRemoval, planSave } from "../../../src/editor/forms/work";
import type { Question } from "../../../src/changes/questions";
import { planUndo } from "../../../src/changes/undo";
import { ContentStore } from "../../../src/changes/store";
import { saveFromEditor as save } from "../../../src/editor/shell/notice";
import { localRepository } from "../../../src/editor/storage/local";
import type { Repository } from "../../../src/changes/repository";
import { localApi } from "../../../src/node/admin/local-api";
import { contentFolder, type Files } from "../content/content-folder";

/** Answers each question in turn with the option that has these words. */
const answering =
  (answers: string[]) =>
  async ({ options }: Question) => {
    const words = answers.shift();
    return (
      words && Object.keys(options).find((key) => options[key].toLowerCase().includes(words.toLowerCase()))
    );
  };

/** All that the editor does, without its screens. A form is named as "list/id", "list/_2" (the second) or "list/new". */
export async function editing(repository: Repository) {
  const store = new ContentStore(repository, "data");
  await store.refresh();
  const edition = () => openEdition(store, NaN);

  function form(name: string, files = {}) {
    const [list, item] = name.split("/");
    const opened = edition();
    const collection = opened.getCollection(list);
    const entries = collection.entries();
    const entry =
      entries[/^_\d+$/.test(item) ? Number(item.slice(1)) - 1 : listFormKeys(entries).indexOf(item)];
    const work = { ...openWork(collection, entry ?? newEntry()), files };
    return {
      save(fields: object, ...answers: string[]) {
        const value = { ...work.value, ...fields };
        const message = describeEdit(collection, entry, cleanEntry(collection, value));
        return save(store, {
          message,
          answer: answering(answers),
          plan: (ask) => planSave(opened, collection, { ...work, value }, ask),
        });
      },
      remove: (...answers: string[]) =>
        save(store, {
          answer: answering(answers),
          message: describeEdit(collection, entry, undefined),
          isRemoval: true,
          plan: () => planRemoval(collection, work),
        }),
    };
  }

  return {
    store,
    edition,
    form,
    saveForm: (name: string, fields: object, ...answers: string[]) => form(name).save(fields, ...answers),
    /** Oldest first. */
    log: async () => (await repository.history()).map(({ message }) => message).reverse(),
    async undo(words: string, ...answers: string[]) {
      const change = (await repository.history()).find(({ message }) => message.startsWith(words));
      return save(store, {
        message: `Undid: ${change.message}`,
        plan: await planUndo(store, change),
        answer: answering(answers),
      });
    },
  };
}

/** The same on a folder on disk, through the handlers of the local server. */
export async function open(files: Files) {
  const dir = contentFolder(files);
  const api = localApi(dir);
  jest.spyOn(globalThis, "fetch").mockImplementation((address, init) => {
    const request = new Request(`http://localhost/${address}`, init);
    return api[`${request.method} ${new URL(request.url).pathname}`](request);
  });
  const at = (file: string) => path.join(dir, file);
  return {
    ...(await editing(localRepository)),
    text: (file: string) => (fs.existsSync(at(file)) ? fs.readFileSync(at(file), "utf8") : undefined),
    /** As someone else would. */
    write(file: string, text: string) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), text);
    },
  };
}
