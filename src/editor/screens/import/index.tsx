import { type ReactElement, useEffect, useState } from "react";
import type { FileChange } from "../../../content/folder";
import { LIMITS, megabytes } from "../../../content/limits";
import { allLists } from "../../../content/lists";
import { quote } from "../../../content/wording";
import { IMPORT_KINDS } from "../../../import/kinds";
import { planImport } from "../../../import/plan-import";
import type { ImportOptions, ImportPlan, ImportRequest } from "../../../import/types";
import { labelFrom } from "../../forms/fields";
import { loadDecoder } from "../../save/decode";
import { FilePicker } from "../../shell/file-picker";
import { saveAndTell, showFailure, showNotice } from "../../shell/notice";
import { Page, type ScreenProps } from "../../shell/page";
import { useTask } from "../../shell/use-task";
import { Columns } from "./columns";
import { Options } from "./options";
import { Outcome } from "./outcome";

type Sheet = Pick<ImportRequest, "fileName" | "bytes">;

/** The command's importer, run in the page. The sheet's bytes are given to nothing else. */
export function ImportPage({ editor: { store, collections, year }, place }: ScreenProps): ReactElement {
  const [kind, setKind] = useState(place.query.list ?? "");
  const [sheet, setSheet] = useState<Sheet>();
  const [options, setOptions] = useState<ImportOptions>({});
  const [planned, setPlanned] = useState<{ plan: ImportPlan; options: ImportOptions }>();
  const task = useTask();

  useEffect(() => {
    if (!sheet || !kind) return undefined;
    let isStale = false;
    planImport({ ...options, ...sheet, kind, year }, store.folder()).then(
      (plan) => isStale || setPlanned({ plan, options }),
      showFailure,
    );
    return () => void (isStale = true);
  }, [store, year, sheet, kind, options]);

  function startAgain(): void {
    setOptions({});
    setPlanned(undefined);
    showNotice(undefined);
  }

  async function take(file: File): Promise<void> {
    if (file.size > LIMITS.workbookBytes)
      throw new Error(
        `${quote(file.name)} is ${megabytes(file.size)}; the limit is ${megabytes(LIMITS.workbookBytes)}.`,
      );
    await loadDecoder();
    const bytes = new Uint8Array(await file.arrayBuffer());
    startAgain();
    setKind(
      kind || (allLists().find(([, list]) => list.sheet && list.sheetName?.test(file.name))?.[0] ?? ""),
    );
    setSheet({ fileName: file.name, bytes });
  }

  async function save(from: Sheet, agreed: ImportPlan): Promise<void> {
    const outcomeOf = ({ lists }: ImportPlan): string =>
      JSON.stringify(lists.map(({ added, changed, removed }) => [added, changed, removed]));
    async function plan(): Promise<FileChange[]> {
      const fresh = await planImport({ ...options, ...from, kind, year }, store.folder());
      if (outcomeOf(fresh) === outcomeOf(agreed) && fresh.changes.length > 0) return fresh.changes;
      setPlanned({ plan: fresh, options });
      throw new Error(
        "The list has changed meanwhile. Look at what the import does now, and then save again.",
      );
    }
    await saveAndTell(store, { message: `Imported ${kind} into ${year}`, plan });
    setKind("");
    setSheet(undefined);
    setPlanned(undefined);
  }

  const plan = planned?.plan;
  const fieldLabel = (name: string): string =>
    collections.find((each) => each.name === kind)?.fields.find(({ key }) => key === name)?.label ??
    labelFrom(name);
  const shared = { options, fieldLabel, onChange: setOptions };
  return (
    <Page title={`Import into ${year}`}>
      <p>
        The file stays in this browser. Only the columns that become a field are saved, so e-mail addresses
        and phone numbers stay private.
      </p>
      <div className="row">
        <label className="field">
          What does it hold?
          <select
            value={kind}
            onChange={({ target }) => {
              startAgain();
              setKind(target.value);
            }}
          >
            <option value="">Choose…</option>
            {IMPORT_KINDS.map((each) => (
              <option key={each.kind} value={each.kind}>
                {each.description}
              </option>
            ))}
          </select>
        </label>
      </div>
      <FilePicker
        isArea
        label={sheet?.fileName ?? "Choose a CSV, XLSX or export file, or drop it here"}
        name="The file to import"
        onFiles={([file]) => task.run(() => take(file))}
      />
      {task.failure}
      {sheet && !plan && <p role="status">{kind ? "Reading…" : "Now choose what it holds."}</p>}
      {sheet && plan && (
        <div aria-busy={planned.options !== options}>
          <Columns plan={plan} {...shared} />
          <Options plan={plan} {...shared} />
          <Outcome plan={plan} {...shared} />
          {plan.changes.length > 0 && (
            <p>
              <button
                type="button"
                className="primary"
                disabled={task.isBusy || planned.options !== options}
                onClick={() => task.run(() => save(sheet, plan))}
              >
                Save the import
              </button>
            </p>
          )}
        </div>
      )}
    </Page>
  );
}
