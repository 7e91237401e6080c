import type { EditorSettings } from "../lib/editor";
import type { Forms } from "./forms/forms";
import type { ContentStore } from "./save/content-store";
import type { GitHubApi } from "./storage/github-api";

/** All that a page of the editor works with. */
export interface Editor {
  settings: EditorSettings;
  store: ContentStore;
  forms: Forms;
  /** The edition that is being edited. */
  year: number;
  /** The edition that the site shows. */
  currentYear: number | undefined;
  /** Absent under `npm run edit`. */
  api?: GitHubApi;
}
