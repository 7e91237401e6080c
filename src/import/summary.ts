import { isDeepStrictEqual } from "node:util";
import { describeColumn } from "./sheet/columns";
import type { Table } from "./sheet/table";
import type { ListEdit } from "./store/json-edit";
import { oneLine } from "./values/text";

const LONGEST_VALUE = 60;

export function describeColumns({ mapping, ignored }: Table): string[] {
  return [
    "Columns:",
    ...[...mapping].map(([field, columns]) => `  ${columns.map(describeColumn).join(" and ")} → ${field}`),
    ...(ignored.length > 0 ? [`  Not imported: ${ignored.map(describeColumn).join(", ")}`] : []),
  ];
}

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** One text for each field that differs. */
export function differences(before: object, after: object, prefix = ""): string[] {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
    const [from, to]: unknown[] = [old.get(key), now.get(key)];
    if (isDeepStrictEqual(from, to)) return [];
    const isGroup = from && to && typeof from === "object" && !Array.isArray(from);
    return isGroup ? differences(from, to, `${key}.`) : [`${prefix}${key}: ${shown(from)} → ${shown(to)}`];
  });
}

function label(entry: object): string {
  const { id, role, name, topic, sample } = entry as Record<string, string | undefined>;
  return `${oneLine(name ?? topic ?? "")} (${id ?? role})${sample ? ", a stand-in" : ""}`;
}

export function describeList(
  file: string,
  { before, after, added, lacking }: ListEdit & { lacking: readonly object[] },
): string[] {
  const removed = before.filter((_, index) => !after[index]);
  const changed = before.flatMap((entry, index) => {
    const fields = differences(entry, after[index] ?? entry);
    return fields.length > 0 ? [`  changed  ${label(entry)}: ${fields.join("; ")}`] : [];
  });
  const same = before.length - removed.length - changed.length;
  return [
    `${file}: ${added.length} added, ${changed.length} changed, ${removed.length} removed, ${same} unchanged`,
    ...added.map((entry) => `  added    ${label(entry)}`),
    ...changed,
    ...removed.map((entry) => `  removed  ${label(entry)}`),
    ...(lacking.length > 0 ? ["  These are not in the imported file and stay; --replace removes them:"] : []),
    ...lacking.map((entry) => `  kept     ${label(entry)}`),
  ];
}
