import { isOnlyATime } from "../../content/checks/implausible";
import type { SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { count, quote } from "../../content/wording";
import type { Findings } from "../findings";
import { Doubt, createYesNoDoubt, ImportError, createChoiceError, type Reading } from "../import-error";
import type { Table } from "../sheet/types";
import type { Advice, Origin } from "../types";
import { type Decision, parseDecision, parseFlag } from "../values/decision";
import { getSubjectField } from "../lists";
import { oneLine } from "../values/text";
import type { Cells } from "./cells";

/**
 * Reads a field's cells as yes or no, and asks about any other text. `keepsOut` is the answer that publishes nothing,
 * and is offered first.
 */
function readFlags(cells: Cells, field: string, keepsOut: boolean): boolean[] {
  const readings = [keepsOut, !keepsOut].map(
    (flag) => [flag ? "yes" : "no", flag ? "Yes" : "No", flag] as const,
  );
  return cells.each(field, (text, { header }) => {
    const question = `Is ${quote(text)} under ${quote(header)} a yes or a no?`;
    return parseFlag(text) ?? new Doubt("flag", toTextKey(header + text), question, readings, "waits");
  });
}

export const isFlagged = (cells: Cells, field: string): boolean =>
  readFlags(cells, field, true).includes(true);

/** A decision that is not known word for word is never guessed: it could publish what was turned down. */
export function readDecision(text: string): Decision | Doubt<Decision> {
  const readings: Reading<Decision>[] = [
    ["out", "No, leave it out", "refused"],
    ["accept", "Yes, publish it", "accepted"],
  ];
  return (
    parseDecision(text) ??
    new Doubt("decision", toTextKey(text), `Does ${quote(text)} mean accepted?`, readings, "waits")
  );
}

/** Reads a row's decision. With `needsAcceptance`, an empty cell means undecided; otherwise it means accepted. */
export function readRowDecision(cells: Cells, needsAcceptance: boolean): Decision {
  if (isFlagged(cells, "deleted")) return "withdrawn";
  const all = cells.all("decision");
  // Where there is both a "Decision" and a "Status", a refusal in either counts, but only the decision can accept.
  const veto = all
    .map(({ text }) => parseDecision(text))
    .find((each) => each === "refused" || each === "withdrawn");
  const main = all.find(({ header }) => /decision/i.test(header)) ?? all[0];
  if (!main) return needsAcceptance ? "undecided" : "accepted";
  return veto ?? cells.settle(readDecision(main.text), main.text) ?? "undecided";
}

/**
 * Makes a check of the columns that ask for consent, such as "Published" or "May we list you?". It returns why a row
 * must be left out, or undefined if it may be published. If any row says yes, an empty cell counts as a no.
 */
export function createConsentCheck(
  { rows }: Table,
  rules: SheetRules,
): (cells: Cells) => "no" | "blank" | undefined {
  const hasYes = rows.some(({ cells }) => cells.published?.some(({ text }) => parseFlag(text)));
  const subject = getSubjectField(rules);
  return (cells) => {
    const answers = readFlags(cells, "published", false);
    const reason = answers.includes(false) ? "no" : hasYes && answers.length === 0 ? "blank" : undefined;
    const text = cells.typed(subject)[0]?.text;
    if (reason)
      cells.note(`${text ? quote(text) : "It"} is left out, with no yes to being published.`, {
        to: "ignore that column",
        use: "column",
        value: "published=",
      });
    return reason;
  };
}

/** Makes a test for rows that are not entries: a total, or a row whose title is only a time or a person's name. */
export function createNonEntryTest({ rows, isOwn }: Table, rules: SheetRules): (cells: Cells) => boolean {
  const subject = getSubjectField(rules);
  const people = new Set(
    rows.flatMap(({ cells }) => cells.authors?.flatMap(({ text }) => text.split(/ ?[;,] ?/)) ?? []),
  );
  return (cells) => {
    const { text = "" } = cells.typed(subject)[0] ?? {};
    if (!isOwn && rules.totals?.test(text)) {
      cells.note(`It is left out, since it is a total: ${quote(text)}.`);
      return true;
    }
    if (rules.columns[subject]?.holds !== "title" || !(isOnlyATime(text) || people.has(text))) return false;
    const question = `Is ${quote(text)} a title? It looks like ${people.has(text) ? "a person" : "a time"}.`;
    return !cells.settle(
      createYesNoDoubt("title", text, question, ["title", "Yes"], ["out", "No, leave the row out"], true),
      text,
    );
  };
}

/**
 * The error for a row whose required cell is empty. If the field has a default, the user is offered it for all such
 * rows.
 */
export function createEmptyCellError(
  field: string,
  { headers }: Table,
  { columns }: SheetRules,
): ImportError {
  const message = `${quote(oneLine(headers.get(field)?.[0] || field))} is empty.`;
  const { example } = columns[field] ?? {};
  if (example === undefined) return new ImportError(message, "Fill it in, or delete the row.");
  const same = ["yes", `Yes, give them ${quote(example)}`, { set: { [field]: example } }] as const;
  return createChoiceError("empty", field, `${message} Should all such rows get the same?`, [same]);
}

/**
 * Notes how many rows were left out, and why. It gives only row numbers, so the report shows no rejected title or
 * name.
 */
export function noteLeftOut(
  rows: readonly (readonly [Decision, Origin])[],
  problems: Findings,
  fix: string | Advice = "",
): void {
  const reasons = { refused: "turned down", withdrawn: "withdrawn or deleted", undecided: "not decided yet" };
  const parts = Object.entries(reasons).flatMap(([decision, reason]) => {
    const places = rows.flatMap(([each, { where }]) =>
      each === decision ? where.replace(/ \(.*/, "").toLowerCase() : [],
    );
    const shown = places.slice(0, 5).join(", ") + (places.length > 5 ? ", …" : "");
    return places.length > 0 ? `${count(places.length, "row")} ${reason} (${shown})` : [];
  });
  if (parts.length > 0) problems.note(`Left out: ${parts.join(", ")}.`, fix);
}
