import type { Paper } from "../../content/lists/papers";
import type { Entry, SheetRules } from "../../content/lists/sheet";
import { quote } from "../../content/wording";
import { fixWith } from "../flags";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import { type Row, withoutGaps } from "../merge/types";
import type { Table } from "../sheet/read-table";
import type { Fields } from "../store/json-values";
import { type Decision, decisionIn } from "../values/decision";
import { oneLine } from "../values/text";
import { Cells } from "./cells";
import { heldBackReader, noteLeftOut, readDecision } from "./decisions";
import { fieldReaders } from "./fields";
import { peopleReader } from "./people";
import { titleLine } from "./texts";

const SIGNS_OF_REVIEW =
  /\b(?:reviews?|reviewers?|scores?|submitted|notified|bids|recommendation|primary contact)\b/;

/** The portrait that a row names and the content folder lacks. */
export const portraitOf = (cells: Cells, photo: unknown): string | undefined =>
  photo === undefined ? cells.all("photo").map(({ text, link }) => link ?? text)[0] : undefined;

/** Gives a row's fields, by the kinds of their columns. A key that the entry does not have only helps to read others. */
export function rowReader(
  table: Table,
  rules: SheetRules,
  keys: readonly string[],
  job: Job,
): (cells: Cells) => Fields {
  const readers = fieldReaders(table, job);
  const columns = Object.entries(rules.columns).filter(([field]) => keys.includes(field));
  const [extra = "", { prefixes = "" } = {}] =
    Object.entries(rules.columns).find(([, rule]) => rule.prefixes) ?? [];
  return (cells) => {
    const fields = Object.assign(
      {},
      ...columns.map(([field, { holds }]) => withoutGaps(readers[holds]?.(cells, field) ?? {})),
    ) as Fields;
    const prefix = cells.read(extra, titleLine);
    if (prefix && typeof fields[prefixes] === "string") fields[prefixes] = `${prefix}: ${fields[prefixes]}`;
    return fields;
  };
}

/** Whether the row has all that an entry needs. It waits for a date, or for a name that is "TBA"; any other gap is an error. */
function isComplete(cells: Cells, fields: Fields, table: Table, { columns }: SheetRules): boolean {
  for (const [field, { required, unless = "", example, holds }] of Object.entries(columns)) {
    if (!required || table.missing.has(field) || fields[field] !== undefined || fields[unless] !== undefined)
      continue;
    const header = quote(oneLine(table.headers.get(field) || field));
    const [typed] = [field, ...(holds === "deadline" ? ["was"] : [])].flatMap((each) => cells.typed(each));
    if (typed && holds !== "name" && holds !== "deadline" && /\p{L}/u.test(typed.text)) {
      fields[field] = holds === "names" ? [] : typed.text;
      continue;
    }
    if (typed) cells.note(`It is left out, since ${header} is ${quote(typed.text)}.`);
    else if (holds === "deadline") cells.note("It is left out for having no date.");
    else if (example === undefined)
      cells.refuse({ message: `${header} is empty.`, fix: "Fill it in, or delete the row." });
    else
      cells.refuse(
        new ImportError(
          `${header} is empty.`,
          ...fixWith("Fill it in, or give all such rows the same with", { set: { [field]: example } }),
        ),
      );
    return false;
  }
  return true;
}

/** A paper may have a row for each author, under one id. Gives the row's author to the paper above, if it is so. */
function addsAnAuthor(above: Partial<Paper> | undefined, { id, title, authors }: Partial<Paper>): boolean {
  const [author, other] = authors ?? [];
  const isSame = id !== undefined && id === above?.id && (title ?? above.title) === above.title;
  if (!isSame || !author || other || !above.authors || above.authors.includes(author)) return false;
  above.authors.push(author);
  return true;
}

/** The rows of a plain list, and the titles of those that the sheet says are turned down or withdrawn. */
export function listRows(
  table: Table,
  rules: SheetRules,
  keys: readonly string[],
  job: Job,
): { rows: Row<Entry>[]; refused: Entry[] } {
  const { isReviewed = false, heading } = rules;
  const isDecided = table.headers.has("decision") || job.options.set?.decision !== undefined;
  if (isReviewed && !isDecided && table.words.some((words) => SIGNS_OF_REVIEW.test(words))) {
    const words = 'Export it with its "decision" column. If every row is accepted, say so with';
    throw new ImportError(
      "This is a list of submissions, and no column says which are accepted.",
      ...fixWith(words, { set: { decision: "accept" } }),
    );
  }
  const read = rowReader(table, rules, keys, job);
  const place = keys.includes("university") ? "university" : "affiliation";
  const readPeople = rules.columns.name?.holds === "name" ? peopleReader(table, place) : undefined;
  const rows: Row<Entry>[] = [];
  const refused: Entry[] = [];
  const [subject = ""] = Object.keys(rules.columns).filter((field) => rules.columns[field]?.required);
  const isHeldBack = heldBackReader(table);
  const decisions = table.rows.flatMap((row): Decision | [] => {
    const cells = new Cells(row, job);
    if (isHeldBack(cells)) return [];
    if (cells.typed(subject).some(({ text }) => rules.totals?.test(text))) {
      cells.note("It is left out, since it is a total.");
      return [];
    }
    // A heading such as "Rejected" decides for the rows under it.
    const above = isReviewed
      ? cells.typed(heading?.field ?? "").find(({ isInherited }) => isInherited)
      : undefined;
    const headed = above && decisionIn(above.text);
    const decision = headed && headed !== "accepted" ? headed : readDecision(cells, isReviewed && isDecided);
    if (decision !== "accepted") {
      if (isReviewed && decision !== "undecided")
        refused.push({ title: titleLine(cells.typed("title")[0]?.text ?? "") } as Entry);
      return decision;
    }
    const fields = read(cells);
    if (heading && /^accepted/i.test(above?.text ?? "")) fields[heading.field] = undefined;
    if (!cells.isSound || addsAnAuthor(rows.at(-1)?.fields, fields)) return decision;
    const entries = readPeople?.(cells, fields) ?? [fields];
    const portrait = entries.length === 1 ? portraitOf(cells, fields.photo) : undefined;
    for (const entry of entries)
      if (isComplete(cells, entry, table, rules)) rows.push({ origin: row.origin, fields: entry, portrait });
    return decision;
  });
  noteLeftOut(decisions, job.problems, isReviewed ? "" : "To pass their status over: --column decision=");
  if (rows.length === 0 && refused.length === 0 && !job.problems.hasErrors) {
    const message = "No row of the sheet can come in.";
    if (!isReviewed) throw new ImportError(message, "The notes say why.");
    throw new ImportError(
      message,
      ...fixWith("If those with an empty decision are accepted, say so with", {
        set: { decision: "accept" },
      }),
    );
  }
  return { rows, refused };
}
