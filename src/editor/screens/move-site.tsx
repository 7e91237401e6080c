import { type ReactElement, useState } from "react";
import { loadDecoder } from "../../changes/lazy-decode";
import { toBytes } from "../../content/folder";
import { LISTS } from "../../content/lists";
import { baseName, isSvgName } from "../../content/read/file-names";

import { ImportError } from "../../import/import-error";
import type { PreparePicture } from "../../import/pages/old-files";
import { collectSite, type OldSite, refuseTooManyBytes, unzipSite } from "../../import/pages/old-site";
import {
  describeOffer,
  type ListOffer,
  type MovePlan,
  planMove,
  summariseMove,
} from "../../import/pages/plan-move";
import { groupBy } from "../../lib/util/group-by";
import { pageAddress } from "../addresses";
import type { Editor } from "../editor";
import { redraw } from "../photos/redraw";
import { SIDES, validateSvg } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { saveAndTell, showNotice } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { go } from "../shell/router";
import { useTask } from "../shell/use-task";

const readBytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

const preparePicture: PreparePicture = async (bytes, name) => {
  const file = new File([bytes as BlobPart], name, { type: /\.(png|gif)$/i.test(name) ? "image/png" : "" });
  if (isSvgName(name)) return (await validateSvg(file)) && { bytes, extension: "svg" };
  const picture = await redraw(file, SIDES.photo);
  return (
    picture && { bytes: await readBytes(picture), extension: picture.type === "image/png" ? "png" : "jpg" }
  );
};

async function openSite(files: [File, ...File[]]): Promise<OldSite> {
  const [first] = files;
  if (first.webkitRelativePath)
    return collectSite(
      files.map((file) => [file.webkitRelativePath, { size: file.size, read: () => readBytes(file) }]),
    );
  refuseTooManyBytes(first.size);
  return unzipSite(await readBytes(first));
}

function Lines({ heading, lines }: { heading: string; lines: string[] }): ReactElement | null {
  return lines.length === 0 ? null : (
    <details>
      <summary>
        {heading} ({lines.length})
      </summary>
      <ul style={{ overflowWrap: "anywhere" }}>
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

function Report({ plan }: { plan: MovePlan }): ReactElement {
  const { pages, menu, pictures, downloads, leftOut } = plan;
  const formatPage = ({ title, from, to }: MovePlan["pages"][number]): string => `${title}: ${from} → ${to}`;
  return (
    <>
      <h2>What comes along</h2>
      <p>{summariseMove(plan)}</p>
      <Lines heading="Pages" lines={pages.filter(({ isNew }) => isNew).map(formatPage)} />
      <Lines
        heading="Pages with a new address, since this site has its own page at the old one"
        lines={pages.filter(({ isAddressTaken }) => isAddressTaken).map(formatPage)}
      />
      <Lines heading="Pictures and downloads" lines={[...pictures, ...downloads].map(baseName)} />
      <Lines
        heading="The old menu"
        lines={menu.map(({ label, children }) =>
          children ? `${label}: ${children.map((each) => each.label).join(", ")}` : label,
        )}
      />
      {leftOut.length > 0 && <h2>What is left out</h2>}
      {[...groupBy(leftOut, ({ why }) => why)].map(([why, items]) => (
        <Lines
          key={why}
          heading={why}
          lines={items.map(({ what, page }) => (page ? `${what} (on ${page})` : what))}
        />
      ))}
    </>
  );
}

/** Hands the page to Import, as if it had been chosen there. */
function openAsList({ store, drafts, year }: Editor, { list, file }: ListOffer): void {
  const sheet = { fileName: baseName(file), bytes: toBytes(store.text(file) ?? "") };
  const address = pageAddress("import", year);
  const work = { kind: list, sheet, options: {} };
  drafts.set(`${year} import`, { work, address, label: `Import of ${sheet.fileName}`, at: Date.now() });
  go(address);
}

/** `import site`, run in the page. Nothing leaves the browser before Save. */
export function MoveSitePage({ editor }: ScreenProps): ReactElement {
  const { store, year } = editor;
  const [plan, setPlan] = useState<MovePlan>();
  const [isSaved, setIsSaved] = useState(false);
  const [takesMenu, setTakesMenu] = useState(true);
  const [progress, setProgress] = useState("");
  const task = useTask();

  async function read(files: [File, ...File[]]): Promise<void> {
    showNotice(undefined);
    setPlan(undefined);
    setIsSaved(false);
    let shownAt = 0;
    async function onProgress(step: string, done: number, total: number): Promise<void> {
      if (Date.now() - shownAt < 200) return;
      setProgress(`${step}: ${done} of ${total}`);
      // The browser paints only when the work pauses.
      await new Promise((resolve) => setTimeout(resolve));
      shownAt = Date.now();
    }
    try {
      await loadDecoder();
      setPlan(await planMove({ site: await openSite(files), year, preparePicture, onProgress }, store));
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      throw new Error(
        `${error.message} ${typeof error.fix === "string" ? error.fix : "Open the Checklist."}`,
      );
    } finally {
      setProgress("");
    }
  }

  async function save({ edits, menuEdits }: MovePlan): Promise<void> {
    await saveAndTell(store, {
      message: `Moved an old site into ${year}`,
      plan: () => (takesMenu ? [...edits, ...menuEdits] : edits),
    });
    setIsSaved(true);
  }

  const hasNewPages = plan?.pages.some(({ isNew }) => isNew);
  return (
    <Page
      title={`Move an old site into ${year}`}
      back={{ label: "Import", address: pageAddress("import", year) }}
    >
      <p className="lead">
        Choose the old site as it is published: its HTML pages with their pictures and downloads. You see what
        comes along before anything is saved.
      </p>
      <FilePicker
        isArea
        accept=".zip"
        disabled={task.isBusy}
        label="Choose a ZIP of the site, or drop it here"
        onFiles={(files) => task.run(() => read(files))}
      />
      <p>
        <FilePicker
          webkitdirectory=""
          disabled={task.isBusy}
          label="Choose the site's folder"
          onFiles={(files) => task.run(() => read(files))}
        />
      </p>
      <p role="status">{progress}</p>
      {task.failure}
      {plan && <Report plan={plan} />}
      {plan && hasNewPages && !isSaved && (
        <>
          {plan.menuEdits.length > 0 && (
            <p>
              <label>
                <input
                  type="checkbox"
                  checked={takesMenu}
                  onChange={({ target }) => setTakesMenu(target.checked)}
                />{" "}
                Put the old menu first in this site's menu
              </label>
            </p>
          )}
          <p>
            <button
              type="button"
              className="primary"
              disabled={task.isBusy}
              onClick={() => task.run(() => save(plan))}
            >
              Save the pages
            </button>
          </p>
        </>
      )}
      {plan && (isSaved || !hasNewPages) && plan.offers.length > 0 && (
        <>
          <h2>Pages that read as lists</h2>
          <ul className="lines">
            {plan.offers.map((offer) => (
              <li key={offer.file} className="row">
                <span className="wide">
                  {baseName(offer.file)}: {describeOffer(offer)}
                </span>
                <button type="button" onClick={() => openAsList(editor, offer)}>
                  Import as {LISTS[offer.list].label}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}
