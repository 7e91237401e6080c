import { count, quote } from "../../content/wording";
import { ImportError, type ImportProblems } from "../import-error";
import type { Table } from "../sheet/read-table";
import { type Decision, decisionIn, flagIn } from "../values/decision";
import type { Cells } from "./cells";

function readFlag(text: string): boolean {
  const flag = flagIn(text);
  if (flag !== undefined) return flag;
  throw new ImportError(`${quote(text)} is neither yes nor no.`, 'Type "yes" or "no", or leave it empty.');
}

export const isFlagged = (cells: Cells, field: string): boolean => cells.each(field, readFlag).includes(true);

/** Gives whether a column such as "Published" keeps a row out. Where others have said yes, silence does too. */
export function heldBackReader({ rows }: Table): (cells: Cells) => boolean {
  const hasYes = rows.some(({ cells }) => cells.published?.some(({ text }) => flagIn(text)));
  return (cells) => {
    const answers = cells.each("published", readFlag);
    const isHeld = answers.includes(false) || (hasYes && answers.length === 0);
    if (isHeld)
      cells.note("It is left out for having no yes to being published.", "To bring all: --column published=");
    return isHeld;
  };
}

/** Whether a row may come in. Where `needsAcceptance`, silence and a text that cannot be read do not let it. */
export function readDecision(cells: Cells, needsAcceptance: boolean): Decision {
  if (isFlagged(cells, "deleted")) return "withdrawn";
  const all = cells.all("decision");
  // Beside "Decision", a "Status" can only keep a row out.
  const veto = all
    .map(({ text }) => decisionIn(text))
    .find((each) => each === "refused" || each === "withdrawn");
  const main = all.find(({ header }) => /decision/i.test(header)) ?? all[0];
  const decision = veto ?? (main && decisionIn(main.text));
  if (decision || !needsAcceptance) return decision ?? "accepted";
  if (main)
    cells.refuse({
      message: `Under ${quote(main.header)}: ${quote(main.text)} is not a clear decision.`,
      fix: 'Type "accept" or "reject".',
    });
  return "undecided";
}

/** Gives only the count and the reason, so that no word of what was turned down is shown. */
export function noteLeftOut(decisions: readonly Decision[], problems: ImportProblems, fix = ""): void {
  const reasons = { refused: "turned down", withdrawn: "withdrawn or deleted", undecided: "not decided yet" };
  const parts = Object.entries(reasons).flatMap(([decision, reason]) => {
    const amount = decisions.filter((each) => each === decision).length;
    return amount > 0 ? `${count(amount, "row")} ${reason}` : [];
  });
  if (parts.length > 0) problems.note(`Left out: ${parts.join(", ")}.`, fix);
}
