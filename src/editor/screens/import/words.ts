import { wordHint } from "../../problems/wording";

/** What stands on the import page for each flag of the command. */
export const LABELS = {
  column: "Columns",
  replace: "Remove entries that the file does not have",
  "cancel-missing": "Mark talks that the file does not have as cancelled",
  sheet: "Sheet",
  "header-row": "Row of the headers (0 for none)",
  "time-zone": "Time zone of its times",
  "date-order": "Order in dates",
  encoding: "Encoding",
  set: "A value for every row that lacks one",
};

/** A flag, with the value that follows it. */
const FLAG = /--([a-z][a-z-]+)(?: (?:\w*=(?:"[^"]*"|[^\s,.]*)|\d+|dmy|mdy|[A-Z]{4,}))?/g;

/** The importer's message with the page's controls in place of its flags. Advice that has no control is left out. */
export const withoutFlags = (message: string): string =>
  wordHint(message)
    .replace(/[^.]*--photos[^.]*\./, " Add a portrait in each person's form.")
    .replace(FLAG, (flag, name: keyof typeof LABELS) => (name in LABELS ? `“${LABELS[name]}”` : flag))
    .replace(/[^.]*(?:\s|^)(?:--[a-z]|npm run)[^.]*\.?/g, "")
    .trim();
