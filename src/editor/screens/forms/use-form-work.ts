import { useEffect, useMemo, useRef, useState } from "react";
import { getValue } from "../../../content/read/json-path";
import { joinWords, quote } from "../../../content/wording";
import type { Collection } from "../../collections/collection";
import type { Form } from "../../controls/control";
import type { DraftState } from "../../drafts/use-draft";
import { type Editor, parseZone } from "../../editor";
import { groupFields } from "../../../content/model/field-tree";
import { type Remark, listRemarks } from "../../forms/remarks";
import { cleanEntry, type Work } from "../../forms/work";
import { SaveError, showFailure } from "../../shell/notice";

interface FormWork {
  form: Form;
  /** Scrolls to a field and gives it the focus. */
  leadTo(path: string): void;
  /**
   * Waits for any photos, and returns the work. If the form has an error, it shows and focuses it, and returns
   * undefined.
   */
  finishWork(): Promise<Work | undefined>;
}

function listOwnRemarks({ zone = "UTC" }: Editor, collection: Collection, work: Work): Remark[] {
  const { base: shown, at, value, unpicked = {} } = work;
  const clock = { now: Date.now(), zone: parseZone(value.timeZone) ?? zone };
  // A name that is typed and not chosen is in no field yet, so a save would drop it.
  const undecided = Object.entries(unpicked).flatMap(([path, typed]): Remark[] => {
    const field = collection.fields.find(({ key }) => key === path.split(".")[0]);
    const message = `${quote(typed.trim())} is typed, but not chosen. Choose it from the list, or empty the box.`;
    const isInForm = getValue(value, path.split(".").slice(0, -1)) !== undefined;
    return typed.trim() && isInForm
      ? [{ path, label: field?.label ?? "", message, isError: true, isMissing: true }]
      : [];
  });
  return [
    ...undecided,
    ...listRemarks(groupFields(collection.fields), shown[at], cleanEntry(collection, value), clock),
  ];
}

function showField(path: string): void {
  const part = document.querySelector(`[data-path="${CSS.escape(path)}"]`);
  const outer = path.replace(/\.?[^.]*$/, "");
  if (!part) return void (outer && showField(outer));
  const input = part.querySelector<HTMLElement>(
    "input:not([type=file]), textarea, [contenteditable], select, summary, .add",
  );
  input?.focus({ preventScroll: true });
  part.scrollIntoView({ block: part.clientHeight > innerHeight / 2 ? "start" : "center" });
}

/** What the controls of a form share. `checked` has what the checks of the whole content say of its fields. */
export function useFormWork(
  editor: Editor,
  collection: Collection,
  draft: DraftState<Work>,
  checked: readonly Remark[],
  field?: string,
): FormWork {
  const { work, update } = draft;
  const pending = useRef(new Set<Promise<void>>());
  const [jump, setJump] = useState<{ path: string }>();
  const [wasRefused, setWasRefused] = useState(false);
  const own = useMemo(() => listOwnRemarks(editor, collection, work), [editor, collection, work]);
  const target = jump?.path ?? field;
  useEffect(() => void (target && showField(target)), [target, jump]);

  // An empty required field is reported only after Save is pressed. The form's remark on a field hides the
  // checker's.
  const remarks = [
    ...own.filter(({ isMissing }) => wasRefused || !isMissing),
    ...checked.filter(({ path }) => !own.some((remark) => remark.path === path)),
  ];
  return {
    form: {
      editor,
      collection,
      work,
      remarks,
      target,
      zone: parseZone(work.value.timeZone) ?? editor.zone,
      addFile: (path, bytes) => update((now) => ({ ...now, files: { ...now.files, [path]: bytes } })),
      addEntry: ({ name }, entry) =>
        update((now) => ({ ...now, added: { ...now.added, [name]: [...(now.added[name] ?? []), entry] } })),
      setUnpicked: (path, typed) =>
        update((now) => ({ ...now, unpicked: { ...now.unpicked, [path]: typed } })),
      waitFor(task) {
        pending.current.add(task);
        return task.finally(() => pending.current.delete(task));
      },
    },
    leadTo: (path) => setJump({ path }),
    async finishWork() {
      const prepared = await Promise.allSettled(pending.current);
      const done = draft.current();
      const mistakes = listOwnRemarks(editor, collection, done).filter(({ isError }) => isError);
      const [first] = mistakes;
      if (first) {
        setJump({ path: first.path });
        setWasRefused(true);
        showFailure(new SaveError(`Look at ${joinWords([...new Set(mistakes.map(({ label }) => label))])}.`));
      } else if (prepared.some(({ status }) => status === "rejected"))
        showFailure(new SaveError("A file could not be taken in. The reason is at its field."));
      else return done;
      return undefined;
    },
  };
}
