import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { defineLanguageFacet, Language } from "@codemirror/language";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { GFM, parser } from "@lezer/markdown";
import { type ReactElement, type Ref, useEffect, useImperativeHandle, useRef } from "react";
import type { InputProps } from "../controls/control";
import { continueList, type Replacement, type Selected } from "./commands";
import { liveStyle, type PictureLoader } from "./live-style";

/** What the toolbar needs of the box that it works on. */
export interface TextBox {
  /** Runs a command as one step of undo. Returns false if the command had nothing to do. */
  apply(command: (selected: Selected) => Replacement | undefined): boolean;
}

interface Props {
  label: string;
  input: InputProps;
  value: string;
  box: Ref<TextBox>;
  loadPicture: PictureLoader;
  onChange(value: string): void;
  /** Each handler returns true if it has dealt with the event. */
  onKeyDown(event: KeyboardEvent): boolean;
  onTransfer(data: DataTransfer | null): boolean;
}

const MARKDOWN = new Language(defineLanguageFacet(), parser.configure(GFM));

/** Marks a change that came from the form, such as Discard, which must not be reported back to it. */
const FROM_FORM = Annotation.define<boolean>();

function applyCommand(view: EditorView, command: Parameters<TextBox["apply"]>[0]): boolean {
  const { from, to } = view.state.selection.main;
  const replacement = command({ text: view.state.doc.toString(), from, to });
  if (!replacement) return false;
  const [anchor, head] = replacement.selection;
  view.dispatch({
    changes: replacement,
    selection: { anchor, head },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
  view.focus();
  return true;
}

/** The writing surface of pages and posts. The document is the Markdown itself, so untouched text is never respelled. */
export default function Surface(props: Props): ReactElement {
  const { label, input, value, box } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));
  useImperativeHandle(box, () => ({ apply: (command) => applyCommand(view.current as EditorView, command) }));

  useEffect(() => {
    const attributes = {
      id: input.id,
      "aria-label": label,
      "aria-describedby": `${input.id}-hint ${input.id}-remarks`,
    };
    const created = new EditorView({
      parent: parent.current as Element,
      doc: latest.current.value,
      extensions: [
        MARKDOWN,
        history(),
        liveStyle((target) => latest.current.loadPicture(target)),
        placeholder("Write here, or paste a document."),
        EditorView.lineWrapping,
        EditorView.perLineTextDirection.of(true),
        EditorView.contentAttributes.of({
          ...attributes,
          dir: "auto",
          spellcheck: "true",
          autocorrect: "on",
          autocapitalize: "sentences",
        }),
        EditorView.domEventHandlers({
          keydown: (event) => latest.current.onKeyDown(event),
          paste: (event) => latest.current.onTransfer(event.clipboardData),
          drop(event, target) {
            const at = target.posAtCoords(event);
            if (!event.dataTransfer?.files.length) return false;
            if (at !== null) target.dispatch({ selection: { anchor: at } });
            return latest.current.onTransfer(event.dataTransfer);
          },
        }),
        keymap.of([
          { key: "Enter", run: (target) => applyCommand(target, continueList) },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        // A disabled fieldset does not disable editable content, and what is typed during a save would be lost.
        EditorState.changeFilter.of(
          (change) => change.annotation(FROM_FORM) || !parent.current?.closest("fieldset:disabled"),
        ),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(FROM_FORM)))
            latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    view.current = created;
    return () => created.destroy();
  }, [input.id, label]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== value)
      view.current?.dispatch({
        changes: { from: 0, to: doc.length, insert: value },
        annotations: FROM_FORM.of(true),
      });
  }, [value]);

  return <div className="surface" ref={parent} />;
}
