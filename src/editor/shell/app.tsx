import { type ComponentType, type ReactElement, useState } from "react";
import { type PageName, parameter } from "../addresses";
import type { Editor } from "../editor";
import { ChecklistPage } from "../screens/checklist";
import { EditionsPage } from "../screens/editions";
import { FilesPage } from "../screens/files";
import { FormsPage } from "../screens/forms";
import { ImportPage } from "../screens/import";
import { PhotosPage } from "../screens/photos";
import { TextPage } from "../screens/text";
import { Bar } from "./bar";
import { NoticePanel } from "./notice-panel";
import { Preview } from "./preview";

const PAGES: Record<PageName, ComponentType<{ editor: Editor }>> = {
  forms: FormsPage,
  photos: PhotosPage,
  files: FilesPage,
  import: ImportPage,
  checklist: ChecklistPage,
  editions: EditionsPage,
  text: TextPage,
};

/** Narrower than this, the forms and the preview do not fit side by side. */
const ROOM_FOR_PREVIEW = "(min-width: 1200px)";

export function App({ editor }: { editor: Editor }): ReactElement {
  const { preview, github } = editor.settings;
  const [hasPreview, setHasPreview] = useState(() => matchMedia(ROOM_FOR_PREVIEW).matches);
  const page = (Object.keys(PAGES) as PageName[]).find((name) => name === parameter("page")) ?? "forms";
  const Page = PAGES[page];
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
