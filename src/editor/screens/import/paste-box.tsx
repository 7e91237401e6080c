import type { ClipboardEvent, ReactElement } from "react";
import { showFailure } from "../../shell/notice";

/** What a copy's plain text would lose: bullets, headings, links, struck-through words and merged cells. */
const STRUCTURE = /<(?:li|h\d|a|s|del|strike)[\s>]|line-through|<t[dh]\s[^>]*span="?(?!1\b)\d/i;

/** A box for cells, a table or a list. What comes from a page or a document is shown as Markdown, so it stays editable. */
export function PasteBox({ text, onChange }: { text: string; onChange(text: string): void }): ReactElement {
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const html = event.clipboardData.getData("text/html");
    if (!STRUCTURE.test(html)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    import("../../../import/pages/to-markdown").then(({ convertToMarkdown }) => {
      const markdown = convertToMarkdown(html, { resolvePicture: () => undefined });
      onChange(`${text.slice(0, selectionStart)}${markdown}\n\n${text.slice(selectionEnd)}`);
    }, showFailure);
  }
  return (
    <label className="field">
      Or paste cells, a table or a list
      <textarea
        rows={text ? 6 : 2}
        dir="auto"
        wrap="off"
        spellCheck={false}
        value={text}
        onPaste={paste}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
