import { type ReactElement, useState } from "react";
import { count, quote } from "../../../content/wording";
import { groupProblems, type ProblemGroup } from "../../../import/findings";
import { ImportError } from "../../../import/import-error";
import { findSuccessors } from "../../../import/translations/list";
import type { Translatable } from "../../../import/translations/translatable";
import type { Direction, ReturnedRow, ReturnedSheet } from "../../../import/translations/sheet";
import { FilePicker } from "../../shell/file-picker";
import { askInDialog } from "../../shell/questions";
import { useTask } from "../../shell/use-task";
import { Download } from "../forms/list";

interface Props {
  direction: Direction;
  /** All texts, and those that the list shows now. */
  items: readonly Translatable[];
  listed: readonly Translatable[];
  getUnsaved(item: Translatable): string | undefined;
  onReturn(rows: readonly ReturnedRow[], strays: ReturnedSheet["strays"]): void;
}

const loadSheet = (): Promise<typeof import("../../../import/translations/sheet")> =>
  import("../../../import/translations/sheet");

/** Sends the list out as a sheet. What comes back fills the list's boxes, where it can be read before it is saved. */
export function SheetTools({ direction, items, listed, getUnsaved, onReturn }: Props): ReactElement {
  const [report, setReport] = useState<{ summary: string; problems: ProblemGroup[] }>();
  const task = useTask();

  async function take(file: File): Promise<void> {
    setReport(undefined);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const sheet = (await loadSheet()).readTranslationSheet({ fileName: file.name, bytes }, items, direction);
    const problems = groupProblems(sheet.problems);
    if (problems.some(({ severity }) => severity === "error"))
      return setReport({
        summary: "Nothing was taken from the sheet. Correct it, and import it again.",
        problems,
      });
    const isClash = ({ item, translation }: ReturnedRow): boolean =>
      (getUnsaved(item) || translation) !== translation;
    const clashes = [...sheet.clashes, ...sheet.rows.filter(isClash)];
    const [first] = clashes;
    const answer =
      first &&
      (await askInDialog({
        place: ["Which translations should stay?"],
        text: `The sheet would replace ${count(clashes.length, "translation")} made or imported since it went out, such as that of ${quote(first.item.original)}.`,
        change: [getUnsaved(first.item) || first.item.translation, first.translation],
        options: { sheet: "Take the sheet's, as from a corrected copy", ours: "Keep the ones here" },
      }));
    if (first && !answer) return;
    const rows = [...sheet.rows.filter((row) => !isClash(row)), ...(answer === "sheet" ? clashes : [])];
    // A stray is worth a look only if its original was changed, and not if it was removed.
    const successors = findSuccessors(
      items,
      sheet.strays.map(({ original }) => original),
    );
    onReturn(
      rows,
      sheet.strays.filter(({ original }) => successors.has(original)),
    );
    const summary = `The sheet brought ${count(rows.length, "translation")}. Look over the list, and save.`;
    setReport({
      summary:
        rows.length > 0
          ? summary
          : first
            ? "Nothing was taken from the sheet."
            : "The sheet brought nothing new.",
      problems,
    });
  }

  function explain(error: unknown): never {
    const fix = error instanceof ImportError && typeof error.fix === "string" && error.fix;
    throw fix ? new Error(`${error.message} ${fix}`) : error;
  }

  return (
    <>
      <div className="row">
        <Download
          heading={`Download ${count(listed.length, "text")} for a translator`}
          name={`translations-${direction.language}`}
          write={async (format) =>
            (await loadSheet()).writeTranslationSheet(listed, direction, format, getUnsaved)
          }
        />
        <FilePicker
          label="Import a sheet"
          disabled={task.isBusy}
          onFiles={([file]) => task.run(() => take(file).catch(explain))}
        />
        {task.failure}
      </div>
      <div role="status">
        {report && (
          <section className="callout" aria-label="The sheet">
            <strong>{report.summary}</strong>
            <ul className="problems">
              {report.problems.map(({ places, message, fix }) => (
                <li key={places + message}>
                  {places && `${places}: `}
                  {message} {fix}
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
