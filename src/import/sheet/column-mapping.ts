import type { ColumnRule, SheetRules } from "../../content/lists/sheet";
import { hasOffset } from "../../content/time";
import { flagsOf } from "../flags";
import { ImportError, type ImportProblems } from "../import-error";
import { byLetter, describeColumns } from "./chosen-columns";
import { type Column, mostly } from "./column-values";
import { isPrivate } from "./headers";

/** The columns of each field. A field that is left out on purpose has none. */
export type Mapping = Map<string, Column[]>;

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

/** A mapping while it is being worked out. */
export class ColumnMapper {
  constructor(
    readonly columns: readonly Column[],
    readonly rules: SheetRules,
    readonly mapping: Mapping,
    readonly problems: ImportProblems,
  ) {}

  unmapped(): [string, ColumnRule][] {
    return Object.entries(this.rules.columns).filter(([field]) => !this.mapping.has(field));
  }

  /** The columns that no field has yet, and that may be published. */
  free(): Column[] {
    const used = new Set([...this.mapping.values()].flat());
    return this.columns.filter((column) => !used.has(column) && !isPrivate(column.header));
  }

  /** Gives a field its column, if there is one. Several that do not add up are an error. */
  assign(field: string, { holds, several }: ColumnRule, candidates: Column[]): void {
    // pretalx gives a time both whole, with its offset, and in parts.
    const whole = candidates.filter((column) => holds === "time" && mostly(column, hasOffset));
    const found = whole.length === 1 ? whole : candidates;
    const addUp =
      several && (holds !== "names" || found.slice(1).every(({ words }) => /\d$|^co\b/.test(words)));
    // "Fee (early)" and "Fee (late)" are read as a column for each period.
    if (found.length === 0 || (found.length > 1 && holds === "price")) return;
    if (found.length > 1 && !addUp) this.problems.refuse(ambiguity(field, found));
    this.mapping.set(field, found);
  }
}
