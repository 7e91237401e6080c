import type { ImportOptions, ImportPlan } from "../../../import/types";

/** What each part of the import page is given. */
export interface PartProps {
  plan: ImportPlan;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}
