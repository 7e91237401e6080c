import type { ReactElement } from "react";
import type { ListName } from "../../../content/lists";
import type { Collection } from "../../collections/collection";
import type { OpenEdition } from "../../editor";
import { askInDialog } from "../../shell/questions";
import { useTask } from "../../shell/use-task";

/** A list as a sheet, which Import takes back. */
export function Download({
  edition: { store, year },
  list,
}: {
  edition: OpenEdition;
  list: Collection;
}): ReactElement {
  const task = useTask();

  async function download(): Promise<void> {
    const options = { xlsx: "For Excel or Google Sheets (.xlsx)", csv: "As plain text (.csv)" };
    const format = await askInDialog({
      place: [`Download ${list.label}`],
      text: "You can change the sheet and import it again.",
      options,
    });
    if (!format) return;
    const { exportList } = await import("../../../content/export/export-list");
    const bytes = await exportList((await store.check()).folder, {
      list: list.name as ListName,
      year,
      format: format as keyof typeof options,
    });
    const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${list.name}-${year}.${format}` }).click();
  }

  return (
    <>
      <button type="button" aria-disabled={task.isBusy} onClick={() => task.run(download)}>
        Download
      </button>
      {task.failure}
    </>
  );
}
