import { groupBy } from "../../lib/group-by";
import { quote } from "../../content/wording";
import type { ImportProblems } from "../import-error";
import { type Entry, type Row, type Rules, withoutGaps } from "./types";

/** The rows that speak of one entry. Where they differ, the later one counts. */
export interface Incoming<T> extends Row<T> {
  rows: Row<T>[];
}

function identity({ fields }: { fields: Entry }): string | undefined {
  if (fields.sourceId !== undefined) return `source ${fields.sourceId}`;
  return fields.id === undefined ? undefined : `id ${fields.id.toLowerCase()}`;
}

/** Joins repeated rows. Rows with different ids are never joined. */
export function joinRepeats<T extends Entry>(
  rows: readonly Row<T>[],
  rules: Rules<T>,
  remarks: ImportProblems,
): Incoming<T>[] {
  const leaderOf = new Map<Row<T>, Row<T>>();
  const leaders: Row<T>[] = [];
  for (const [leader, ...others] of groupBy(rows, identity).values()) {
    if (!leader) continue;
    leaders.push(leader);
    for (const row of others) {
      leaderOf.set(row, leader);
      if (row.fields.id === undefined || rules.repeat(row.fields) === rules.repeat(leader.fields)) continue;
      remarks.fault(
        row.where,
        `the id ${quote(row.fields.id)} is taken by ${leader.where.toLowerCase()}. Give each its own.`,
      );
    }
  }

  const repeatKey = (row: Row<T>): string | undefined => rules.repeat(row.fields);
  const identified = groupBy(leaders, repeatKey);
  const nameless = groupBy(
    rows.filter((row) => identity(row) === undefined),
    repeatKey,
  );
  for (const [key, group] of nameless) {
    const alike = identified.get(key) ?? group.slice(0, 1);
    for (const row of group) {
      const exact = alike.filter((each) => rules.title(each.fields) === rules.title(row.fields));
      const [leader, other] = exact.length === 1 ? exact : alike;
      if (leader) leaderOf.set(row, leader);
      if (leader && other) {
        remarks.fault(
          row.where,
          `${quote(rules.title(row.fields))} has no id, and could be that of ${leader.where} or of ${other.where}. Give it one.`,
        );
      }
    }
  }

  const joined = new Map<Row<T>, Incoming<T>>();
  for (const row of rows) {
    const leader = leaderOf.get(row) ?? row;
    const incoming: Incoming<T> = joined.get(leader) ?? { where: row.where, fields: {}, rows: [] };
    Object.assign(incoming.fields, withoutGaps(row.fields));
    incoming.clears = row.clears;
    incoming.rows.push(row);
    joined.set(leader, incoming);
  }
  return [...joined.values()];
}
