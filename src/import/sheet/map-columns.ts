import type { ColumnRule, SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { hasOffset } from "../../content/time";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { hashText } from "../../lib/text/hashes";
import type { ImportMemory } from "../memory";
import { ImportError, createChoiceError, type Reading, tryToRead } from "../import-error";
import { columnIndex, columnLetter } from "../input/grid";
import type { ColumnChoice, ImportOptions } from "../types";
import { rankHeader, isPrivate } from "../values/headers";
import { cut, isContact, oneLine } from "../values/text";
import { listFreeColumns, LOOKS, mostValuesFit, suits } from "./column-values";
import type { Column, Layout, SheetContext } from "./types";

export const describeColumns = (columns: readonly Column[]): string =>
  columns
    .map(({ index, header }) =>
      header ? `${quote(oneLine(header))} (column ${columnLetter(index)})` : `column ${columnLetter(index)}`,
    )
    .join(", ");

/** Makes the answer "this column gives the field", with one of its values as an example. */
export function makeColumnReading(field: string, column: Column): Reading<ImportOptions> {
  const [header, example] = [
    columnLetter(column.index),
    column.values.some(isContact) ? "" : column.values[0],
  ];
  return [
    header,
    `${describeColumns([column])}: ${cut(oneLine(example ?? ""))}`,
    { columns: [{ field, header }] },
  ];
}

/** Finds the field that the user means by a name, which may be in any case or be an alias, such as "duration". */
export function findFieldByName(name: string, { columns }: SheetRules): string {
  const isNamed = (each: string): boolean => each.toLowerCase() === name.toLowerCase();
  const fields = Object.keys(columns);
  const field = fields.find(isNamed) ?? fields.find((each) => columns[each]?.aliases?.some(isNamed));
  if (field) return field;
  throw new ImportError(`There is no field ${quote(name)}.`, `The fields are ${fields.join(", ")}.`);
}

function createWhichColumnError(field: string, columns: readonly Column[]): ImportError {
  const readings = columns.map((column) => makeColumnReading(field, column));
  const text = `${describeColumns(columns)} could each be "${field}". Which is it?`;
  return createChoiceError(
    "column",
    `${field} ${columns.map(({ header }) => header).join()}`,
    text,
    readings,
  );
}

function findChosenColumn({ field, header }: ColumnChoice, columns: readonly Column[]): Column {
  const named = columns.filter((column) => toTextKey(column.header) === toTextKey(header));
  const isLettered = ({ index }: Column): boolean =>
    /^[a-z]{1,3}$/i.test(header) && index === columnIndex(header);
  const [column, other] = named.length > 0 ? named : columns.filter(isLettered);
  if (!column)
    throw new ImportError(
      `No column is headed ${quote(header)}.`,
      `The sheet has ${describeColumns(columns)}.`,
    );
  if (other) throw new ImportError(`${describeColumns(named)} share a header.`, "Choose one by its letter.");
  if (!field || !isPrivate(column.header)) return column;
  throw new ImportError(
    `${quote(header)} holds e-mail addresses or phone numbers, which are never published.`,
    "Choose another.",
  );
}

const listUnmappedFields = ({ mapping }: Layout, { columns }: SheetRules): [string, ColumnRule][] =>
  Object.entries(columns).filter(([field]) => !mapping.has(field));

/**
 * Assigns columns to fields by their headers, trying the most specific patterns first. A column is only taken if its
 * values suit the field.
 */
function mapByHeaders(layout: Layout, rules: SheetRules, problems: Findings): void {
  const ranks = Math.max(...Object.values(rules.columns).map(({ headers }) => headers.length));
  for (let rank = 0; rank <= ranks; rank++) {
    for (const [field, rule] of listUnmappedFields(layout, rules)) {
      const { holds, beside, binding, several } = rule;
      const headed = listFreeColumns(layout).filter((column) => {
        const own = column.values.length > 0 ? rankHeader(rule, column.words) : -1;
        // Columns of links are assigned last, so that fields such as `slidesUrl` get their own columns first.
        const isDue = beside ? layout.mapping.has(beside) : holds === "links" ? rank === ranks : own === rank;
        const isSure = beside || holds === "links" ? own === 0 : rank === 0;
        return own >= 0 && isDue && ((binding && several) || suits(column, holds, isSure, layout.columns));
      });
      // pretalx exports a time twice, as a full timestamp and as separate parts. The full timestamp is preferred.
      const whole = headed.filter((column) => holds === "time" && mostValuesFit(column, hasOffset));
      const found = whole.length === 1 ? whole : headed;
      const addUp =
        several && (holds !== "names" || found.slice(1).every(({ words }) => /\d$|^co\b/.test(words)));
      // "Fee (early)" and "Fee (late)" are read as a column for each period.
      if (found.length === 0 || (found.length > 1 && holds === "price")) continue;
      if (found.length > 1 && !addUp) problems.refuse(createWhichColumnError(field, found));
      layout.mapping.set(field, found);
    }
  }
}

/** Finds the times or dates that no header names. A column under "Date" may have the times too, and the other way round. */
function mapTimes(layout: Layout, rules: SheetRules, chosen: ReadonlySet<string>): void {
  const { mapping } = layout;
  for (const [field, { holds, required, orElse = [] }] of listUnmappedFields(layout, rules)) {
    const fits = (column: Column): boolean =>
      ["time", "deadline"].includes(holds) && mostValuesFit(column, LOOKS[holds]);
    const donor = orElse.find((other) => !chosen.has(other) && mapping.get(other)?.some(fits));
    const free = listFreeColumns(layout).find((column) => required && !isBookkeeping(column) && fits(column));
    if (free) mapping.set(field, [free]);
    else if (donor) mapping.set(field, mapping.get(donor) ?? []).delete(donor);
  }
}

/**
 * Whether a column is about the form or the review, such as "Timestamp" or "Score". Its values must not be taken for a
 * field's.
 */
export const isBookkeeping = ({ words }: Column): boolean =>
  /stamp|submi|creat|updat|modif|review|recommend|score|notif|availab|prefer/.test(words);

/**
 * Assigns a required field the column with its exact header, even if the values look wrong, so that each bad row gets
 * its own error.
 */
function mapWhatIsNeeded(layout: Layout, rules: SheetRules): void {
  for (const [field, rule] of listUnmappedFields(layout, rules)) {
    const isInParts = rule.holds === "name" && layout.mapping.has("lastName");
    const isNeeded = (rule.binding || rule.required) && rule.holds !== "post" && !isInParts;
    const found = listFreeColumns(layout).find(
      ({ words, values }) => rankHeader(rule, words) === 0 && (isNeeded || values.length === 0),
    );
    if (found) layout.mapping.set(field, [found]);
  }
}

/**
 * Assigns columns to fields, starting with the user's own choices. Columns that the user left out are kept under the
 * field "".
 */
export function mapColumns(layout: Layout, { rules, options }: SheetContext, problems: Findings): void {
  const { columns, mapping } = layout;
  for (const choice of options.columns ?? []) {
    problems.attempt(undefined, () => {
      const field = choice.field && findFieldByName(choice.field, rules);
      const column = choice.header === "" ? undefined : findChosenColumn(choice, columns);
      // The columns of a download start out with their fields, and a choice takes a column away from its field.
      for (const [other, found] of layout.isOwn ? mapping : [])
        mapping.set(
          other,
          found.filter((each) => each !== column),
        );
      const earlier = field === "" || rules.columns[field]?.several ? (mapping.get(field) ?? []) : [];
      mapping.set(field, column ? [...new Set([...earlier, column])] : []);
    });
  }
  const chosen = new Set(mapping.keys());
  mapByHeaders(layout, rules, problems);
  mapTimes(layout, rules, chosen);
  mapWhatIsNeeded(layout, rules);
}

const hashHeader = ({ header, index }: Column): string => hashText(toTextKey(header) || columnLetter(index));

/** The columns that were chosen or left out when this source was last imported, except those that are chosen anew. */
export function recallChoices(
  columns: readonly Column[],
  { rules, options, memory }: SheetContext,
): ColumnChoice[] {
  const hashes = columns.map(hashHeader);
  const source = memory?.findSource(hashes);
  const saved = source && memory?.saved[`columns/${source.id}`];
  if (!saved) return [];
  const fresh = (options.columns ?? []).map((choice) => ({
    field: tryToRead(() => findFieldByName(choice.field, rules)),
    column: choice.header ? tryToRead(() => findChosenColumn(choice, columns)) : undefined,
  }));
  function findColumn(hash: string, headers: readonly string[]): Column | undefined {
    // A new header that stands where a missing one stood is the same column, retyped.
    const oldIndex = headers.indexOf(hash);
    const isRetyped = !hashes.includes(hash) && !headers.includes(hashes[oldIndex] ?? hash);
    return isRetyped || hashes[oldIndex] === hash ? columns[oldIndex] : columns[hashes.indexOf(hash)];
  }
  return saved.split(" ").flatMap((pair) => {
    const [field = "", hash] = pair.split("=");
    const column = hash ? findColumn(hash, source.headers) : undefined;
    const isOverruled = fresh.some((each) => each.field === field || (column && each.column === column));
    if (isOverruled || (hash && !column) || (field && !rules.columns[field])) return [];
    const hasOwnHeader = column?.header && hashes.filter((each) => each === hashHeader(column)).length === 1;
    return { field, header: !column ? "" : hasOwnHeader ? column.header : columnLetter(column.index) };
  });
}

/** Tells the memory which source this sheet is, and which columns were chosen for it, now or earlier. */
export function rememberChoices(
  { columns, recalledChoices }: Layout,
  choices: readonly ColumnChoice[],
  {
    kind,
    rules,
    memory,
    problems,
  }: { kind: string; rules: SheetRules; memory: ImportMemory; problems: Findings },
): void {
  const hashes = columns.map(hashHeader);
  memory.sourceId = memory.findSource(hashes).id;
  const pairs = [...recalledChoices, ...choices].flatMap(
    (choice) =>
      tryToRead(
        () =>
          `${choice.field && findFieldByName(choice.field, rules)}=${choice.header && hashHeader(findChosenColumn(choice, columns))}`,
      ) ?? [],
  );
  memory.set(`source/${memory.sourceId}`, [kind, ...hashes].join(" "));
  memory.set(`columns/${memory.sourceId}`, [...new Set(pairs)].join(" ") || undefined);
  const described = recalledChoices.map(({ field, header }) =>
    field && header ? `${quote(header)} gives "${field}"` : `${quote(field || header)} is left out`,
  );
  if (described.length > 0)
    problems.note(`As in the last import, ${described.join(", and ")}.`, {
      to: "change that",
      use: "column",
    });
}
