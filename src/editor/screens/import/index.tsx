import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import type { Edit } from "../../../changes/edits";
import { readLanguages } from "../../../changes/languages";
import { LIMITS, megabytes } from "../../../content/limits";
import { toBytes } from "../../../content/folder";
import { allLists, type ListName, LISTS } from "../../../content/lists";
import { identify } from "../../../content/read/json-file";
import { count, quote } from "../../../content/wording";
import { combineEntryFiles, type EntryFile, isEntryFile } from "../../../import/input/entry-files";
import { PASTED } from "../../../import/input/formats";
import { IMPORT_KINDS, isProgrammeKind } from "../../../import/lists";
import { planImport } from "../../../import/plan-import";
import type { ImportOptions, ImportPlan } from "../../../import/types";
import { listAddress, pageAddress } from "../../addresses";
import { useDraft } from "../../drafts/use-draft";
import type { OpenEdition } from "../../editor";
import { makeLabel } from "../../../content/model/field-tree";
import { findPreviewPath } from "../../preview/page-of";
import { useTrial } from "../../preview/use-trial";
import { loadDecoder } from "../../../changes/lazy-decode";
import { isError } from "../../../content/problem";
import { FilePicker } from "../../shell/file-picker";
import { saveAndTell, showFailure, showNotice } from "../../shell/notice";
import type { ScreenProps } from "../../shell/page";
import { go } from "../../shell/router";
import { useTask } from "../../shell/use-task";
import { Workbench } from "../../shell/workbench";
import { Columns, Options } from "./options";
import { Outcome, Questions } from "./outcome";
import { PasteBox } from "./paste-box";
import { Rows } from "./rows";

interface Importing {
  kind: string;
  /** One file, pasted text, or the files of a folder with one entry in each. */
  sheet?: { fileName: string; bytes?: Uint8Array; pasted?: string; files?: EntryFile[] };
  options: ImportOptions;
}

async function makePlan(
  { store, year }: OpenEdition,
  { kind, sheet, options }: Importing,
): Promise<ImportPlan | undefined> {
  if (!sheet || !kind) return undefined;
  await loadDecoder();
  const { fileName, files, pasted = "" } = sheet;
  const list = kind in LISTS ? (kind as ListName) : "schedule";
  const bytes = files ? combineEntryFiles(files, list, fileName) : (sheet.bytes ?? toBytes(pasted));
  return planImport({ ...options, fileName, bytes, kind, year, showsRows: true }, store);
}

const LEAST_PAUSE_MS = 400;

const summariseOutcome = (plan?: ImportPlan): string =>
  JSON.stringify(plan?.lists.map(({ added, changed, removed }) => [added, changed, removed]));

