import type { ListEntry, MatchingRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { createYesNoDoubt, ImportError } from "../import-error";
import { type Row, dropUndefined } from "./types";

/** All the rows about one entry, merged into one. Where they differ, the later row wins. */
export interface Incoming<T> extends Row<T> {
  rows: Row<T>[];
}

export const WITHOUT_IDS = { columns: [{ field: "id", header: "" }] };

function getRowId({ fields }: { fields: ListEntry }): string | undefined {
  if (fields.sourceId !== undefined) return `source ${fields.sourceId}`;
  return fields.id === undefined ? undefined : `id ${fields.id.toLowerCase()}`;
}

/**
 * Gives each row a key that is equal for rows about the same entry. "Ada (North)" and "Ada (South)" get different
 * keys. A plain "Ada" gets the key of "Ada (North)" if no other Ada has an affiliation.
 */
function makeRepeatKeys<T>(
  rows: readonly Row<T>[],
  { repeat, distinct }: MatchingRules<T>,
): Map<Row<T>, string> {
  const keys = new Map<Row<T>, string>();
  for (const [key, group] of groupBy(rows, (row) => repeat(row.fields))) {
    const [only, other] = groupBy(group, (row) => distinct?.(row.fields)).keys();
    for (const row of group)
      keys.set(row, `${key}\n${distinct?.(row.fields) ?? (other ? "" : (only ?? ""))}`);
  }
  return keys;
}

/** Joins repeated rows. Rows with different ids stay apart, unless a question says that they are one. */
export function joinRepeats<T extends ListEntry>(
  rows: readonly Row<T>[],
  rules: MatchingRules<T>,
  problems: Findings,
): Incoming<T>[] {
  const leaderByRow = new Map<Row<T>, Row<T>>();
  const leaders: Row<T>[] = [];
  for (const [leader, ...others] of groupBy(rows, getRowId).values()) {
    if (!leader) continue;
    leaders.push(leader);
    for (const row of others) {
      leaderByRow.set(row, leader);
      const getRepeatKey = ({ fields }: Row<T>): string =>
        rules.repeat(fields) ?? toTextKey(rules.title(fields));
      if (row.fields.id === undefined || getRepeatKey(row) === getRepeatKey(leader)) continue;
      const message = `The id ${quote(row.fields.id)} is taken by ${leader.origin.where.toLowerCase()}.`;
      problems.refuse(
        new ImportError(message, "Give each its own, or leave the column out.", WITHOUT_IDS),
        row.origin,
      );
    }
  }

  // One paper may be listed twice under different numbers, once as a talk and once as a poster.
  const twins = groupBy(
    rules.join ? leaders : [],
    ({ fields }) => `${rules.repeat(fields)}\n${rules.distinct?.(fields)}`,
  );
  const question =
    "These rows have the title and the people of an earlier one, and another id. Are they the same?";
  const doubt = createYesNoDoubt(
    "twice",
    "",
    question,
    ["one", "One entry, under the first id"],
    ["two", "Separate entries"],
    true,
  );
  for (const [leader, ...others] of twins.values())
    for (const row of others)
      if (leader && problems.settle(doubt, row.origin, rules.title(row.fields))) leaderByRow.set(row, leader);

  const nameless = rows.filter((row) => getRowId(row) === undefined);
  const keys = makeRepeatKeys(nameless.length > 0 ? [...leaders, ...nameless] : [], rules);
  const identified = groupBy(leaders, (row) => keys.get(row));
  for (const [key, group] of groupBy(nameless, (row) => keys.get(row))) {
    const alike = identified.get(key) ?? group.slice(0, 1);
    const byTitle = groupBy(alike, ({ fields }) => rules.title(fields));
    for (const row of group) {
      const exact = byTitle.get(rules.title(row.fields));
      const [leader, other] = exact?.length === 1 ? exact : alike;
      if (leader) leaderByRow.set(row, leader);
      if (!leader || !other) continue;
      const message = `${quote(rules.title(row.fields))} has no id, and could be that of ${leader.origin.where} or of ${other.origin.where}.`;
      problems.refuse({ message, fix: "Give it one." }, row.origin);
    }
  }

  const joined = new Map<Row<T>, Incoming<T>>();
  for (const row of rows) {
    const nearest = leaderByRow.get(row) ?? row;
    const leader = leaderByRow.get(nearest) ?? nearest;
    const incoming: Incoming<T> = joined.get(leader) ?? { origin: row.origin, fields: {}, rows: [] };
    const later = dropUndefined({ ...row.fields, id: leader.fields.id ?? row.fields.id });
    incoming.fields = dropUndefined({
      ...incoming.fields,
      ...(rules.join?.(incoming.fields, later) ?? later),
    });
    incoming.clears = row.clears;
    incoming.rows.push(row);
    joined.set(leader, incoming);
  }
  return [...joined.values()];
}
