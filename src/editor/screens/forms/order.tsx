import { type ReactElement, useCallback, useMemo } from "react";
import { Button, GridList, GridListItem, useDragAndDrop } from "react-aria-components";
import { listAddress } from "../../addresses";
import type { Collection } from "../../collections/collection";
import { useDraft } from "../../drafts/use-draft";
import type { Editor } from "../../editor";
import { type EntryValue, MARK } from "../../../changes/values";
import { findPreviewPath } from "../../preview/page-of";
import { useTrial } from "../../preview/use-trial";
import { saveAndTell } from "../../shell/notice";
import { useTask } from "../../shell/use-task";
import { Workbench } from "../../shell/workbench";

const getMark = (entry: EntryValue): string => String(entry[MARK]);

/** A list's order, by drag, by keyboard or with buttons. */
export default function OrderPage({
  editor,
  collection,
}: {
  editor: Editor;
  collection: Collection;
}): ReactElement {
  const { store, year, drafts } = editor;
  const title = `Order of ${collection.label}`;
  const task = useTask();
  const draft = useDraft(drafts, {
    key: `${collection.getFile({})} order`,
    address: listAddress(year, collection.name, undefined, { of: "order" }),
    initial: useMemo(
      () => ({ base: [...collection.entries()], wanted: [...collection.entries()] }),
      [collection],
    ),
    getLabel: () => title,
    isChanged: ({ base, wanted }) => base.map(getMark).join() !== wanted.map(getMark).join(),
  });
  const { work } = draft;
  const plan = useCallback(() => collection.toEdits(work), [collection, work]);
  const trial = useTrial(store, plan);

  const findIndex = (mark: unknown): number => work.wanted.findIndex((entry) => getMark(entry) === mark);
  function move(from: number, to: number): void {
    if (to in work.wanted)
      draft.update(({ base, wanted }) => ({
        base,
        wanted: wanted.toSpliced(from, 1).toSpliced(to, 0, wanted[from] as EntryValue),
      }));
  }
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (marks) => [...marks].map((mark) => ({ "text/plain": String(mark) })),
    onReorder({ keys: [mark], target }) {
      const [from, gap] = [findIndex(mark), findIndex(target.key) + Number(target.dropPosition === "after")];
      move(from, gap > from ? gap - 1 : gap);
    },
  });

  async function save(): Promise<void> {
    await saveAndTell(store, { message: `Changed the order of ${collection.label} ${year}`, plan });
    draft.discard(work);
  }

  return (
    <Workbench
      editor={editor}
      title={title}
      back={{ label: collection.label, address: listAddress(year, collection.name) }}
      draft={draft}
      trial={trial}
      findPath={(map) => findPreviewPath(editor, collection, {}, map)}
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      <GridList aria-label={title} className="order" dragAndDropHooks={dragAndDropHooks}>
        {work.wanted.map((entry, at) => {
          const { name, details } = collection.describeEntry(entry);
          return (
            <GridListItem key={getMark(entry)} id={getMark(entry)} textValue={name}>
              <Button slot="drag" className="plain icon grip" />
              <span className="wide" dir="auto">
                <strong>{name}</strong> <span className="quiet">{details.join(" · ")}</span>
              </span>
              <Button
                className="plain icon up"
                aria-label={`Move up: ${name}`}
                onPress={() => move(at, at - 1)}
              />
              <Button
                className="plain icon down"
                aria-label={`Move down: ${name}`}
                onPress={() => move(at, at + 1)}
              />
            </GridListItem>
          );
        })}
      </GridList>
    </Workbench>
  );
}
