import type { Paper } from "../../content/lists/papers";
import type { ListEntry, SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { Doubt, ImportError, type Reading } from "../import-error";
import type { Job } from "../job";
import type { ListName } from "../../content/lists";
import type { Row, WithheldRow } from "../merge/types";
import type { Table } from "../sheet/types";
import type { Origin, PlainObject } from "../types";
import { type Decision, parseDecision } from "../values/decision";
import { getSheetRules, getSubjectField, listFieldKeys } from "../lists";
import { oneLine } from "../values/text";
import { Cells } from "./cells";
import {
  readRowDecision,
  createEmptyCellError,
  noteLeftOut,
  createConsentCheck,
  createNonEntryTest,
} from "./decisions";
import { createRowReader } from "./fields";
import { readPortrait, readPublicText, settleMarkup, stripMarkup } from "./texts";
import {
  describesAPerson,
  detectNameStyle,
  isPerson,
  looksLikeNames,
  readPeopleCell,
  readPerson,
} from "../values/names";

const OFFICE = /\(((?:co-?|vice[- ])?chair)\)/i;

/**
 * Makes a function that turns a row into people. The name cell may hold "Ada Example (North)", "Example, Ada" or
 * several names.
 */
function createPeopleReader(
  table: Table,
  { columns }: SheetRules,
): (cells: Cells, fields: PlainObject) => PlainObject[] {
  const place = Object.keys(columns).find((field) => columns[field]?.holds === "place") ?? "";
  const names = table.rows.slice(0, 500).flatMap(({ cells }) => cells.name?.[0]?.text ?? []);
  const havePlaces =
    !table.headers.has(place) && names.some((name) => describesAPerson(name.replace(/^[^,(]*.?/, "")));
  const habit = havePlaces ? "affiliation" : detectNameStyle(names);

  function readEntries(cells: Cells, given: PlainObject): PlainObject[] {
    const [{ text = "" } = {}] = [...cells.typed("lastName"), ...cells.typed("name")];
    const office = cells.typed("role").length === 0 ? OFFICE.exec(text)?.[1] : undefined;
    const fields = office ? { ...given, role: office } : given;
    if (typeof fields.name !== "string" || cells.has("lastName")) return [fields];
    // Two commas in a row mean that a whole line of CSV has ended up in one cell.
    if (text.includes(",,"))
      throw new ImportError(`${quote(text)} is not a name.`, "Give each value its own cell.");
    // A row with a role may name two people, such as co-chairs. A row without one is taken to name one person.
    const read =
      cells.settle(
        readPeopleCell(stripMarkup(text), { habit, isSingle: havePlaces || !fields.role }),
        text,
      ) ?? [];
    const people = read.map(readPerson);
    const [first, other] = people;
    if (!first || (!other && !havePlaces && read[0] === stripMarkup(text))) return [fields];
    if (!other) return [{ ...fields, name: first.name, [place]: fields[place] ?? first.affiliation }];
    if (fields.id !== undefined || (!text.includes(",") && !read.every(looksLikeNames))) return [fields];
    cells.note(
      `${quote(text)} is read as ${people.length} people.`,
      "For a photo or a link, each needs a row.",
    );
    const places = cells.typed(place)[0]?.text.split(/[;\n]/) ?? [];
    return people.map(({ name, affiliation }, at) => {
      const own = places.length === people.length ? readPublicText(places[at] ?? "") : fields[place];
      return { name, role: given.role, group: given.group, [place]: affiliation ?? own };
    });
  }

  return (cells, given) =>
    (cells.attempt(() => readEntries(cells, given)) ?? [])
      .filter(({ name = "" }) => cells.settle(isPerson(readPerson(String(name)).name), String(name)))
      .map((entry) =>
        typeof entry.name === "string" ? { ...entry, name: settleMarkup(cells, entry.name) } : entry,
      );
}

const SIGNS_OF_REVIEW =
  /\b(?:reviews?|reviewers?|scores?|submitted|notified|bids|recommendation|primary contact)\b/;

/**
 * Whether a row has every required field. A row with no date yet, or with "TBA" as its name, is skipped with a note.
 * Any other gap is an error.
 */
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
    else cells.refuse(createEmptyCellError(field, table, rules), field);
    return false;
  }
  return true;
}

/**
 * Some exports have one row for each author, under the paper's id. This adds such a row's author to the entry above,
 * and says whether it did.
 */
function addsAPerson(above: PlainObject | undefined, fields: PlainObject, rules: SheetRules): boolean {
  const [field = ""] = Object.keys(rules.columns).filter((each) => rules.columns[each]?.holds === "names");
  const [[person, other] = [], people] = [fields[field], above?.[field]] as (string[] | undefined)[];
  const title = fields[getSubjectField(rules)];
  const isSame =
    fields.id !== undefined &&
    fields.id === above?.id &&
    [undefined, above[getSubjectField(rules)]].includes(title);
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
      if (!first || title === undefined || toTextKey(title) === toTextKey(first.fields.title)) continue;
      const withTrack = track && track !== first.fields.track ? `${track} ${id}` : undefined;
      const readings: Reading<string | undefined>[] = [["none", "It gets no number", undefined]];
      if (withTrack) readings.unshift(["track", `It becomes ${quote(withTrack)}`, withTrack]);
      const text = `The id ${quote(id)} is taken by ${first.origin.where.toLowerCase()}. Which does ${quote(title)} get?`;
      const doubt = new Doubt(
        "number",
        `${id} ${toTextKey(title)}`,
        text,
        readings,
        withTrack ? undefined : "waits",
      );
      fields.id = problems.settle(doubt, origin, title);
    }
  }
}

