import { type FormEvent, type ReactElement, type ReactNode, useState, useSyncExternalStore } from "react";
import type { Kept } from "../drafts/use-draft";
import { Preview, type PreviewProps } from "../preview/preview";
import { Heading, type HeadingProps } from "./page";
import { confirmed } from "./questions";
import { when } from "./when";

/** Narrower than this, a form and the preview do not fit side by side. */
const ROOM_FOR_BOTH = "(min-width: 1200px)";

interface Props extends HeadingProps, PreviewProps {
  draft: Pick<Kept<unknown>, "isChanged" | "restoredAt"> & { discard(): void };
  isBusy: boolean;
  saveLabel?: string;
  /** The work needs the whole width, so the preview starts closed. */
  isWide?: boolean;
  onSave(): void;
  children: ReactNode;
}

/** Work that is not saved yet, with its Save button and the page that it makes. */
export function Workbench({
  editor,
  trial,
  path,
  draft,
  isBusy,
  saveLabel = "Save",
  isWide,
  onSave,
  children,
  ...heading
}: Props): ReactElement {
  const { drafts } = editor;
  const [hasPreview, setHasPreview] = useState(() => !isWide && matchMedia(ROOM_FOR_BOTH).matches);
  const isUnsafe = useSyncExternalStore(drafts.changed.subscribe, () => drafts.isUnsafe);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isBusy) onSave();
  }

  async function discard(): Promise<void> {
    if (await confirmed("Discard your changes", "They have not been saved.", "Discard")) draft.discard();
  }

  return (
    <form
      noValidate
      className={`bench ${hasPreview ? "with-preview" : ""} ${isWide ? "broad" : ""}`}
      onSubmit={submit}
    >
      <div className="page">
        <Heading {...heading} />
        {draft.restoredAt && draft.isChanged && (
          <p className="callout" role="status">
            This is the work that you left unsaved {when(draft.restoredAt)}.
          </p>
        )}
        {isUnsafe && (
          <p className="callout">
            This browser does not keep unsaved work, so save before you close the tab.
          </p>
        )}
        <fieldset disabled={isBusy}>{children}</fieldset>
      </div>
      {hasPreview && <Preview editor={editor} trial={trial} path={path} />}
      <div className="actions">
        <button className="primary" aria-disabled={isBusy}>
          {isBusy ? "Saving…" : saveLabel}
        </button>
        {draft.isChanged && !isBusy && (
          <button type="button" className="plain" onClick={() => void discard()}>
            Discard
          </button>
        )}
        <button
          type="button"
          className="toggle"
          aria-pressed={hasPreview}
          onClick={() => setHasPreview(!hasPreview)}
        >
          Preview
        </button>
      </div>
    </form>
  );
}
