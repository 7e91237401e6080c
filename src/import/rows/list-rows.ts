import type { Paper } from "../../content/lists/papers";
import type { ListEntry, SheetRules } from "../lists/types";
import { textKey } from "../../lib/text/keys";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { Doubt, ImportError, type Reading } from "../import-error";
import type { Job } from "../job";
import type { Row } from "../merge/types";
import type { Table } from "../sheet/types";
import type { PlainObject } from "../store/json-values";
import type { Origin } from "../types";
import { type Decision, parseDecision } from "../values/decision";
import { getSubjectPattern } from "../values/headers";
import { oneLine } from "../values/text";
import { Cells } from "./cells";
import { readRowDecision, emptyCell, noteLeftOut, rowFilter } from "./decisions";
import { rowReader } from "./fields";
import { peopleReader } from "./people";
import { readPortrait, titleLine } from "./texts";

const SIGNS_OF_REVIEW =
  /\b(?:reviews?|reviewers?|scores?|submitted|notified|bids|recommendation|primary contact)\b/;

/** Whether the row has all that an entry needs. It waits for a date, or for a name that is "TBA"; any other gap is an error. */
function isComplete(cells: Cells, fields: PlainObject, table: Table, rules: SheetRules): boolean {
  for (const [field, { required, unless = "", holds }] of Object.entries(rules.columns)) {
    if (!required || table.missing.has(field) || fields[field] !== undefined || fields[unless] !== undefined)
      continue;
    const header = quote(oneLine(table.headers.get(field)?.[0] || field));
    const [typed] = [field, ...(holds === "deadline" ? ["was"] : [])].flatMap((each) => cells.typed(each));
    if (typed && holds !== "name" && holds !== "deadline" && /\p{L}/u.test(typed.text)) {
      fields[field] = holds === "names" ? [] : typed.text;
      continue;
    }
    if (typed) cells.note(`It is left out, since ${header} is ${quote(typed.text)}.`);
    else if (holds === "deadline")
      cells.note(`${quote(String(Object.values(fields)[0]))} is left out for having no date.`);
    else cells.refuse(emptyCell(field, table, rules));
    return false;
  }
  return true;
}

/** An entry may have a row for each of its people, under one id. Adds the row's person to the entry above, if so. */
function addsAPerson(above: PlainObject | undefined, fields: PlainObject, rules: SheetRules): boolean {
  const [field = ""] = Object.keys(rules.columns).filter((each) => rules.columns[each]?.holds === "names");
  const [[person, other] = [], people] = [fields[field], above?.[field]] as (string[] | undefined)[];
  const title = fields[getSubjectPattern(rules)];
  const isSame =
    fields.id !== undefined &&
    fields.id === above?.id &&
    [undefined, above[getSubjectPattern(rules)]].includes(title);
  return Boolean(isSame && person && !other && people && !people.includes(person) && people.push(person));
}

/** Each track may number its papers from 1. Only a paper whose number is taken gets another id. */
function settleSharedNumbers(
  rows: readonly Pick<Row<Paper>, "fields" | "origin">[],
  problems: Findings,
): void {
  for (const [first, ...later] of groupBy(rows, ({ fields }) => fields.id?.toLowerCase()).values()) {
    for (const { fields, origin } of later) {
      const { id = "", title, track } = fields;
      if (!first || title === undefined || textKey(title) === textKey(first.fields.title)) continue;
      const withTrack = track && track !== first.fields.track ? `${track} ${id}` : undefined;
      const readings: Reading<string | undefined>[] = [["none", "It gets no number", undefined]];
      if (withTrack) readings.unshift(["track", `It becomes ${quote(withTrack)}`, withTrack]);
      const text = `The id ${quote(id)} is taken by ${first.origin.where.toLowerCase()}. Which does ${quote(title)} get?`;
      const doubt = new Doubt(
        "number",
        `${id} ${textKey(title)}`,
        text,
        readings,
        withTrack ? undefined : "waits",
      );
      fields.id = problems.settle(doubt, origin, title);
    }
  }
}

/** The rows of a plain list, and the titles of those that the sheet says are turned down or withdrawn. */
export function listRows(
  table: Table,
  rules: SheetRules,
  keys: readonly string[],
  job: Job,
): { rows: Row<ListEntry>[]; refused: ListEntry[] } {
  const { isReviewed = false, heading } = rules;
  const { problems } = job;
  const allAccepted = { set: { decision: "accept" } };
  const isDecided = table.headers.has("decision") || job.options.set?.decision !== undefined;
  if (isReviewed && !isDecided && !table.isOwn && table.words.some((words) => SIGNS_OF_REVIEW.test(words))) {
    const fix = 'Export it with its "decision" column. If every row is accepted, say so with';
    throw new ImportError(
      "This is a list of submissions, and no column says which are accepted.",
      fix,
      allAccepted,
    );
  }
  const subject = getSubjectPattern(rules);
  const read = rowReader(table, rules, keys, job);
  const readPeople = rules.columns[subject]?.holds === "name" ? peopleReader(table, rules) : undefined;
  const isNoEntry = rowFilter(table, rules);
  const [rows, refused, leftOut]: [Row<ListEntry>[], ListEntry[], [Decision, Origin][]] = [[], [], []];
  for (const row of table.rows) {
    const cells = new Cells(row, job);
    if (isNoEntry(cells)) continue;
    // A heading such as "Rejected" decides for the rows under it.
    const above = isReviewed
      ? cells.typed(heading?.field ?? "").find(({ isInherited }) => isInherited)
      : undefined;
    const headed = above && parseDecision(above.text);
    const decision =
      headed && headed !== "accepted" ? headed : readRowDecision(cells, isReviewed && isDecided);
    if (decision !== "accepted") {
      if (isReviewed && decision !== "undecided")
        refused.push({ [subject]: titleLine(cells.typed(subject)[0]?.text ?? "") });
      leftOut.push([decision, row.origin]);
      continue;
    }
    const fields = read(cells);
    if (heading && /^accepted/i.test(above?.text ?? "")) fields[heading.field] = undefined;
    if (!cells.isSound || addsAPerson(rows.at(-1)?.fields, fields, rules)) continue;
    const entries = readPeople?.(cells, fields) ?? [fields];
    const portrait = entries.length === 1 ? readPortrait(cells, fields.photo) : undefined;
    for (const entry of entries)
      if (row.isEdit || isComplete(cells, entry, table, rules))
        rows.push({ origin: row.origin, fields: entry, portrait });
  }
  if (isReviewed) settleSharedNumbers(rows, problems);
  noteLeftOut(leftOut, problems, isReviewed ? "" : "To pass their status over: --column decision=");
  if (rows.length > 0 || refused.length > 0 || problems.hasErrors || problems.isWaiting || table.isOwn)
    return { rows, refused };
  const fix = isReviewed ? "If those with an empty decision are accepted, say so with" : "The notes say why.";
  throw new ImportError("No row of the sheet can come in.", fix, isReviewed ? allAccepted : undefined);
}
