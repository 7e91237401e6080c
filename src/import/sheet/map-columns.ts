import type { ColumnRule, SheetRules } from "../../content/lists/sheet";
import { hasOffset } from "../../content/time";
import { ImportError, unlessRefused } from "../import-error";
import { readDate } from "../values/date";
import { headerRank } from "../values/headers";
import { isProfileLink } from "../values/links";
import { describeColumns, whichColumn } from "./chosen-columns";
import { BOOKKEEPING, freeColumns, isDeadline, mostly, suits, TELLTALES } from "./column-values";
import type { Column, Layout, SheetContext } from "./types";

const unmapped = ({ mapping }: Layout, { columns }: SheetRules): [string, ColumnRule][] =>
  Object.entries(columns).filter(([field]) => !mapping.has(field));

/** Gives a field its column, if there is one. Several that do not add up raise a question. */
function assign(layout: Layout, field: string, { holds, several }: ColumnRule, candidates: Column[]): void {
  // pretalx gives a time both whole, with its offset, and in parts.
  const whole = candidates.filter((column) => holds === "time" && mostly(column, hasOffset));
  const found = whole.length === 1 ? whole : candidates;
  const addUp =
    several && (holds !== "names" || found.slice(1).every(({ words }) => /\d$|^co\b/.test(words)));
  // "Fee (early)" and "Fee (late)" are read as a column for each period.
  if (found.length === 0 || (found.length > 1 && holds === "price")) return;
  if (found.length > 1 && !addUp) {
    const message = `${describeColumns(found)} could each be "${field}".`;
    layout.errors.push(new ImportError(message, "Choose one, like", whichColumn(field, found, "")));
  }
  layout.mapping.set(field, found);
}

/** The surest headers come first, and a column counts only if its values suit the field. */
function mapByHeaders(layout: Layout, rules: SheetRules): void {
  const ranks = Math.max(...Object.values(rules.columns).map(({ headers }) => headers.length));
  for (let rank = 0; rank <= ranks; rank++) {
    for (const [field, rule] of unmapped(layout, rules)) {
      const { holds, beside, binding, several } = rule;
      const found = freeColumns(layout).filter((column) => {
        const own = column.values.length > 0 ? headerRank(rule, column.words) : -1;
        // A list of links takes those that no other field has taken.
        const isDue = beside ? layout.mapping.has(beside) : holds === "links" ? rank === ranks : own === rank;
        const isSure = beside || holds === "links" ? own === 0 : rank === 0;
        return own >= 0 && isDue && ((binding && several) || suits(column, holds, isSure, layout.columns));
      });
      assign(layout, field, rule, found);
    }
  }
}

/** Times, zones, decisions and the edition's days give their columns away under any header. */
function mapByValues(layout: Layout, { rules, days }: SheetContext, chosen: ReadonlySet<string>): void {
  const { mapping } = layout;
  const holding = (fits: (text: string) => boolean): Column[] =>
    freeColumns(layout).filter((column) => !BOOKKEEPING.test(column.words) && mostly(column, fits));
  const isDay = (text: string): boolean =>
    /\D/.test(text) && unlessRefused(() => readDate(text, days)) !== undefined;
  for (const [field, rule] of unmapped(layout, rules).filter(([, { beside }]) => !beside)) {
    const telltale =
      field !== "date" ? (rule.telltale ?? TELLTALES[rule.holds]) : rule.holds === "day" ? isDay : isDeadline;
    if (!telltale) continue;
    const found = holding(telltale);
    // A column of dates may have the times too, and one of times the dates.
    const donor = rule.orElse?.find(
      (other) => !chosen.has(other) && mapping.get(other)?.every((column) => mostly(column, telltale)),
    );
    // An end is known by its place only: next to the start, with no header of its own.
    const next = (mapping.get("start")?.[0]?.index ?? NaN) + 1;
    if (donor && found.length === 0) mapping.set(field, mapping.get(donor) ?? []).delete(donor);
    else if (field === "end")
      assign(
        layout,
        field,
        rule,
        found.filter(({ index, header }) => !header && index === next),
      );
    else
      assign(
        layout,
        field,
        rule,
        rule.required && found.every(({ header }) => !header) ? found.slice(0, 1) : found,
      );
  }
  const profiles =
    "name" in rules.columns && "links" in rules.columns && !chosen.has("links") ? holding(isProfileLink) : [];
  if (profiles.length > 0) mapping.set("links", [...(mapping.get("links") ?? []), ...profiles]);
}

/** A column that is needed, and is headed so, is read whatever its values: its rows then say what is wrong. */
function mapWhatIsNeeded(layout: Layout, rules: SheetRules): void {
  for (const [field, rule] of unmapped(layout, rules)) {
    const isInParts = rule.holds === "name" && layout.mapping.has("lastName");
    const isNeeded = (rule.binding || rule.required) && rule.holds !== "post" && !isInParts;
    const found = freeColumns(layout).find(({ words, values }) => {
      const rank = headerRank(rule, words);
      return rank === 0
        ? isNeeded || values.length === 0
        : rank > 0 && isNeeded && rule.required && !words.includes(" ");
    });
    if (found) layout.mapping.set(field, [found]);
  }
}

/** Finds the columns of the fields that the editor has not chosen. */
export function mapColumns(layout: Layout, context: SheetContext): void {
  const chosen = new Set(layout.mapping.keys());
  mapByHeaders(layout, context.rules);
  mapByValues(layout, context, chosen);
  mapWhatIsNeeded(layout, context.rules);
}
