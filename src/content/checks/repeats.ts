import type { ProblemList } from "../problem";
import type { ParsedFile } from "../read/parsed-file";
import { quote } from "../wording";

/** Calls `report` for each value that an earlier one has already, with the indexes of both. */
export function forEachRepeat(
  values: readonly (string | undefined)[],
  report: (index: number, first: number) => void,
): void {
  const firsts = new Map<string, number>();
  values.forEach((value, index) => {
    if (value === undefined) return;
    const first = firsts.get(value);
    if (first === undefined) firsts.set(value, index);
    else report(index, first);
  });
}

export function checkIds(json: ParsedFile, rule: "exact" | "caseless", problems: ProblemList): void {
  const ids = ((json.valid ?? []) as ({ id?: string } | undefined)[]).map((entry) => entry?.id);
  forEachRepeat(rule === "caseless" ? ids.map((id) => id?.toLowerCase()) : ids, (index, first) => {
    const aside = ids[index] === ids[first] ? "" : " (letter case does not count)";
    problems.error(
      json.placeOf(index, "id"),
      `"id" is ${quote(ids[index] ?? "")}, which the entry on line ${json.placeOf(first, "id").line} has already${aside}.`,
      "Give this entry an id of its own, or remove it if it is a copy.",
    );
  });
}
