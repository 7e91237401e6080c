import type { ColumnRule, SheetRules } from "../../content/lists/sheet";
import { flagsOf } from "../flags";
import { ImportError, type ImportProblems, unlessRefused } from "../import-error";
import type { ColumnChoice } from "../types";
import { readDate } from "../values/date";
import { byLetter, chosenMapping, describeColumn, describeColumns } from "./chosen-columns";
import { type Column, misfit, mostly, TELLTALES } from "./column-values";
import { headerRank, isPrivate } from "./headers";

export type Mapping = Map<string, Column[]>;

const RANKS = [0, 1, 2, 3];
/** Their values look like those of a field, but they tell of the form or the review. */
const BOOKKEEPING = /stamp|submi|creat|updat|modif|review|recommend|score|notif|availab|prefer/;
const WEIGHTY =
  /\b(?:time ?zone|zone|ends?|decision|status|deleted|withdrawn|cancell?ed|hidden|private|publish\w*|consent|confirmed)\b/;

function ambiguity(field: string, columns: readonly Column[]): ImportError {
  const isPlain = ({ header }: Column): boolean => header !== "" && !/["\n$`!%]/.test(header);
  const byHeader =
    columns.every(isPlain) &&
    new Set(columns.map(({ header }) => header.toLowerCase())).size === columns.length;
  const remedies = columns.map((column) => ({
    columns: [byHeader ? { field, header: column.header } : byLetter(field, column)],
  }));
  return new ImportError(
    `${describeColumns(columns)} could each be "${field}".`,
    `Choose with ${remedies.map(flagsOf).join(" or ")}`,
    remedies[0],
  );
}

/** Decides which column is which field: as the editor says, by header, and then by values. It never guesses. */
export function mapColumns(
  columns: readonly Column[],
  rules: SheetRules,
  { choices, days }: { choices: readonly ColumnChoice[]; days: readonly string[] },
  problems: ImportProblems,
): Mapping {
  const mapping = chosenMapping(columns, rules, choices);
  const chosen = new Set(mapping.keys());
  const doubts = new Map<Column, [field: string, reason: string]>();
  const unmapped = (): [string, ColumnRule][] =>
    Object.entries(rules.columns).filter(([field]) => !mapping.has(field));
  const open = columns.filter(({ header }) => !isPrivate(header));
  function free(): Column[] {
    const used = new Set([...mapping.values()].flat());
    return open.filter((column) => !used.has(column));
  }
  function assign(field: string, rule: ColumnRule, found: Column[]): void {
    const isSeries =
      rule.several &&
      (rule.holds !== "names" || found.slice(1).every(({ words }) => /\d$|^co\b/.test(words)));
    // "Fee (early)" and "Fee (late)" are read as a column for each period.
    if (found.length === 0 || (found.length > 1 && rule.holds === "price")) return;
    if (found.length > 1 && !isSeries) problems.refuse(ambiguity(field, found));
    mapping.set(field, found);
  }

  for (const rank of RANKS) {
    for (const [field, rule] of unmapped()) {
      const suits = (column: Column): boolean => {
        const reason = misfit(column, rule.holds, rank === 0, columns);
        if (reason && !doubts.has(column)) doubts.set(column, [field, reason]);
        return !reason || Boolean(rule.binding && rule.several);
      };
      assign(
        field,
        rule,
        free().filter(
          (column) => column.values.length > 0 && headerRank(rule, column.words) === rank && suits(column),
        ),
      );
    }
  }
  for (const [field, rule] of unmapped()) {
    const donor = rule.orElse?.find(
      (other) =>
        rule.holds === "time" &&
        !chosen.has(other) &&
        mapping.get(other)?.every((column) => mostly(column, TELLTALES.time ?? Boolean)),
    );
    const isDay = (text: string): boolean =>
      /\D/.test(text) && unlessRefused(() => readDate(text, days)) !== undefined;
    const telltale = field === "date" && rule.holds === "day" ? isDay : TELLTALES[rule.holds];
    const found = free().filter(
      (column) => telltale && !BOOKKEEPING.test(column.words) && mostly(column, telltale),
    );
    // An end is known by its place only: next to the start, under the same header or none.
    const isEnd = ({ index, header }: Column): boolean =>
      !header && index === (mapping.get("start")?.[0]?.index ?? NaN) + 1;
    const isPair = rule.required && found.every(({ header }) => !header);
    if (donor && found.length === 0) {
      mapping.set(field, mapping.get(donor) ?? []);
      mapping.delete(donor);
    } else assign(field, rule, field === "end" ? found.filter(isEnd) : isPair ? found.slice(0, 1) : found);
  }
  // What is needed, and is headed so, is read after all: its rows then say what is wrong.
  for (const [field, rule] of unmapped()) {
    const headed = free().filter((column) => headerRank(rule, column.words) >= 0);
    const isNeeded = ({ words, values }: Column): boolean =>
      (rule.binding || rule.required) && rule.holds !== "post"
        ? headerRank(rule, words) === 0 || (Boolean(rule.required) && !words.includes(" "))
        : values.length === 0 && headerRank(rule, words) === 0;
    assign(field, rule, headed.filter(isNeeded).slice(0, 1));
  }

  for (const column of free().filter(({ values }) => values.length > 0)) {
    const [field, reason] = doubts.get(column) ?? [];
    const kinds = new Set(Object.values(rules.columns).map(({ holds }) => holds));
    const isTelling = (["time", "zone", "decision"] as const).some(
      (kind) => kinds.has(kind) && mostly(column, TELLTALES[kind] ?? Boolean),
    );
    if (field && !mapping.get(field)?.length) {
      problems.note(
        `${describeColumn(column)} is not taken as "${field}": ${reason}.`,
        `To take it all the same: ${flagsOf({ columns: [byLetter(field, column)] })}`,
      );
    } else if (WEIGHTY.test(column.words) || (isTelling && !BOOKKEEPING.test(column.words))) {
      problems.note(
        `${describeColumn(column)} is passed over, though it may bear on the result.`,
        `If it does, name its field: ${flagsOf({ columns: [byLetter("FIELD", column)] })}`,
      );
    }
  }
  return mapping;
}
