import type { ImportOptions, ImportPlan } from "../../../import/types";

/** What each part of the import page is given. */
export interface PartProps {
  plan: ImportPlan;
  options: ImportOptions;
  /** What the forms call a field of the list that is being filled. */
  fieldLabel(name: string): string;
  onChange(options: ImportOptions): void;
}
