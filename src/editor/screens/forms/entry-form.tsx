import { type ReactElement, type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { listAddress } from "../../addresses";
import type { Collection } from "../../collections/collection";
import { FormContext } from "../../controls/control";
import { Fields } from "../../controls/fields";
import { Fold } from "../../controls/parts";
import type { Draft } from "../../drafts/drafts";
import { type DraftState, useDraft } from "../../drafts/use-draft";
import type { Editor } from "../../editor";
import { describeEdit } from "../../forms/describe";
import type { Field } from "../../../content/model/field-tree";
import {
  cleanEntry,
  isChanged,
  planRemoval,
  planSave,
  planWork,
  rebaseWork,
  type Work,
} from "../../forms/work";
import type { Ask } from "../../../changes/questions";
import { type EntryValue, isSame, type FieldValue } from "../../../changes/values";
import { findPreviewPath } from "../../preview/page-of";
import { type Trial, useTrial } from "../../preview/use-trial";
import type { ShownProblem } from "../../problems/shown-problems";
import { saveAndTell, SaveError, showFailure, showNotice } from "../../shell/notice";
import { ProblemLinks } from "../../problems/problem-links";
import { askToConfirm } from "../../shell/questions";
import { go } from "../../shell/router";
import { useTask } from "../../shell/use-task";
import { Workbench } from "../../shell/workbench";
import { useFormWork } from "./use-form-work";

/** What a part's introduction may know of the form below it, and how it changes that form. */
export interface OpenPart {
  value: EntryValue;
  trial: Trial | undefined;
  update(change: (value: FieldValue) => FieldValue): void;
}

export interface EntryFormProps {
  editor: Editor;
  collection: Collection;
  initial: Work;
  draftKey: string;
  /** Where its unsaved work is taken up again. */
  address: string;
  /** The path of the field to open it at. */
  field?: string;
  /** Shows only some of the fields, under a title of their own, as the Look page does. */
  part?: { title: string; fields: readonly Field[]; intro?: (form: OpenPart) => ReactNode };
}

/** Fields that only an import or the site itself has a reason to change. */
const isTechnical = ({ key }: Field): boolean => /^(format|sourceId|calendarId|formerIds)$/.test(key);

/** A new entry's id follows its name, until the editor types an id of their own. */
function useProposedId(
  collection: Collection,
  draft: DraftState<Work>,
  waitFor: (task: Promise<void>) => Promise<void>,
): void {
  const { value, at } = draft.work;
  const { name } = collection.describeEntry({ ...value, id: undefined });
  const follows = at < 0 && collection.fields.some(({ key }) => key === "id");
  const latest = useRef({ draft, waitFor });
  useEffect(() => void (latest.current = { draft, waitFor }));
  useEffect(() => {
    const { current, update } = latest.current.draft;
    if (!follows || !(name || current().proposedId)) return undefined;
    let isStale = false;
    async function propose(): Promise<void> {
      const id = await collection.proposeId?.(current().value).catch(() => undefined);
      const { value: now, proposedId } = current();
      if (isStale || id === undefined || id === now.id || (now.id && now.id !== proposedId)) return;
      update((work) => ({ ...work, proposedId: id, value: { ...work.value, id } }));
    }
    // A save of this very entry takes its id, which is no reason to propose another.
    const isSaved = collection
      .entries()
      .some((entry) => isSame(entry, cleanEntry(collection, current().value)));
    if (!isSaved) void latest.current.waitFor(propose());
    return () => void (isStale = true);
  }, [collection, name, follows]);
}

/** One entry of a list, or a file that is a single form. */
export function EntryForm({
  editor,
  collection,
  initial,
  draftKey,
  address,
  field,
  part,
}: EntryFormProps): ReactElement {
  const { store, year, drafts } = editor;
  const { singular, label } = collection;
  const getEntryName = ({ value }: Work): string => collection.describeEntry(value).name;
  const draft = useDraft(drafts, {
    key: draftKey,
    address,
    initial,
    getLabel: (work) =>
      part?.title ?? (singular ? `${label} › ${getEntryName(work) || `New ${singular}`}` : label),
    isChanged: (work) => isChanged(collection, work),
    rebase: useCallback((work: Work) => rebaseWork(collection, work), [collection]),
  });
  const { work } = draft;
  const saved = work.base[work.at];
  const entry = cleanEntry(collection, work.value);
  const task = useTask();
  const isOpen = useRef(true);
  const savedDraft = useRef<Draft>();
  useEffect(() => () => void (isOpen.current = false), []);

  const plan = useCallback(
    (ask: Ask) => (isChanged(collection, work) ? planWork(editor, collection, work, ask) : []),
    [editor, collection, work],
  );
  const file = collection.getFile(entry);
  const trial = useTrial(store, plan, file);
  // The check lags behind the typing, so its problems are matched against the entry as it was when the check ran.
  const [tried, setTried] = useState(entry);
  if (trial?.plan === plan && !isSame(tried, entry)) setTried(entry);
  const isOwn = (problem: ShownProblem): boolean =>
    problem.file === file &&
    problem.path !== undefined &&
    (!problem.entry ||
      [tried, entry].some((own) =>
        isSame({ ...problem.entry, formerIds: undefined }, { ...own, formerIds: undefined }),
      ));
  const problems = trial?.problems ?? [];
  const checked = problems.filter(isOwn).map(({ path = "", message, fix, isError }) => ({
    path,
    label: "",
    message: `${message} ${fix}`,
    isError,
  }));
  const { form, leadTo, finishWork: finished } = useFormWork(editor, collection, draft, checked, field);
  useProposedId(collection, draft, form.waitFor);

  function leave(): void {
    // The form is disabled during a save, so there is nothing newer to keep, unless it has been opened again.
    if (isOpen.current || drafts.get(draftKey) === savedDraft.current) draft.discard();
    // A slow save may end after the editor has gone on to another form, which must stay.
    if (singular && isOpen.current) go(listAddress(year, collection.name));
  }

  /**
   * Links each problem of this entry to its field in the open form. The usual link would fail, since the entry is
   * not saved.
   */
  function leadToRefusedField(error: unknown): never {
    if (!(error instanceof SaveError) || !error.problems.some(isOwn)) throw error;
    const linkHere = (problem: ShownProblem): ShownProblem => {
      const query = new URLSearchParams(location.search);
      query.set("field", problem.path ?? "");
      return { ...problem, address: `?${query}${location.hash}` };
    };
    const refusal = new SaveError(
      error.heading,
      error.problems.map((problem) => (isOwn(problem) ? linkHere(problem) : problem)),
    );
    showFailure(refusal);
    leadTo(error.problems.find(isOwn)?.path ?? "");
    throw refusal;
  }

  async function save(): Promise<void> {
    const done = await finished();
    if (!done) return;
    if (!isChanged(collection, done))
      return showNotice({ tone: "saved", heading: "Nothing has changed yet.", problems: [] });
    savedDraft.current = drafts.get(draftKey);
    await saveAndTell(
      store,
      {
        message: describeEdit(collection, saved, cleanEntry(collection, done.value)),
        plan: (ask) => planSave(editor, collection, done, ask),
      },
      form.remarks
        .filter(({ isError, label: place }) => !isError && place)
        .map(({ label: place, message }) => ({ place, message, fix: "" })),
    ).catch(leadToRefusedField);
    leave();
  }

  async function remove(): Promise<void> {
    if (
      !(await askToConfirm(
        `Remove ${collection.describeEntry(saved as EntryValue).name}`,
        "History can bring it back.",
        "Remove",
      ))
    )
      return;
    const message = describeEdit(collection, saved, undefined);
    await saveAndTell(store, { message, isRemoval: true, plan: () => planRemoval(collection, work) });
    leave();
  }

  const fields = part?.fields ?? collection.fields;
  const isShown = ({ path = "" }: { path?: string }): boolean =>
    fields.some(({ key }) => key === path.split(".")[0]);
  const elsewhere = problems.filter((problem) =>
    isOwn(problem) ? !isShown(problem) && (!part || problem.isNew) : problem.isNew,
  );
  const shared = {
    value: work.value,
    path: "",
    update: (change: (value: FieldValue) => FieldValue) =>
      draft.update((now) => ({ ...now, value: change(now.value) as EntryValue })),
  };
  const technical = fields.filter(isTechnical);
  return (
    <Workbench
      editor={editor}
      title={part?.title ?? (saved ? collection.describeEntry(saved).name : `New ${singular}`)}
      back={singular ? { label, address: listAddress(year, collection.name) } : undefined}
      actions={
        saved &&
        singular &&
        !collection.isFixed && (
          <button type="button" className="danger" disabled={task.isBusy} onClick={() => task.run(remove)}>
            Remove
          </button>
        )
      }
      draft={draft}
      isWriting={fields.some((each) => each.type === "text" && each.holds === "page")}
      form={{ fields, value: work.value, leadTo }}
      trial={trial}
      findPath={(map) => findPreviewPath(editor, collection, tried, map)}
      language={collection.language}
      subject={singular && saved ? collection.describeEntry(saved).name : undefined}
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      {part?.intro?.({ ...shared, trial })}
      {singular && work.value.sample && (
        <p className="callout">
          This {singular} is made up, and an import removes it. Give it a real name, or switch off
          Placeholder.
        </p>
      )}
      <FormContext.Provider value={form}>
        <Fields
          {...shared}
          fields={fields.filter((each) => !isTechnical(each))}
          startsOpen={part !== undefined}
        />
        {technical.length > 0 && (
          <Fold path={technical.find(({ key }) => key === field)?.key ?? "technical"} title="Rarely needed">
            <Fields {...shared} fields={technical} />
          </Fold>
        )}
      </FormContext.Provider>
      {trial?.failure && entry.id && <p className="remark error">{trial.failure}</p>}
      {elsewhere.length > 0 && (
        <section className="callout" aria-label="Elsewhere">
          <ProblemLinks problems={elsewhere} />
        </section>
      )}
      {task.failure}
    </Workbench>
  );
}
