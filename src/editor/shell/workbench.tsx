import {
  type FormEvent,
  lazy,
  Suspense,
  type ReactElement,
  type ReactNode,
  useState,
  useSyncExternalStore,
} from "react";
import type { DraftState } from "../drafts/use-draft";
import type { PreviewProps } from "../preview/preview";
import { Failure } from "./failure";
import { Heading, type HeadingProps } from "./page";
import { askToConfirm } from "./questions";
import { formatWhen } from "./when";

const Preview = lazy(() => import("../preview/preview"));

/** Narrower than this, a form and the preview do not fit side by side. */
const roomForBoth = matchMedia("(min-width: 1200px)");

function onResize(listener: () => void): () => void {
  roomForBoth.addEventListener("change", listener);
  return () => roomForBoth.removeEventListener("change", listener);
}

interface Props extends HeadingProps, PreviewProps {
  draft: Pick<DraftState<unknown>, "isChanged" | "restoredAt"> & { discard(): void };
  isBusy: boolean;
  saveLabel?: string;
  /** The work needs the whole width, so the preview starts closed. */
  isWide?: boolean;
  /** The work is a page or a post, which needs a wide column, so the preview starts closed too. */
  isWriting?: boolean;
  onSave(): void;
  children: ReactNode;
}

/** The frame of a form: its heading, its Save button and the preview beside it. */
export function Workbench({
  editor,
  trial,
  findPath: pathIn,
  language,
  subject,
  note,
  draft,
  isBusy,
  saveLabel = "Save",
  isWide,
  isWriting,
  form,
  onSave,
  children,
  ...heading
}: Props): ReactElement {
  const { drafts } = editor;
  const hasRoom = useSyncExternalStore(onResize, () => roomForBoth.matches);
  const [isPreviewChosen, choosePreview] = useState<boolean>();
  const hasPreview = isPreviewChosen ?? (hasRoom && !isWide && !isWriting && !editor.settings.hidesPreview);
  const [focusedText, setFocusedText] = useState<string>();
  const isUnsafe = useSyncExternalStore(drafts.changed.subscribe, () => drafts.isUnsafe);

  function submit(event: FormEvent): void {
    event.preventDefault();
    // The preview would cover a field that the save leads to.
    if (!hasRoom) choosePreview(undefined);
    if (!isBusy) onSave();
  }

  async function discard(): Promise<void> {
    if (await askToConfirm("Discard your changes", "They have not been saved.", "Discard")) draft.discard();
  }

  return (
    <form
      noValidate
      className={`bench ${hasPreview ? "with-preview" : ""} ${isWide || isWriting ? "broad" : ""} ${isWriting ? "writing" : ""}`}
      onSubmit={submit}
    >
      <div className="page">
        <Heading {...heading} />
        {draft.restoredAt && draft.isChanged && (
          <p className="callout" role="status">
            This is the work that you left unsaved {formatWhen(draft.restoredAt)}.
          </p>
        )}
        {isUnsafe && (
          <p className="callout">
            This browser does not keep unsaved work, so save before you close the tab.
          </p>
        )}
        {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only hears which field has the focus. */}
        <fieldset
          disabled={isBusy}
          onFocus={({ target }) => setFocusedText((target as { value?: string }).value)}
        >
          {children}
        </fieldset>
      </div>
      {hasPreview && (
        <Failure className="preview" title="The preview could not be shown">
          <Suspense fallback={<div className="preview" />}>
            <Preview
              editor={editor}
              trial={trial}
              findPath={pathIn}
              subject={focusedText || subject}
              language={language}
              note={note}
              form={
                form && {
                  ...form,
                  leadTo(path) {
                    // On a narrow screen the preview covers the form.
                    if (!hasRoom) choosePreview(undefined);
                    form.leadTo(path);
                  },
                }
              }
            />
          </Suspense>
        </Failure>
      )}
      <div className="actions">
        <button className="primary" aria-disabled={isBusy}>
          {isBusy ? "Saving…" : saveLabel}
        </button>
        {draft.isChanged && !isBusy && (
          <button type="button" className="plain" onClick={() => void discard()}>
            Discard
          </button>
        )}
        <button type="button" className="toggle" onClick={() => choosePreview(!hasPreview)}>
          {hasPreview ? (hasRoom ? "Hide preview" : "Edit") : "Preview"}
        </button>
      </div>
    </form>
  );
}
