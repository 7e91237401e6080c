// Makes Markdown look like the page while it stays plain text: marks are hidden until the caret touches them.
import { syntaxTree } from "@codemirror/language";
import type { Extension, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";

/** Returns an address that shows the picture that a page names, or undefined if there is none. */
export type PictureLoader = (target: string) => Promise<string | undefined>;

class Picture extends WidgetType {
  constructor(
    private readonly target: string,
    private readonly description: string,
    private readonly load: PictureLoader,
  ) {
    super();
  }

  override eq(other: Picture): boolean {
    return other.target === this.target;
  }

  toDOM(view: EditorView): HTMLElement {
    const image = Object.assign(new Image(), {
      className: "md-picture",
      alt: this.description || this.target,
    });
    image.onload = () => view.requestMeasure();
    // A picture that cannot be loaded keeps showing its description.
    this.load(this.target).then(
      (address) => address && (image.src = address),
      () => undefined,
    );
    return image;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const INLINE_CLASSES: Partial<Record<string, string>> = {
  StrongEmphasis: "md-bold",
  Emphasis: "md-italic",
  Strikethrough: "md-struck",
  InlineCode: "md-code",
  HTMLTag: "md-mark",
  Comment: "md-mark",
  CommentBlock: "md-mark",
};

const LINE_CLASSES: Partial<Record<string, string>> = {
  ATXHeading1: "md-h2",
  ATXHeading2: "md-h2",
  ATXHeading3: "md-h3",
  ATXHeading4: "md-h4",
  ATXHeading5: "md-h4",
  ATXHeading6: "md-h4",
  Blockquote: "md-quote",
  FencedCode: "md-code",
  Table: "md-code",
};

const HIDDEN = Decoration.replace({});
const mark = (name: string): Decoration => Decoration.mark({ class: name });

function decorate(view: EditorView, loadPicture: PictureLoader): DecorationSet {
  const { state, hasFocus, viewport } = view;
  const { doc } = state;
  const ranges: Range<Decoration>[] = [];
  const isTouched = ({ from, to }: { from: number; to: number }): boolean =>
    hasFocus && state.selection.ranges.some((range) => range.from <= to && range.to >= from);
  function hideUnless(isShown: boolean, from: number, to: number): void {
    // CodeMirror lets a view plugin hide no line break.
    if (from < to)
      ranges.push((isShown || doc.lineAt(from).to < to ? mark("md-mark") : HIDDEN).range(from, to));
  }

  syntaxTree(state).iterate({
    ...viewport,
    enter({ node, name, from, to }) {
      const parent = node.parent ?? node;
      const [inlineClass, lineClass] = [INLINE_CLASSES[name], LINE_CLASSES[name]];
      if (inlineClass) ranges.push(mark(inlineClass).range(from, to));
      for (
        let at = Math.max(from, viewport.from);
        lineClass && at <= Math.min(to, viewport.to);
        at = doc.lineAt(at).to + 1
      )
        ranges.push(Decoration.line({ class: lineClass }).range(doc.lineAt(at).from));

      if (
        name === "EmphasisMark" ||
        name === "StrikethroughMark" ||
        (name === "CodeMark" && parent.name === "InlineCode")
      )
        hideUnless(isTouched(parent), from, to);
      else if ((name === "HeaderMark" && parent.name.startsWith("ATX")) || name === "QuoteMark")
        hideUnless(isTouched(doc.lineAt(from)), from, Math.min(to + 1, doc.lineAt(from).to));
      else if (name === "Escape") hideUnless(isTouched(node), from, from + 1);
      else if (name === "ListMark")
        ranges.push(mark(parent.parent?.name === "BulletList" ? "md-bullet" : "md-number").range(from, to));
      else if (name === "URL" && !/^(Link|Image)$/.test(parent.name))
        ranges.push(mark("md-link").range(from, to));

      const [address, [opening, closing]] = [
        node.getChild("URL"),
        name === "Link" || name === "Image" ? node.getChildren("LinkMark") : [],
      ];
      if (!address || !opening || !closing) return true;
      if (name === "Image") {
        const target = doc.sliceString(address.from, address.to).replace(/^<|>$/g, "");
        const widget = new Picture(target, doc.sliceString(opening.to, closing.from), loadPicture);
        hideUnless(isTouched(node), from, to);
        ranges.push(Decoration.widget({ widget, side: 1 }).range(to));
        return false;
      }
      if (opening.to < closing.from) ranges.push(mark("md-link").range(opening.to, closing.from));
      hideUnless(isTouched(node), from, opening.to);
      hideUnless(isTouched(node), closing.from, to);
      return true;
    },
  });
  return Decoration.set(ranges, true);
}

export const liveStyle = (loadPicture: PictureLoader): Extension =>
  ViewPlugin.define(
    (view) => ({
      decorations: decorate(view, loadPicture),
      update({ changes, view: updated }: ViewUpdate) {
        // Redrawing the line that an IME is composing in would cancel the composition.
        this.decorations = updated.composing ? this.decorations.map(changes) : decorate(updated, loadPicture);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
