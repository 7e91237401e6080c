import { type ReactNode, useState, useSyncExternalStore } from "react";
import { count, quote, getErrorMessage } from "../../content/wording";
import type { Editor } from "../editor";
import type { Upload } from "../photos/uploads";
import { addFiles } from "../../changes/edits";
import { saveAndTell } from "../shell/notice";
import { useLeaveGuard } from "../shell/router";
import { useTask } from "../shell/use-task";

interface Options {
  /** The folder to upload into, with a trailing slash. */
  folder: string;
  noun: string;
  address: string;
  prepare(file: File): Promise<Upload>;
  describeUpload(names: string[]): string;
}

interface Uploading {
  isBusy: boolean;
  /** The progress, what was left out, and the way to save again what could not be sent. */
  status: ReactNode;
  add(files: File[]): void;
}

/** Uploads many files in one save. Each file is kept as a draft until it has been saved. */
export function useUploads(
  { store, drafts }: Editor,
  { folder, noun, address, prepare, describeUpload }: Options,
): Uploading {
  const task = useTask();
  const [progress, setProgress] = useState({ doing: "", done: 0, total: 0 });
  const [refused, setRefused] = useState<string[]>([]);
  useSyncExternalStore(drafts.changed.subscribe, drafts.changed.version);
  useLeaveGuard(() => task.isBusy);
  const getDraftKey = (name: string): string => `upload ${folder}${name}`;
  const listWaiting = (): Upload[] =>
    drafts
      .all()
      .flatMap(([key, { work }]) => (key.startsWith(getDraftKey("")) ? (work as Upload) : []))
      .reverse();
  const forget = (uploads: Upload[]): void =>
    uploads.forEach(({ name }) => drafts.set(getDraftKey(name), undefined));

  async function send(): Promise<void> {
    const uploads = listWaiting();
    const files = Object.fromEntries(uploads.map(({ name, bytes }) => [folder + name, bytes]));
    setProgress({ doing: "Sent", done: 0, total: uploads.length });
    await saveAndTell(store, {
      message: (changes) => describeUpload(changes.map(({ file }) => file.slice(folder.length))),
      plan: () => addFiles(files),
      onProgress: (done, total) => setProgress({ doing: "Sent", done, total }),
    });
    forget(uploads);
  }

  async function add(files: File[]): Promise<void> {
    const reasons: string[] = [];
    const taken = new Map<string, Upload>();
    for (const [done, file] of files.entries()) {
      setProgress({ doing: "Prepared", done, total: files.length });
      try {
        const work = await prepare(file);
        const other = taken.get(work.name);
        if (other && other.bytes.join() !== work.bytes.join())
          throw new Error(`${quote(file.name)} would get the same name as another of these. Rename it.`);
        taken.set(work.name, work);
        drafts.set(getDraftKey(work.name), {
          label: `${noun.replace(/^./, (first) => first.toUpperCase())}s that were not sent`,
          address,
          at: Date.now(),
          work,
        });
      } catch (error) {
        reasons.push(getErrorMessage(error));
      }
    }
    setRefused(reasons);
    if (taken.size > 0) await send();
  }

  const unsent = listWaiting();
  const { doing, done, total } = progress;
  const status = (
    <>
      <p role="status" className="progress">
        {task.isBusy && `${doing} ${done} of ${total}…`}
        {task.isBusy && <progress aria-hidden value={done} max={total} />}
      </p>
      {refused.length > 0 && (
        <p role="alert" className="failure">
          {["Left out:", ...refused].join("\n")}
        </p>
      )}
      {unsent.length > 0 && !task.isBusy && (
        <div className="row">
          <button type="button" className="primary" onClick={() => task.run(send)}>
            Save {count(unsent.length, noun)} again
          </button>
          <button type="button" className="plain" onClick={() => forget(unsent)}>
            Discard
          </button>
        </div>
      )}
    </>
  );
  return { isBusy: task.isBusy, status, add: (files) => task.run(() => add(files)) };
}
