import { lazy, type ReactElement, Suspense } from "react";
import type { Collection } from "../collections/collection";
import { findNameField } from "../../content/model/field-tree";
import { newEntry } from "../forms/work";
import type { EntryValue } from "../../changes/values";
import { useTask } from "../shell/use-task";
import { type InputProps, useForm } from "./control";

const Picker = lazy(() => import("./picker"));

interface Props {
  label: string;
  path: string;
  input: InputProps;
  target: Collection;
  ids: readonly string[];
  isSingle?: boolean;
  update(change: (ids: readonly string[]) => string[]): void;
}

function toOption(collection: Collection, entry: EntryValue): { id: string; label: string } {
  const { name, details } = collection.describeEntry(entry);
  return {
    id: String(entry.id),
    label: [name, entry[collection.orderedBy ?? ""], details.at(-1)].filter(Boolean).join(" · "),
  };
}

/** Entries of another list, picked by name. Where a name is all that one needs, it can be added on the spot. */
export function References({ label, path, input, target, ids, isSingle, update }: Props): ReactElement {
  const { work, addEntry, setUnpicked, waitFor } = useForm();
  const task = useTask();
  const added = work.added[target.name] ?? [];
  const entries = [...target.entries(), ...added];
  const nameKey = findNameField(target.fields)?.key ?? "";
  const needsOnlyName = target.fields.every(
    ({ key, isRequired }) => !isRequired || key === "id" || key === nameKey,
  );
  const pick = (id: string): void => update((now) => [...now, id]);

  async function add(name: string): Promise<void> {
    const id = (await target.proposeId?.({ [nameKey]: name }, added)) ?? "";
    addEntry(target, newEntry({ id, [nameKey]: name }));
    pick(id);
  }

  return (
    <>
      {ids.length > 0 && (
        <ul className="chips">
          {ids.map((id, at) => {
            const entry = entries.find((each) => each.id === id);
            const name = entry ? target.describeEntry(entry).name : `${id} (not in the list)`;
            return (
              <li key={at} dir="auto">
                {name}
                <button
                  type="button"
                  className="plain icon close"
                  aria-label={`Remove ${name}`}
                  onClick={() => update((now) => now.toSpliced(at, 1))}
                />
              </li>
            );
          })}
        </ul>
      )}
      {!(isSingle && ids.length > 0) && (
        <Suspense fallback={<input disabled aria-label="Loading" placeholder="Loading…" />}>
          <Picker
            label={label}
            input={input}
            placeholder={`Find ${needsOnlyName ? "or add " : ""}a ${target.singular}`}
            options={entries
              .filter(({ id }) => !ids.includes(String(id)))
              .map((entry) => toOption(target, entry))}
            onPick={pick}
            text={[work.unpicked?.[path] ?? "", (typed) => setUnpicked(path, typed)]}
            create={
              needsOnlyName
                ? {
                    getLabel: (name) => `Add “${name}” as a new ${target.singular}`,
                    onCreate: (name) => task.run(() => waitFor(add(name))),
                  }
                : undefined
            }
          />
        </Suspense>
      )}
      {task.failure}
    </>
  );
}