/** The command's importer, run in the page. The file's bytes never leave the browser. */
export function ImportPage({ editor, place }: ScreenProps): ReactElement {
  const { store, drafts, collections, year } = editor;
  const [initial] = useState<Importing>({ kind: place.query.list ?? "", options: {} });
  const draft = useDraft(drafts, {
    key: `${year} import`,
    address: pageAddress("import", year),
    initial,
    getLabel: ({ sheet }) => `Import of ${sheet?.fileName}`,
    isChanged: ({ sheet }) => sheet !== undefined,
  });
  const { work } = draft;
  const { kind, sheet, options } = work;
  const [planned, setPlanned] = useState<{ plan?: ImportPlan; work: Importing }>();
  const task = useTask();
  // Reading a long sheet holds up the page, so while someone types it waits for a pause, the longer the sheet is.
  const isTyping = useRef(false);
  const lastDuration = useRef(0);

  useEffect(() => {
    let isStale = false;
    const timer = setTimeout(
      () => {
        const start = performance.now();
        makePlan(editor, work).then((plan) => {
          lastDuration.current = performance.now() - start;
          if (!isStale) setPlanned({ plan, work });
        }, showFailure);
      },
      isTyping.current ? LEAST_PAUSE_MS + lastDuration.current : 0,
    );
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [editor, work]);

  // While an option is tried, the last plan of the same file stays on the page.
  const plan =
    planned && planned.work.sheet === sheet && planned.work.kind === kind ? planned.plan : undefined;
  const trial = useTrial(
    store,
    useCallback(() => plan?.edits ?? [], [plan]),
  );
  const filled = plan?.lists.map(({ file }) => identify(file)?.kind).findLast(Boolean);
  const list =
    collections.find(({ name }) => name === kind) ?? collections.find(({ name }) => name === filled);

  function startAgain(change: Partial<Importing>): void {
    isTyping.current = change.sheet?.pasted !== undefined;
    showNotice(undefined);
    draft.update((now) => ({ ...now, options: {}, ...change }));
  }

  async function take(file: File): Promise<void> {
    if (file.size > LIMITS.workbookBytes)
      throw new Error(
        `${quote(file.name)} is ${megabytes(file.size)}; the limit is ${megabytes(LIMITS.workbookBytes)}.`,
      );
    const bytes = new Uint8Array(await file.arrayBuffer());
    const guess = allLists().find(([, each]) => each.sheetName?.test(file.name))?.[0];
    startAgain({ kind: draft.current().kind || (guess ?? ""), sheet: { fileName: file.name, bytes } });
  }

  async function takeFolder(chosen: File[]): Promise<void> {
    const named = chosen.map((file) => ({
      file,
      name: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name,
    }));
    const entries = named.filter(({ name, file }) => isEntryFile(name) && file.size <= LIMITS.textFileBytes);
    const files = await Promise.all(
      entries.map(async ({ name, file }) => ({ name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    startAgain({
      sheet: { fileName: chosen[0]?.webkitRelativePath.split("/")[0] || count(files.length, "file"), files },
    });
  }

  function takeText(pasted: string): void {
    // Fixes and answers belong to the text of their cells, so they still hold after the pasted text is edited.
    const kept = sheet?.pasted === undefined ? {} : options;
    startAgain({ options: kept, sheet: pasted ? { fileName: PASTED, pasted } : undefined });
  }

  async function save(): Promise<void> {
    const agreed = planned?.work === work ? plan : await makePlan(editor, work);
    if (!agreed) return showFailure("Choose a file or paste a list, and say what it holds.");
    if (agreed.changes.length === 0)
      return showFailure(
        agreed.questions.some(({ assumed }) => !assumed)
          ? "Answer the questions first."
          : "There is nothing to import yet. The page says why.",
      );
    async function planAgain(): Promise<Edit[]> {
      const fresh = await makePlan(editor, work);
      if (fresh?.changes.length && summariseOutcome(fresh) === summariseOutcome(agreed)) return fresh.edits;
      throw new Error(
        "The list has changed meanwhile. Look at what the import does now, and then save again.",
      );
    }
    await saveAndTell(store, { message: `Imported ${list?.label ?? kind} into ${year}`, plan: planAgain });
    draft.discard(work);
    if (list && location.search.includes("page=import")) go(listAddress(year, list.name));
  }

  const shared = {
    options,
    fieldLabel: (name: string) => list?.fields.find(({ key }) => key === name)?.label ?? makeLabel(name),
    onChange(changed: ImportOptions): void {
      isTyping.current = changed.fixes !== options.fixes;
      draft.update((now) => ({ ...now, options: changed }));
    },
  };
  return (
    <Workbench
      editor={editor}
      title={`Import into ${year}`}
      saveLabel="Save the import"
      draft={draft}
      trial={trial}
      findPath={list && ((map) => findPreviewPath(editor, list, {}, map))}
      note={
        plan?.changes.length === 0 && plan.problems.some(isError)
          ? "This is the site as it is now. The new entries show once nothing stands in their way."
          : undefined
      }
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      <p className="lead">
        The file stays in this browser. Only the columns that become a field are saved. E-mail addresses,
        phone numbers, and what a workbook hides or strikes through stay private unless you say otherwise.
      </p>
      <p>
        <a href={pageAddress("move", year)}>Move a whole old site</a>
        {readLanguages(store.folder()).others.length > 0 && (
          <>
            {" · "}
            <a href={pageAddress("translations", year)}>Import a translator's sheet</a>
          </>
        )}
      </p>
      <label className="field">
        What does it hold?
        <select value={kind} onChange={({ target }) => startAgain({ kind: target.value })}>
          <option value="">Choose…</option>
          {IMPORT_KINDS.map((each) => (
            <option key={each.kind} value={each.kind}>
              {each.description}
            </option>
          ))}
        </select>
      </label>
      <FilePicker
        isArea
        multiple
        label={(!sheet?.pasted && sheet?.fileName) || "Choose a sheet or an export, or drop it here"}
        name="The file to import"
        onFiles={(files) => task.run(() => (files.length > 1 ? takeFolder(files) : take(files[0])))}
      />
      <FilePicker
        webkitdirectory=""
        label="Or a folder with a file for each entry"
        onFiles={(files) => task.run(() => takeFolder(files))}
      />
      <PasteBox text={sheet?.pasted ?? ""} onChange={takeText} />
      {task.failure}
      {sheet && !plan && <p role="status">{kind ? "Reading…" : "Now choose what it holds."}</p>}
      {plan && (
        <div aria-busy={planned?.work !== work}>
          <Questions plan={plan} {...shared} />
          <Outcome plan={plan} {...shared} />
          <Rows plan={plan} {...shared} />
          <Columns plan={plan} {...shared} />
          <Options plan={plan} isProgramme={isProgrammeKind(kind)} {...shared} />
        </div>
      )}
    </Workbench>
  );
}
