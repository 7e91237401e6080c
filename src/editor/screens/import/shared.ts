import type { Control, ImportOptions, ImportPlan, ImportProblem } from "../../../import/types";
import { showProblem } from "../../problems/shown-problems";

/** What each part of the import page is given. */
export interface PartProps {
  plan: ImportPlan;
  options: ImportOptions;
  /** What the forms call a field of the list that is being filled. */
  fieldLabel(name: string): string;
  onChange(options: ImportOptions): void;
}

/** The labels of the import page's controls. */
export const LABELS = {
  column: "Columns",
  replace: "Remove entries that the file does not have",
  cancelMissing: "Mark talks that the file does not have as cancelled",
  sheet: "Sheet",
  headerRow: "Row of the headers (0 for none)",
  timeZone: "Time zone of its times",
  dateOrder: "Order in dates",
  encoding: "Encoding",
  set: "A value for every row that lacks one",
};

/** How a user of the editor reaches each control. */
const CONTROLS: Record<Control, string> = {
  column: `use “${LABELS.column}”`,
  set: `use “${LABELS.set}”`,
  sheet: `use “${LABELS.sheet}”`,
  headerRow: `use “${LABELS.headerRow}”`,
  timeZone: `use “${LABELS.timeZone}”`,
  encoding: `use “${LABELS.encoding}”`,
  year: "open it under Editions",
  photos: "add a portrait in each person's form",
  fetchPhotos: "add a portrait in each person's form",
  answer: "answer the question",
  check: "open the Checklist",
  newEdition: "open Editions",
  event: "open Edition",
};

/** Words a problem of an import for the editor. Its remedy is not part of the text, since it becomes a button. */
export function describeProblem({ message, fix, advice, checkerProblem }: ImportProblem): {
  message: string;
  fix: string;
} {
  if (checkerProblem) return showProblem(checkerProblem.problem, checkerProblem.folder);
  return { message, fix: advice ? `To ${advice.to}, ${CONTROLS[advice.use]}.` : fix };
}
