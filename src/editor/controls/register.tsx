import type { ComponentType } from "react";
import { createRoot, type Root } from "react-dom/client";
import type { Editor } from "../editor";
import type { Entry } from "../merge/values";
import { ColourControl } from "./colour";
import type { ControlProps } from "./control";
import { IdControl } from "./id";
import { MarkdownControl } from "./markdown";
import { PictureControl } from "./picture";
import { SuggestionsControl } from "./suggestions";
import { TimeControl } from "./time";

const CONTROLS: Record<string, ComponentType<ControlProps>> = {
  "own-colour": ColourControl,
  "own-id": IdControl,
  "own-markdown": MarkdownControl,
  "own-picture": PictureControl,
  "own-suggestions": SuggestionsControl,
  "own-time": TimeControl,
};

interface SveltiaProps {
  value?: string;
  field: { toJS(): ControlProps["field"] & { collection: string } };
  entry?: { toJS(): { data: Entry; path: string } };
  onChange(value: string): void;
}

interface Host {
  props: SveltiaProps;
  element: HTMLElement;
  root: Root;
  value: string;
}

/** What Sveltia puts on `window` for building a control with its own React. */
interface SveltiaGlobals {
  createClass(specification: object): never;
  h(tag: string, props: object): unknown;
}

/** Sveltia's React is another version than ours, so each control has a root of its own inside Sveltia's. */
function hosted(Control: ComponentType<ControlProps>, editor: Editor): never {
  const { createClass, h } = window as unknown as SveltiaGlobals;

  function draw(host: Host): void {
    const field = host.props.field.toJS();
    const collection = editor.forms.named(field.collection);
    const { data = {}, path = "" } = host.props.entry?.toJS() ?? {};
    if (!collection) return;
    const onChange = (value: string): void => {
      host.value = value;
      draw(host);
      host.props.onChange(value);
    };
    const props = { editor, collection, field, entry: data, isNew: !path, value: host.value, onChange };
    host.root.render(<Control key={path} {...props} />);
  }

  return createClass({
    render(this: Host) {
      return h("div", {
        className: "own control",
        ref: (element: HTMLElement) => void (this.element ??= element),
      });
    },
    componentDidMount(this: Host) {
      this.root = createRoot(this.element);
      this.value = this.props.value ?? "";
      draw(this);
    },
    componentDidUpdate(this: Host, previous: SveltiaProps) {
      // Sveltia's echo of a keystroke comes late, and would undo the next one.
      const isTyping = this.element.contains(document.activeElement);
      if (!isTyping && previous.value !== this.props.value) this.value = this.props.value ?? "";
      draw(this);
    },
    componentWillUnmount(this: Host) {
      this.root.unmount();
    },
  });
}

export function registerControls(register: (name: string, control: never) => void, editor: Editor): void {
  for (const [name, Control] of Object.entries(CONTROLS)) register(name, hosted(Control, editor));
}
