import { type ReactElement, useEffect } from "react";
import type { Editor } from "../editor";
import { startSveltia } from "../forms/start-sveltia";
import { showFailure } from "../shell/notice";

export function FormsPage({ editor }: { editor: Editor }): ReactElement {
  useEffect(() => void startSveltia(editor).catch(showFailure), [editor]);
  // Sveltia looks for this id.
  return <div id="nc-root" />;
}