const ALL_ACCEPTED = { set: { decision: "accept" } };

/** Someone who fills in a form twice means the later answer, so a later "no" overrules their earlier row. */
function dropOverruledRows(
  rows: Row<ListEntry>[],
  refusals: readonly Row<ListEntry>[],
  rules: SheetRules,
): Row<ListEntry>[] {
  const { repeat, distinct } = rules.matching("UTC");
  const identify = ({ fields }: Row<ListEntry>): string =>
    `${fields.id}\n${repeat(fields)}\n${distinct?.(fields)}`;
  const lastRefusals = new Map(refusals.map((row) => [identify(row), row.origin.line ?? 0]));
  return refusals.length === 0
    ? rows
    : rows.filter((row) => (row.origin.line ?? 0) >= (lastRefusals.get(identify(row)) ?? 0));
}

/** Reads the rows of any list but the schedule. Those that must not be published are returned separately. */
export function readListRows(
  table: Table,
  name: ListName,
  job: Job,
): { rows: Row<ListEntry>[]; withheld: WithheldRow<ListEntry>[] } {
  const rules = getSheetRules(name);
  const { isReviewed = false, heading } = rules;
  const { problems } = job;
  const isDecided = table.headers.has("decision") || job.options.set?.decision !== undefined;
  if (isReviewed && !isDecided && !table.isOwn && table.words.some((words) => SIGNS_OF_REVIEW.test(words))) {
    const fix = 'Export it with its "decision" column, or say that every row is accepted.';
    throw new ImportError(
      "This is a list of submissions, and no column says which are accepted.",
      fix,
      ALL_ACCEPTED,
    );
  }
  const keys = listFieldKeys(name);
  const read = createRowReader(table, rules, keys, job);
  const readBriefly = createRowReader(
    table,
    rules,
    keys.filter((key) => rules.columns[key]?.holds !== "markdown"),
    job,
  );
  const readPeople =
    rules.columns[getSubjectField(rules)]?.holds === "name" ? createPeopleReader(table, rules) : undefined;
  const checkConsent = createConsentCheck(table, rules);
  const isNoEntry = createNonEntryTest(table, rules);
  const rows: Row<ListEntry>[] = [];
  const withheld: WithheldRow<ListEntry>[] = [];
  const refusals: Row<ListEntry>[] = [];
  const leftOut: [Decision, Origin][] = [];

  function withhold(row: Cells, reason: WithheldRow<ListEntry>["reason"]): Row<ListEntry>[] {
    const cells = row.silence();
    const given = readBriefly(cells);
    const found = (readPeople?.(cells, given) ?? [given]).map((fields) => ({
      origin: cells.origin,
      fields,
      reason,
    }));
    withheld.push(...found);
    return found;
  }

  for (const row of table.rows) {
    const cells = new Cells(row, job);
    const noConsent = checkConsent(cells);
    if (noConsent) {
      const found = withhold(cells, noConsent);
      if (noConsent === "no") refusals.push(...found);
      continue;
    }
    if (isNoEntry(cells)) continue;
    // A heading such as "Rejected" decides for the rows under it.
    const above = isReviewed
      ? cells.typed(heading?.field ?? "").find(({ isInherited }) => isInherited)
      : undefined;
    const headed = above && parseDecision(above.text);
    const decision =
      headed && headed !== "accepted" ? headed : readRowDecision(cells, isReviewed && isDecided);
    if (decision !== "accepted") {
      withhold(
        cells,
        decision !== "undecided" ? "no" : headed || cells.has("decision") ? "undecided" : "blank",
      );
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
  noteLeftOut(
    leftOut,
    problems,
    isReviewed ? "" : { to: "ignore their status", use: "column", value: "decision=" },
  );

  // A sheet in which no row is accepted is still of use if it can take published entries off the site.
  const hasEntries = (job.edition.read(name).value as ListEntry[]).some(({ sample }) => !sample);
  const canWithdraw = withheld.some(
    ({ reason }) => (reason === "no" && isReviewed) || (reason !== "blank" && hasEntries),
  );
  if (rows.length > 0 || canWithdraw || problems.hasErrors || problems.isWaiting || table.isOwn)
    return { rows: dropOverruledRows(rows, refusals, rules), withheld };
  const fix = isReviewed ? "If those with an empty decision are accepted, say so." : "The notes say why.";
  throw new ImportError("No row of the sheet can come in.", fix, isReviewed ? ALL_ACCEPTED : undefined);
}
