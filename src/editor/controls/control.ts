import type { Collection } from "../collections/collection";
import type { Editor } from "../editor";
import type { Entry } from "../merge/values";

/** What one of our own controls is given in a form of Sveltia's. */
export interface ControlProps {
  editor: Editor;
  collection: Collection;
  /** The whole form as it stands. */
  entry: Entry;
  isNew: boolean;
  field: { name: string; label: string; holds?: string; suggestions?: string[] };
  value: string;
  onChange(value: string): void;
}
