import { registerControls } from "../controls/register";
import type { Editor } from "../editor";
import type { Entry } from "../merge/values";
import { sveltiaConfig } from "./sveltia-config";
import { guardUnsavedForm } from "./unsaved";
import { virtualFolder } from "./virtual-folder";

/** Sveltia reads these as it loads: it is signed in to the folder that it is handed, in our language and colours. */
const STORED = {
  "sveltia-cms.user": { backendName: "test-repo" },
  "sveltia-cms.prefs": { locale: "en-US", theme: "light", closeWithEscape: false, underlineLinks: false },
};

for (const [key, value] of Object.entries(STORED)) localStorage.setItem(key, JSON.stringify(value));

/** It arrives while the content is being fetched. */
const loading = import("@sveltia/cms");

export async function startSveltia(editor: Editor): Promise<void> {
  const { forms } = editor;
  const guard = guardUnsavedForm();
  const folder = virtualFolder(forms.files(), (writes) => forms.save(writes).then(guard.markSaved));
  // The test backend opens a folder of the browser's private file system, and is given ours instead.
  Object.assign(navigator.storage, { getDirectory: () => ({ getDirectoryHandle: () => folder }) });
  // If the content is ready before its first transition has begun, Sveltia stays on its opening screen for ever.
  Object.assign(document, { startViewTransition: undefined });

  const { default: sveltia } = await loading;
  registerControls(sveltia.registerFieldType, editor);
  sveltia.registerEventListener({
    name: "preSave",
    handler({ entry }) {
      const { collection: name, data } = entry.toJS() as { collection: string; data: Entry };
      const collection = forms.named(name);
      return collection && entry.get("data").merge(forms.listing(collection, data));
    },
  });
  await sveltia.init({ config: sveltiaConfig(forms.collections) });
}
