import { type ReactElement, useState } from "react";
import type { Editor } from "../editor";
import { page, type Screen } from "../screens";
import { Bar } from "./bar";
import { NoticePanel } from "./notice-panel";
import { Preview } from "./preview";

/** Narrower than this, the forms and the preview do not fit side by side. */
const ROOM_FOR_PREVIEW = "(min-width: 1200px)";

export function App({ editor, Page }: { editor: Editor; Page: Screen }): ReactElement {
  const { preview, github } = editor.settings;
  const [hasPreview, setHasPreview] = useState(() => matchMedia(ROOM_FOR_PREVIEW).matches);
  return (
    <>
      <Bar editor={editor} page={page}>
        {preview ? (
          <button
            type="button"
            className="plain"
            aria-pressed={hasPreview}
            onClick={() => setHasPreview(!hasPreview)}
          >
            Preview
          </button>
        ) : (
          github && (
            <a href="../" target="_blank">
              View site
            </a>
          )
        )}
      </Bar>
      <div className="panes">
        <div className="work">
          <NoticePanel github={github} />
          <Page editor={editor} />
        </div>
        {preview && hasPreview && <Preview editor={editor} root={preview} />}
      </div>
    </>
  );
}
